"""A table's pools and their entries, as loot. The functions of whatever holds an entry apply after its own."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.engine.loot.lottery import Entrant, draw, steps_to_draw
from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import MAX_ROLLS
from calculators.loot.chests.minecraft.amounts import Amount, added, between, clamped, each_value, successes
from calculators.loot.chests.minecraft.budget import bounded
from calculators.loot.chests.minecraft.conditions import CONDITION_KEYS, chance_to_apply
from calculators.loot.chests.minecraft.functions import FUNCTION_KEYS, Changes, read_changes
from calculators.loot.chests.minecraft.items import is_expanded_tag, item_loot, name_of
from calculators.loot.chests.minecraft.nodes import Node
from calculators.loot.chests.minecraft.notes import Place, Topic
from calculators.loot.chests.minecraft.offers import COMPOSITES, Offers, as_entrant, composed, if_passed, ticket
from calculators.loot.chests.minecraft.providers import read_amount, read_chance, read_whole
from calculators.loot.chests.minecraft.shapes import Loot, by_chance, one_of, repeated

_TABLE_KEYS = {"type", "pools", "random_sequence", "format_version", *FUNCTION_KEYS}
_SHARED_KEYS = {*CONDITION_KEYS, *FUNCTION_KEYS}
_POOL_KEYS = {"name", "rolls", "bonus_rolls", "entries", "tiers", *_SHARED_KEYS}
_COMPOSITE_KEYS = {"type", "children", *_SHARED_KEYS}
_ENTRY_KEYS = {"type", "name", "entryName", "weight", "quality", "pools", *_SHARED_KEYS}
_OWN_KEYS = {"loot_table": {"value"}, "tag": {"items", "expand"}}
_STEPS_A_POOL, _STEPS_AN_ENTRY, _STEPS_A_TICKET = 6, 3, 8
_DRAW_STEPS_A_STEP = 5

Options = list[tuple[Loot, Fraction]]


def table_loot(table: Node, outer: Changes = ()) -> Loot:
    table.only(_TABLE_KEYS)
    return _pools_loot(table, read_changes(table) + outer)


def _pools_loot(holder: Node, changes: Changes) -> Loot:
    loot: Loot = ()
    for number, pool in enumerate(holder.listed("pools", []), 1):
        loot += _pool_loot(holder.inner("pools", pool, Place(_numbered(holder.place.pool, number))), changes)
    return loot


def _numbered(outer: str, number: int) -> str:
    return f"{outer}.{number}" if outer else str(number)


def _pool_loot(pool: Node, outer: Changes) -> Loot:
    pool.reading.budget.spend(_STEPS_A_POOL)
    pool.only(_POOL_KEYS)
    if not (chance := chance_to_apply(pool)):
        return ()
    label, changes = pool.place.in_full, read_changes(pool) + outer
    if "tiers" in pool:
        options, mode, rolls = _tiers(pool, changes), Mode.CHANCES, between(1, 1)
    else:
        rolls = _rolls(pool)
        options, mode = _Pick(pool, changes).options()
    return by_chance(repeated(one_of(options, label, mode, is_pool=True), rolls, label), chance, label)


def _rolls(pool: Node) -> Amount:
    if isinstance(pool.value("bonus_rolls", 0.0), dict) or pool.number("bonus_rolls", 0.0):
        pool.note(Topic.BONUSES_LEFT_OUT, "bonus_rolls")
    rolls = clamped(read_amount(pool, "rolls", 1.0), 0, None, pool.reading.budget)
    if rolls.most > MAX_ROLLS:
        raise pool.out_of_range("rolls", 0, MAX_ROLLS)
    return rolls


def _entries(holder: Node, key: str) -> Iterator[tuple[Node, str]]:
    """Each with its kind, and with its item's name in its place."""
    for number, value in enumerate(holder.listed(key, []), 1):
        holder.reading.budget.spend(_STEPS_AN_ENTRY)
        entry = holder.inner(key, value, Place(holder.place.pool, _numbered(holder.place.entry, number)))
        kind = entry.kind(default="item")
        if kind != "empty" and kind not in COMPOSITES and not _holds_a_table(entry, kind):
            entry.place = entry.place._replace(item=name_of(entry, kind))
        yield entry, kind


