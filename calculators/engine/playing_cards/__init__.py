"""What any game with a 52-card deck needs: cards, their notation, and which hand beats which."""
