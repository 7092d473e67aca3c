"""Omaha's seats, form and JSON."""