def _holds_a_table(entry: Node, kind: str) -> bool:
    return kind == "loot_table" and isinstance(entry.fields.get("value"), dict)


def _entry_loot(entry: Node, kind: str, outer: Changes) -> Loot:
    entry.only(_ENTRY_KEYS | _OWN_KEYS.get(kind, set()))
    if entry.number("quality", 0.0):
        entry.note(Topic.BONUSES_LEFT_OUT, "quality")
    changes = read_changes(entry) + outer
    own = table_loot(entry.child("value"), changes) if _holds_a_table(entry, kind) else item_loot(entry, kind, changes)
    return own + _pools_loot(entry, outer)  # in Bedrock an entry may bring pools of its own


def _tiers(pool: Node, changes: Changes) -> Options:
    """Bedrock picks such a pool's entry by its number: a uniform start, moved up by each lucky bonus roll."""
    tiers, budget = pool.child("tiers"), pool.reading.budget
    tiers.only({"initial_range", "bonus_rolls", "bonus_chance"})
    start = between(1, max(read_whole(tiers, "initial_range", 1.0), 1))
    bonus = successes(read_whole(tiers, "bonus_rolls", 0.0), read_chance(tiers, "bonus_chance", 0.0))
    chances = dict(each_value(added(start, bonus, budget), budget))
    options = []
    for number, (entry, kind) in enumerate(_entries(pool, "entries"), 1):
        entry.only(entry.fields.keys() - {"weight", "children", *CONDITION_KEYS})
        if number in chances:
            options.append((_entry_loot(entry, kind, changes), chances.pop(number)))
    return [*options, ((), sum(chances.values(), Fraction(0)))]


class _Pick:
    """One roll of a pool. Each entry that can be picked is a ticket."""

    def __init__(self, pool: Node, changes: Changes) -> None:
        self._budget = pool.reading.budget
        self._loots: list[Loot] = []
        self._weights: list[int] = []
        self._entrants = list(self._entrants_in(pool, "entries", changes))

    def options(self) -> tuple[Options, Mode]:
        if all(len(entrant) == 1 for entrant in self._entrants):
            return list(zip(self._loots, map(Fraction, self._weights), strict=True)), Mode.WEIGHTS
        steps = steps_to_draw(self._weights, self._entrants, self._budget.left * _DRAW_STEPS_A_STEP)
        self._budget.spend(steps // _DRAW_STEPS_A_STEP + _STEPS_A_TICKET * len(self._weights))
        chances, nobody = draw(self._weights, self._entrants)
        return [*zip(self._loots, map(bounded, chances), strict=True), ((), bounded(nobody))], Mode.CHANCES

    def _entrants_in(self, holder: Node, key: str, outer: Changes) -> Iterator[Entrant]:
        for entry, kind in _entries(holder, key):
            if kind == "group" and not CONDITION_KEYS & entry.fields.keys():  # its children stay independent
                entry.only(_COMPOSITE_KEYS)
                yield from self._entrants_in(entry, "children", read_changes(entry) + outer)
            else:
                yield as_entrant(self._offers(entry, kind, outer))

    def _offers(self, entry: Node, kind: str, outer: Changes) -> Offers:
        if not (chance := chance_to_apply(entry)):
            return if_passed({}, chance)
        offers = self._composite(entry, kind, outer) if kind in COMPOSITES else self._ticket(entry, kind, outer)
        self._budget.spend(len(offers))
        return if_passed(offers, chance)

    def _composite(self, entry: Node, kind: str, outer: Changes) -> Offers:
        entry.only(_COMPOSITE_KEYS)
        changes = read_changes(entry) + outer
        children = (self._offers(child, its_kind, changes) for child, its_kind in _entries(entry, "children"))
        return composed(kind, children, self._budget)

    def _ticket(self, entry: Node, kind: str, outer: Changes) -> Offers:
        self._weights.append(1 if is_expanded_tag(entry, kind) else read_whole(entry, "weight", 1.0))
        self._loots.append(_entry_loot(entry, kind, outer))
        return ticket(len(self._loots) - 1)
