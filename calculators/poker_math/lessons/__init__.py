"""What each topic teaches: a hand, a mistake, benchmarks and drills. Their figures come from its calculator."""
