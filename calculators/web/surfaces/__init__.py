"""The ways to reach a calculator. Each is a thin adapter over `core`."""
