"""What any game of playing cards needs: cards, their notation, and which hand beats which."""
