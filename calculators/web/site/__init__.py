"""The site around the calculators: routes, catalogue pages, search and what crawlers read."""
