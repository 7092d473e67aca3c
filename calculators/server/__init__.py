"""Running the site in production: the front that takes requests, and what is prepared before it starts."""
