"""The course's topics that take real cards or ranges."""
