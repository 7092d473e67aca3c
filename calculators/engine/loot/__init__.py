"""Drop rates. Nothing here is simulated; docs/loot.md explains the methods."""
