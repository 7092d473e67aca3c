"""All the mathematics of the site. Nothing here knows of Django or of any human language."""
