"""The chance that conditions hold, in the ordinary situation.

A player kills the mob or breaks the block, with no enchantments, luck, fire or explosion, on normal difficulty. Any
other circumstance that a condition asks about is taken to be absent.
"""

from collections.abc import Iterable
from fractions import Fraction

from calculators.loot.chests.minecraft.amounts import CERTAIN
from calculators.loot.chests.minecraft.budget import bounded
from calculators.loot.chests.minecraft.nodes import NAMESPACE, Node
from calculators.loot.chests.minecraft.notes import Topic
from calculators.loot.chests.minecraft.providers import read_chance

CONDITION_KEYS = {"conditions", "condition"}
_NAMING = {"condition", "type"}
_WITHOUT_ENCHANTMENT = {
    "random_chance_with_looting": "chance",
    "random_chance_with_enchanted_bonus": "unenchanted_chance",
}
_KILLERS = ("killer", "direct_killer", "killer_player", "attacker", "direct_attacker", "attacking_player")
_PLAYER = ("player", f"{NAMESPACE}player")
_ORDINARY = {"in_open_water": True, "sheared": False}
_BREEDS = ("size", "color", "variant")
_BLOCK_STATES = {"block_state_property": "properties", "match_block": "state"}


def chance_to_apply(node: Node, *, is_function: bool = False) -> Fraction:
    """Of a pool, an entry or a function."""
    conditions = [each for key in ("conditions", "condition") if key in node for each in node.parts(key, "condition")]
    return _all_hold(_chance(condition, is_function) for condition in conditions)


def _all_hold(chances: Iterable[Fraction]) -> Fraction:
    product = CERTAIN
    for chance in chances:
        product = bounded(product * chance)
    return product


def _chance(condition: Node, on_function: bool) -> Fraction:
    condition.reading.budget.spend(1)
    match kind := condition.kind("condition"):
        case "inverted":
            return 1 - _all_hold(_terms(condition, "term", on_function))
        case "all_of":
            return _all_hold(_terms(condition, "terms", on_function))
        case "any_of" | "alternative":
            return 1 - _all_hold(1 - chance for chance in _terms(condition, "terms", on_function))
    if (chance := _pure_chance(condition, kind)) is not None:
        return chance
    holds = _block_matches(condition, kind, on_function) if kind in _BLOCK_STATES else _is_ordinary(condition, kind)
    condition.note(Topic.CONDITIONS_TRUE if holds else Topic.CONDITIONS_FALSE, _described(condition, kind))
    return Fraction(holds)


def _terms(condition: Node, key: str, on_function: bool) -> list[Fraction]:
    condition.only({*_NAMING, key})
    condition.value(key)
    return [_chance(term, on_function) for term in condition.parts(key, "condition")]


def _pure_chance(condition: Node, kind: str) -> Fraction | None:
    if kind == "random_chance":
        condition.only({*_NAMING, "chance"})
        return read_chance(condition, "chance")
    if kind == "random_difficulty_chance":
        key = "normal" if "normal" in condition else "default_chance"
        condition.note(Topic.NUMBERS_ASSUMED, f"{kind} → {key}")
        return read_chance(condition, key)
    if kind == "table_bonus":
        condition.note(Topic.BONUSES_LEFT_OUT, kind)
        at_level_zero = next(iter(condition.listed("chances")), None)
        return read_chance(condition.inner("chances", {"chances": at_level_zero}), "chances")
    if kind in _WITHOUT_ENCHANTMENT:
        condition.note(Topic.BONUSES_LEFT_OUT, kind)
        return read_chance(condition, _WITHOUT_ENCHANTMENT[kind])
    return None


def _is_ordinary(condition: Node, kind: str) -> bool:
    match kind:
        case "survives_explosion" | "killed_by_player_or_pets":
            return True
        case "killed_by_player":
            return not condition.flag("inverse")
        case "killed_by_entity":
            return condition.fields.get("entity_type") in _PLAYER
        case "entity_properties" | "damage_source_properties" | "match_tool" | "location_check":
            key = "properties" if "properties" in condition else "predicate"
            return key not in condition or _fits(condition.child(key), condition.fields.get("entity") in _KILLERS)
    return False


def _fits(predicate: Node, is_player: bool) -> bool:
    """Whether it asks for nothing but what is ordinary."""
    predicate.reading.budget.spend(len(predicate.fields))
    return all(_trait_fits(predicate, key, is_player) for key in predicate.fields)


def _trait_fits(predicate: Node, key: str, is_player: bool) -> bool:
    trait, asked = key.removeprefix(NAMESPACE), predicate.fields[key]
    if trait.endswith(_BREEDS):  # some is needed for any drop, so the first one asked for is taken
        breed = _written(predicate, key, asked)
        return predicate.reading.state.setdefault(trait, breed) == breed
    if isinstance(asked, dict):
        inner = {name: value for name, value in asked.items() if (trait, name) != ("type_specific", "type")}
        return _fits(predicate.inner(key, inner), is_player or trait in ("source_entity", "direct_entity"))
    if trait in ("type", "entity_type"):
        return is_player and asked in _PLAYER
    return asked is _ORDINARY.get(trait, False)


def _block_matches(condition: Node, kind: str, on_function: bool) -> bool:
    """The block is in the first state that the file asks for, so that a door drops and a crop is ripe.

    Only growth is settled so by a function: otherwise every slab would be a double one.
    """
    block, asked = condition.reading.state, _state_asked(condition, kind)
    for trait, value in asked.items():
        block.setdefault(trait, value if trait == "age" or not on_function else None)
    return all(block[trait] == value for trait, value in asked.items())


def _state_asked(condition: Node, kind: str) -> dict[str, str]:
    key = _BLOCK_STATES[kind]
    state = condition.inner(key, condition.value(key, {})).fields
    condition.reading.budget.spend(len(state))
    return {trait: _written(condition, trait, value) for trait, value in state.items()}


def _written(condition: Node, trait: str, value: object) -> str:
    if isinstance(value, dict):
        bounds = condition.inner(trait, value)
        return "..".join(_written(bounds, end, value.get(end, "")) for end in ("min", "max"))
    return "" if isinstance(value, list) else str(value).lower().removesuffix(".0")


def _described(condition: Node, kind: str) -> str:
    if kind == "reference":
        return condition.text("name").removeprefix(NAMESPACE)
    if kind in _BLOCK_STATES:
        return " ".join([kind, *(f"{trait}={value}" for trait, value in _state_asked(condition, kind).items())])
    return kind
