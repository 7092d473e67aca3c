"""Ranges of two-card hands: the model, its notation, and the order of starting hands."""
