"""A calculator, apart from any request: its declaration, form, typed report, and links to others."""
