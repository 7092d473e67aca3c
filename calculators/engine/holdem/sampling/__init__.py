"""Simulating a spot that is too large to count."""
