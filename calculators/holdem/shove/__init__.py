"""The form of the push-or-fold solver: the table, the decision to look at, and the locked ranges."""
