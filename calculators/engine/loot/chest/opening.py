"""All that the site says of a chest."""

from collections.abc import Collection as Among
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from calculators.engine import effort
from calculators.engine.loot.chest.hits import item_chances
from calculators.engine.loot.chest.recipe import Recipe
from calculators.engine.loot.chest.routes import Path, Routes
from calculators.engine.loot.chest.value import Value, value_of
from calculators.engine.loot.chest.waits import Waiting, collecting, farming
from calculators.engine.loot.table import RAREST, AllZeroError, Mode, TooRareError
from calculators.engine.loot.tree import Tree
from calculators.engine.loot.waiting import Wait
from calculators.engine.units import INTERNAL, Unit

LIGHT_STEPS = 600


@dataclass(frozen=True)
class Dropped:
    name: Annotated[str, "The item's name; rows with one name are one item."]
    chance: Annotated[float, Unit.CHANCE, "The chance of at least one in an opening."]
    mean: Annotated[float, Unit.COUNT, "The mean amount in an opening."]
    paths: Annotated[list[Path], "The ways to it that give most: up to 8, and fewer past 125 items."]
    path_count: Annotated[int, Unit.COUNT, "All the ways to it."]


@dataclass(frozen=True)
class Rolled:
    name: Annotated[str, "The table's name."]
    mode: Annotated[Mode, "How its values were read: as weights, chances on one roll, or chances on a roll each."]
    rolls: Annotated[float, Unit.COUNT, "The mean number of its rolls in an opening."]


@dataclass(frozen=True)
class Hours:
    mean: Annotated[float, Unit.COUNT, "The mean wait, in hours."]
    median: Annotated[float, Unit.COUNT, "The hours that are enough for half of players."]
    p90: Annotated[float, Unit.COUNT, "The hours that are enough for 90% of players."]
    p99: Annotated[float, Unit.COUNT, "The hours that are enough for 99% of players."]


@dataclass(frozen=True)
class Openings(Wait):
    hours: Annotated[Hours | None, "The same in hours; null without minutes, or if the wait never ends."]
    model: Annotated[Waiting | None, INTERNAL] = field(repr=False)


@dataclass(frozen=True)
class Farm(Openings):
    item: Annotated[str, "The item that is gathered: the one asked for, or else the rarest."]
    need: Annotated[int, Unit.COUNT, "The amount of it."]


@dataclass(frozen=True)
class Gathered(Openings):
    items: Annotated[int, Unit.COUNT, "The distinct items to collect."]


@dataclass(frozen=True)
class Chest:
    root: Annotated[str, "The table that is opened."]
    items: Annotated[list[Dropped], "Each item under that table, in order of first appearance."]
    tables: Annotated[list[Rolled], "That table and those under it."]
    value: Annotated[Value | None, "What an opening is worth; null if nothing that drops has a price."]
    farm: Annotated[Farm, "The openings that gather the amount of the followed item."]
    collection: Annotated[
        Gathered | None,
        "The openings that give one of each item to collect. Null if they are too many: choose up to 16 with collect.",
    ]

    @property
    def chosen(self) -> Dropped:
        return next(item for item in self.items if item.name == self.farm.item)

    @property
    def rarest_first(self) -> list[Dropped]:
        return sorted((item for item in self.items if item.chance), key=lambda item: item.chance)


def chest(
    tree: Tree,
    order: Sequence[str] = (),
    *,
    item: str | None = None,
    need: int = 1,
    minutes: Fraction | None = None,
    collect: Among[str] = (),
) -> Chest:
    """`order` is that of the items in the result. `collect` is the set to own, by default all that can drop."""
    recipe = Recipe.of(tree)
    if len(recipe.steps) > LIGHT_STEPS:
        effort.heavy()
    chances = item_chances(recipe, list(order or tree.leaves))
    possible = {name: chance for name, chance in chances.items() if chance}
    if not possible:
        raise AllZeroError
    if possible[rarest := min(possible, key=possible.__getitem__)] < RAREST:
        raise TooRareError(rarest)
    item, routes = item or rarest, Routes(tree)
    wanted = {name: chance for name, chance in possible.items() if name in collect or not collect}
    farm = farming(tree, item, chances[item], need) if chances[item] else None
    collection = collecting(tree, wanted) if wanted else None
    return Chest(
        root=tree.root,
        items=[_dropped(tree, routes, name, chance) for name, chance in chances.items()],
        tables=[Rolled(name, tree.modes[name], rolls) for name, rolls in tree.mean_rolls.items()],
        value=value_of(tree, minutes),
        farm=Farm(**vars(_openings(farm, minutes)), item=item, need=need),
        collection=Gathered(**vars(_openings(collection, minutes)), items=len(wanted)) if collection else None,
    )


def _dropped(tree: Tree, routes: Routes, name: str, chance: float) -> Dropped:
    return Dropped(name, chance, sum(map(tree.mean_from, tree.leaves[name])), routes.paths(name), routes.count(name))


def _openings(model: Waiting | None, minutes: Fraction | None) -> Openings:
    wait = model.wait() if model else Wait(None, None, None, None)
    hours = Hours(*(float(each * minutes / 60) for each in vars(wait).values())) if model and minutes else None
    return Openings(**vars(wait), hours=hours, model=model)
