"""What the names in a list say about the seats."""

from collections.abc import Sequence

_ORDER_OF_ACTION = ("UTG", "UTG+1", "UTG+2", "EP", "MP", "MP1", "MP2", "MP3", "LJ", "HJ", "CO", "BTN", "SB", "BB")
_ALIASES = {"BU": "BTN", "БАТТОН": "BTN", "МБ": "SB", "ББ": "BB"}


def order_by_position(names: Sequence[str]) -> list[int]:
    """The rows in order of action. Those with other names, such as Hero, stay where they are."""
    positions = [_ALIASES.get(name.upper(), name.upper()) for name in names]
    named = [row for row, position in enumerate(positions) if position in _ORDER_OF_ACTION]
    in_turn = sorted(named, key=lambda row: _ORDER_OF_ACTION.index(positions[row]))
    moved = dict(zip(named, in_turn, strict=True))
    return [moved.get(row, row) for row in range(len(names))]


def rows_of(owners: Sequence[str], names: Sequence[str]) -> list[int] | None:
    """Where each owner stands among the names. None unless both name the same players, once each."""
    wanted, listed = ([name.casefold() for name in each] for each in (owners, names))
    is_same = len(set(wanted)) == len(wanted) and sorted(wanted) == sorted(listed)
    return [listed.index(name) for name in wanted] if is_same else None
