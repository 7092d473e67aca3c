"""A loot table: from its rows to each item's chances."""

import math
from collections.abc import Collection as Among
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from typing import Annotated

from calculators.engine.chance import at_least_once
from calculators.engine.errors import EngineError
from calculators.engine.loot.advice import Needed as Needed
from calculators.engine.loot.advice import needed, rounded_down
from calculators.engine.loot.collection import Collection
from calculators.engine.loot.waiting import (
    MeanWait,
    MedianWait,
    P90Wait,
    P99Wait,
    Wait,
    chance_within,
    pity_reached,
    wait_for,
)
from calculators.engine.units import INTERNAL, Unit

MAX_ROWS = 500
USUAL_TRIES = 100
MOST_HOLDUPS = 5
SMALLEST_CHANCE = Fraction(1, 10**12)
RAREST = SMALLEST_CHANCE / MAX_ROWS  # that a whole table may make an item
ALMOST_CERTAIN = 1 - Fraction(1, 10**300)  # any closer, and the chance of a miss is zero as a float


class Mode(Enum):
    WEIGHTS = "weights"
    CHANCES = "chances"
    INDEPENDENT = "independent"

    def __str__(self) -> str:
        return self.value


class AllZeroError(EngineError):
    pass


@dataclass
class ChancesExceedError(EngineError):
    total: Fraction


@dataclass
class TooRareError(EngineError):
    name: str


@dataclass(frozen=True)
class Row:
    name: str
    value: Fraction  # a weight, or a chance from 0 to 1
    is_nothing: bool = False


@dataclass(frozen=True)
class Item:
    name: Annotated[str, "The item's name; rows with one name are one item."]
    chance: Annotated[Fraction, Unit.CHANCE, "The chance that it drops on one try."]
    within_10: Annotated[float, Unit.CHANCE, "The chance of at least one drop in 10 tries, without the pity."]
    within_50: Annotated[float, Unit.CHANCE, "The chance of at least one drop in 50 tries, without the pity."]
    within_100: Annotated[float, Unit.CHANCE, "The chance of at least one drop in 100 tries, without the pity."]
    within_tries: Annotated[float, Unit.CHANCE, "The chance of at least one drop in tries tries, without the pity."]
    mean: MeanWait
    median: MedianWait
    p90: P90Wait
    p99: P99Wait


@dataclass(frozen=True)
class Pity(Wait):
    within_tries: Annotated[float, Unit.CHANCE, "The chance of at least one drop in tries tries, with the pity."]
    reached: Annotated[float, Unit.CHANCE, "The chance that a player misses on every try before the guaranteed one."]


@dataclass(frozen=True)
class Holdup:
    name: Annotated[str, "The item's name."]
    mean_without: Annotated[float, Unit.TRIES, "The mean wait for the collection without this item."]


@dataclass(frozen=True)
class Collected(Wait):
    items: Annotated[int, Unit.COUNT, "The distinct items to collect."]
    within_tries: Annotated[float, Unit.CHANCE, "The chance of owning them all after tries tries."]
    holdups: Annotated[list[Holdup], "Up to five of the rarest items, rarest first; empty for a collection of one."]
    model: Annotated[Collection, INTERNAL] = field(repr=False)


@dataclass(frozen=True)
class LootTable:
    mode: Annotated[Mode, "How the values were read: as weights, chances on one roll, or chances on a roll each."]
    total: Annotated[Fraction, Unit.WEIGHT, "The sum of the rows' values; a chance counts from 0 to 1."]
    nothing: Annotated[Fraction, Unit.CHANCE, "What the chances of one shared roll leave over; 0 in the other modes."]
    tries: Annotated[int, Unit.TRIES, "The number that each within_tries and the target refer to."]
    item: Annotated[str, "The name of the item that is followed: the one asked for, or else the rarest."]
    items: Annotated[tuple[Item, ...], "Each item, in the order of the table."]
    pity: Annotated[Pity | None, "The wait for the followed item with the hard pity; null without one."]
    collection: Annotated[
        Collected | None, "The wait for one of each item to collect, without the pity; null if none of them can drop."
    ]
    needed: Annotated[
        Needed | None, "What gives the followed item to the target share of players in time; null without a target."
    ]

    @property
    def chosen(self) -> Item:
        return next(item for item in self.items if item.name == self.item)

    @property
    def chosen_weight(self) -> Fraction:
        """Of all its rows together. It has a meaning only in a table of weights."""
        return self.chosen.chance * self.total

    @property
    def within_tries(self) -> float:
        """The chance of the chosen item, with the pity if there is one."""
        return (self.pity or self.chosen).within_tries

    @property
    def is_rescaled(self) -> bool:
        """Whether the chances add up to a little over 100%, which is taken as rounding."""
        return self.mode is Mode.CHANCES and self.total > 1

    @property
    def has_one_roll(self) -> bool:
        return self.mode is not Mode.INDEPENDENT


def pity_meets_target(pity: int | None, tries: int) -> bool:
    """A pity within the tries gives the item to everybody, so it meets any target."""
    return bool(pity and pity <= tries)


def is_pity_advised(needed: Needed | None, pity: int | None, tries: int) -> bool:
    """Whether neither the table nor its present pity meets the target."""
    return bool(needed and needed.pity) and not pity_meets_target(pity, tries)


