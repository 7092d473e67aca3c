"""What a tree of loot tables drops in one opening, what that is worth, and how long its items take."""
