"""Omaha with four, five or six cards, high and hi-lo. It stands on hold'em's evaluator and dealer."""
