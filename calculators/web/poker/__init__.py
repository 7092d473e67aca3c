"""Fields, words and pictures for cards and ranges, shared by the hold'em pages and the course."""
