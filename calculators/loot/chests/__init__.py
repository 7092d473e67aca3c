"""Reading a chest: several tables that roll each other. Each format has a reader of its own."""
