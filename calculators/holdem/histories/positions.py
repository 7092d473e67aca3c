"""Positions, counted back from the button, so that a short table has no early ones."""

from collections.abc import Collection

LATE = ("HJ", "CO", "BTN")


def positions(numbers: Collection[int], button: int, small: int | None, big: int | None) -> dict[int, str]:
    """By seat number, in the order of play. `small` and `big` posted the blinds, unless an ante left them nothing."""
    ring = _clockwise(numbers, after=button)
    if big is None:
        is_heads_up = len(ring) == 2 and small is None
        big = ring[0] if is_heads_up else _clockwise(numbers, after=ring[0] if small is None else small)[0]
    *others, _ = _clockwise(numbers, after=big)
    has_small = len(ring) == 2 or others[-1] == small or (ring[0] != big and others[-1] != button)
    blinds = ["SB", "BB"] if has_small else ["BB"]
    late = LATE if button in numbers else LATE[:-1]  # a dead button leaves the cutoff to act last
    names = _before_blinds(len(ring) - len(blinds), late) + blinds
    return dict(zip([*others, big], names, strict=True))


def full_ring(count: int) -> list[str]:
    """In the order of play, with the button and both blinds in their seats."""
    return [*_before_blinds(count - 2, LATE), "SB", "BB"]


def _clockwise(numbers: Collection[int], after: int) -> list[int]:
    return sorted(numbers, key=lambda number: (number <= after, number))


def _before_blinds(count: int, late: tuple[str, ...]) -> list[str]:
    early = count - len(late)
    if early <= 0:
        return list(late[-early:])
    return ["UTG", *(f"UTG+{step}" for step in range(1, early - 1)), *["LJ"] * (early > 1), *late]
