"""A hand that was played: its record, and the betting followed step by step."""
