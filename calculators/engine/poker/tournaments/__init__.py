"""The results of many tournaments or Spins of one kind."""
