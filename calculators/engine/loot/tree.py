"""Loot tables that roll each other."""

from typing import NamedTuple

MAX_TABLES, MAX_ROWS, MAX_DEPTH = 60, 1000, 10
MAX_ROLLS, MAX_AMOUNT = 10_000, 10**9


class Span(NamedTuple):
    """Each whole number from `low` to `high` is as likely."""

    low: int
    high: int


ONE = Span(1, 1)
