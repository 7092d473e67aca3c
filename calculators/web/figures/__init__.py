"""Charts, formulas and the picture of a link."""