def fits_one_roll(chances: Sequence[Fraction]) -> bool:
    """Whether they add up to 100% at most, allowing each half a unit in the last place, and a point in all."""
    places = next(
        (places for places in range(15) if all((100 * 10**places * each).denominator == 1 for each in chances)), 15
    )
    excess = sum(chances) - 1
    return excess <= Fraction(len(chances), 200 * 10**places) and excess < Fraction(1, 100)


def whole_of(values: Sequence[Fraction], mode: Mode) -> Fraction:
    """What each of a table's values is divided by to give its chance."""
    total = _total(values)
    if mode is Mode.CHANCES and not fits_one_roll(values):
        raise ChancesExceedError(total)
    return {Mode.WEIGHTS: total, Mode.CHANCES: max(total, Fraction(1))}.get(mode, Fraction(1))


def item_chances(rows: Sequence[Row], mode: Mode) -> dict[str, Fraction]:
    if not any(row.value for row in rows):
        raise AllZeroError
    whole = whole_of([row.value for row in rows], mode)
    values: dict[str, list[Fraction]] = {}
    for row in rows:
        values.setdefault(row.name, []).append(row.value)
    together = _in_any_row if mode is Mode.INDEPENDENT else _total
    chances = {name: (together(own) if len(own) > 1 else own[0]) / whole for name, own in values.items()}
    for name, chance in chances.items():
        if 0 < chance < RAREST:
            raise TooRareError(name)
    return {name: ALMOST_CERTAIN if ALMOST_CERTAIN < chance < 1 else chance for name, chance in chances.items()}


def _total(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction(0))


def _in_any_row(chances: Sequence[Fraction]) -> Fraction:
    """The fraction is reduced once, since it may have tens of thousands of digits."""
    missed = math.prod(each.denominator - each.numerator for each in chances)
    return 1 - Fraction(missed, math.prod(each.denominator for each in chances))


def in_any_roll(chance: Fraction, rolls: int) -> Fraction:
    """
    >>> in_any_roll(Fraction(1, 2), 3)
    Fraction(7, 8)
    """
    return 1 - (1 - chance) ** rolls


def shortfall(rows: Sequence[Row], mode: Mode, item: str, value: Fraction) -> Fraction:
    """What the other rows of one shared roll must give up for the item to have this chance."""
    others = sum(row.value for row in rows if row.name != item)
    return max(others + value - 1, Fraction(0)) if mode is Mode.CHANCES else Fraction(0)


def retuned(rows: Sequence[Row], mode: Mode, item: str, value: Fraction) -> list[Row | None]:
    """Each row once the item has this value. Its first row takes it all, and its others go.

    Room on a shared roll is taken from the «nothing» rows if they have enough, and else from all rows in proportion.
    """
    lacking = shortfall(rows, mode, item, value)
    others = [row for row in rows if row.name != item]
    blanks = [row for row in others if row.is_nothing]
    donors = set(blanks if sum(row.value for row in blanks) >= lacking else others) if lacking else set()
    held = sum(row.value for row in others if row in donors)
    tuned: list[Row | None] = [
        replace(row, value=rounded_down(row.value * (1 - lacking / held))) if row in donors else row for row in rows
    ]
    first, *rest = (place for place, row in enumerate(rows) if row.name == item)
    tuned[first] = replace(rows[first], value=value)
    for place in rest:
        tuned[place] = None
    return tuned


def loot_table(
    rows: Sequence[Row],
    mode: Mode = Mode.WEIGHTS,
    *,
    item: str | None = None,
    pity: int | None = None,
    tries: int = USUAL_TRIES,
    target: Fraction | None = None,
    collect: Among[str] = (),
) -> LootTable:
    """`item` is the one to follow, by default the rarest; `collect` is the set to own, by default everything."""
    chances, total = item_chances(rows, mode), _total([row.value for row in rows])
    blanks = {row.name for row in rows if row.is_nothing}
    real = {name: chance for name, chance in chances.items() if chance and name not in blanks}
    item = item or min(real or chances, key=chances.__getitem__)
    chance, other_weights = chances[item], total * (1 - chances[item]) if mode is Mode.WEIGHTS else None
    wanted = {name: each for name, each in real.items() if name in collect or not collect}
    return LootTable(
        mode=mode,
        total=total,
        nothing=max(1 - total, Fraction(0)) if mode is Mode.CHANCES else Fraction(0),
        tries=tries,
        item=item,
        items=tuple(_item(name, each, tries) for name, each in chances.items()),
        pity=_pity(chance, pity, tries) if pity else None,
        collection=_collected(wanted, mode is Mode.INDEPENDENT, tries) if wanted else None,
        needed=None if target is None else needed(chance, other_weights, target, tries),
    )


def _item(name: str, chance: Fraction, tries: int) -> Item:
    ten, fifty, hundred, own = (at_least_once(chance, count) for count in (10, 50, 100, tries))
    return Item(name, chance, ten, fifty, hundred, own, **vars(wait_for(chance)))


def _pity(chance: Fraction, pity: int, tries: int) -> Pity:
    wait = wait_for(chance, pity)
    return Pity(**vars(wait), within_tries=chance_within(chance, tries, pity), reached=pity_reached(chance, pity))


def _collected(chances: dict[str, Fraction], independent: bool, tries: int) -> Collected:
    model = Collection(list(chances.values()), independent)
    holdups = [
        Holdup(name, model.mean_without(chances[name]))
        for name in sorted(chances, key=chances.__getitem__)[: MOST_HOLDUPS if len(chances) > 1 else 0]
    ]
    return Collected(
        **vars(model.wait()), items=len(chances), within_tries=model.done_by(tries), holdups=holdups, model=model
    )
