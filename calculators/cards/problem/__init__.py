"""The page for problems on an ordinary deck: its conditions, and its solution in words and formulas."""
