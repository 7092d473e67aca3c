"""Counting a spot's deals exactly."""
