"""Any problem on an ordinary deck: its exact chance, and a solution by cases."""
