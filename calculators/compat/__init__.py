"""What keeps code written against an earlier release working. Nothing else in the project depends on it."""
