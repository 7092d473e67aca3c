"""The formulas of the poker mathematics course, in modules that follow its sections."""
