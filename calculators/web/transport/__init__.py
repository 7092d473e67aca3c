"""HTTP matters that every surface shares."""
