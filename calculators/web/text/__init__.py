"""People's text in, and figures out: numbers, files, and doubts about how to read them."""
