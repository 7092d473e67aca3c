"""What all calculators share. docs/architecture.md shows how its packages stand on each other."""
