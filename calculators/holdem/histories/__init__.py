"""Hand histories: from a room's text to a record with no names in it, and back to anonymous text."""
