"""Minecraft's loot tables as a chest's rows. Each expected law is worked out from the game's rule."""

import json
import math
from fractions import Fraction as F  # noqa: N817

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.loot.tree import MAX_DEPTH, MAX_ROWS, MAX_TABLES
from calculators.loot.chests.minecraft import is_json, read_minecraft
from calculators.web.text.reading import write_number
from tests.pages.chest_laws import chances, law, mixture, plus

pytestmark = pytest.mark.usefixtures("english")


def item(name, *functions, when=(), **fields):
    return {"type": "minecraft:item", "name": f"minecraft:{name}", "functions": functions, "conditions": when, **fields}


def pool(*entries, rolls=1, when=(), **fields):
    return {"rolls": rolls, "entries": entries, "conditions": when, **fields}


def inline(*pools, **fields):
    return {"type": "loot_table", "value": {"pools": pools}, **fields}


def composite(kind, *children, when=None):
    return {"type": kind, "children": children} | ({"conditions": when} if when else {})


def count(value, when=(), **fields):
    return {"function": "minecraft:set_count", "count": value, "conditions": when, **fields}


def span(low, high):
    return {"min": low, "max": high}


def binomial(times, chance):
    return {"type": "minecraft:binomial", "n": times, "p": chance}


def condition(kind, **fields):
    return {"condition": f"minecraft:{kind}", **fields}


def luck(chance):
    return condition("random_chance", chance=chance)


def read(*pools, **fields):
    return read_minecraft(json.dumps({"pools": pools, **fields}))


def refused(text):
    with pytest.raises(ValidationError) as caught:
        read_minecraft(text if isinstance(text, str) else json.dumps(text))
    return caught.value.code, caught.value.messages[0]


def rows(draft):
    return [(row.table, row.name, row.number, row.sign, *row.amount) for row in draft.rows]


def cautions(draft):
    return {caution.code: str(caution.message) for caution in draft.cautions}


def out_of(whole, parts):
    return {value: F(part, whole) for value, part in parts.items()}


HALF = [luck(0.5)]
SILK = condition("match_tool", predicate={"enchantments": [{"enchantment": "silk_touch"}]})
CHEST = [
    pool(item("bread", count(span(1, 4)), weight=10), item("saddle"), {"type": "empty", "weight": 9}, rolls=span(1, 3)),
    pool(item("emerald", count(2.0)), item("bread", weight=3), when=[luck(0.25)]),
]


def test_a_chest_keeps_its_weights_and_order():
    draft = read(*CHEST)

    assert rows(draft) == [
        ("Loot", "Pool 1", None, "", 1, 3),
        ("Pool 1", "bread", 10, "", 1, 4),
        ("Pool 1", "saddle", 1, "", 1, 1),
        ("Pool 1", "nothing", 9, "", 1, 1),
        ("Loot", "Pool 2", 25, "%", 1, 1),
        ("Pool 2", "emerald", 1, "", 2, 2),
        ("Pool 2", "bread", 3, "", 1, 1),
    ]
    assert chances(draft, "bread saddle emerald") == [F(293, 384), F(2321, 24000), F(1, 16)]
    assert draft.cautions == []


def test_simple_pools_need_no_tables():
    draft = read(pool(item("bone", count(2)), rolls=3), pool(item("axe", weight=2), item("bow"), item("bow")))

    assert rows(draft) == [("Loot", "bone", None, "", 6, 6), ("Loot", "axe", 2, "", 1, 1), ("Loot", "bow", 2, "", 1, 1)]


def limit(value):
    return {"function": "limit_count", "limit": value}


def bonus(formula, **parameters):
    return {"function": "apply_bonus", "formula": formula, "parameters": parameters}


@pytest.mark.parametrize(
    ("functions", "expected"),
    [
        ([count({"type": "constant", "value": 3})], {3: 1}),
        ([count(2.5)], {3: 1}),
        ([count(span(0.4, 1.5))], out_of(3, {0: 1, 1: 1, 2: 1})),
        ([count(span(-2, 2))], out_of(5, {0: 3, 1: 1, 2: 1})),
        ([count(span(1, span(1, 2)))], out_of(4, {1: 3, 2: 1})),
        ([count(binomial(2, 0.25))], out_of(16, {0: 9, 1: 6, 2: 1})),
        ([count(binomial(span(0, 1), 0.5))], out_of(4, {0: 3, 1: 1})),
        ([count(5), count(2)], {2: 1}),
        ([count(span(1, 2)), count(span(0, 1), add=True)], out_of(4, {1: 1, 2: 2, 3: 1})),
        ([count(span(-1, 0)), count(1, add=True)], {1: 1}),
        ([count(span(-3, 0), add=True)], out_of(4, {0: 3, 1: 1})),
        ([count(span(1, 2), when=HALF)], out_of(4, {1: 3, 2: 1})),
        ([count(span(-1, 5)), limit(span(1, 3))], out_of(7, {1: 3, 2: 1, 3: 3})),
        ([count(binomial(3, 0.5)), limit({"max": 1})], out_of(8, {0: 1, 1: 7})),
        ([limit(4)], {4: 1}),
        ([bonus("binomial_with_bonus_count", extra=2, probability=0.5)], out_of(4, {1: 1, 2: 2, 3: 1})),
        ([bonus("ore_drops"), {"function": "looting_enchant", "count": 5}], {1: 1}),
        ([{"function": "sequence", "functions": [count(2), count(1, add=True)]}], {3: 1}),
        ([{"function": "discard", "conditions": HALF}], out_of(2, {0: 1, 1: 1})),
    ],
)
def test_functions_size_a_stack_alone_and_among_others(functions, expected):
    halved = mixture([(expected, F(1, 2))])

    assert law(read(pool(item("a", *functions))), "a") == expected
    assert law(read(pool(item("a", *functions), rolls=2)), "a") == plus(expected, expected)
    assert law(read(pool(item("a", *functions), item("b"))), "a") == halved
    assert law(read(pool(item("a", *functions), when=HALF)), "a") == halved


def test_functions_apply_from_the_entry_outwards():
    inner = inline(pool(item("a", count(9)), functions=[count(2)]), functions=[count(3, add=True)])

    assert law(read(pool(inner, functions=[limit({"max": 4})]), functions=[count(1, add=True)]), "a") == {5: 1}


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [(span(-1, 2), out_of(4, {0: 2, 1: 1, 2: 1})), (binomial(2, 0.5), out_of(4, {0: 1, 1: 2, 2: 1})), (1.5, {2: 1})],
)
def test_rolls(rolls, expected):
    assert law(read(pool(item("a"), item("b"), rolls=rolls)), "a b") == expected


def test_a_pool_is_tested_once_and_an_entry_on_each_roll():
    assert law(read(pool(item("a"), rolls=2, when=HALF)), "a") == out_of(2, {0: 1, 2: 1})
    assert law(read(pool(item("a", when=HALF), rolls=2)), "a") == out_of(4, {0: 1, 1: 2, 2: 1})


def test_an_inline_table_drops_its_pools_together():
    draft = read(pool(inline(pool(item("a")), pool(item("b")), weight=3), item("c")))

    assert law(draft, "a b") == out_of(4, {0: 1, 2: 3})


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([item("a", when=HALF, weight=3), item("b")], [F(3, 8), F(5, 8), 0]),
        ([item("a", when=HALF), item("b", when=HALF)], [F(3, 8), F(3, 8), 0]),
        ([item("a", when=[SILK], weight=9), item("b"), item("c", weight=0)], [0, 1, 0]),
        ([composite("alternatives", item("a", when=HALF), item("b"), item("c"))], [F(1, 2), F(1, 2), 0]),
        (
            [composite("alternatives", item("a", when=HALF, weight=3), item("b")), item("c")],
            [F(3, 8), F(1, 4), F(3, 8)],
        ),
        ([composite("group", item("a"), item("b")), item("c")], [F(1, 3)] * 3),
        ([composite("group", item("a"), item("b"), when=HALF), item("c")], [F(1, 6), F(1, 6), F(2, 3)]),
        ([composite("sequence", item("a"), item("b", when=HALF), item("c"))], [F(2, 3), F(1, 6), F(1, 6)]),
        ([composite("alternatives", composite("group", item("a", when=HALF)), item("b"))], [F(1, 2), 0, 0]),
        (
            [composite("alternatives", composite("sequence", item("a"), item("b", when=HALF)), item("c"))],
            [F(1, 2), F(1, 4), F(1, 4)],
        ),
    ],
)
def test_only_entries_that_pass_are_in_the_pick(entries, expected):
    assert chances(read(pool(*entries)), "a b c") == expected


@pytest.mark.parametrize(
    ("asked", "chance", "code"),
    [
        (luck(span(0.2, 0.4)), F(3, 10), None),
        (luck(25), 1, "numbers_assumed"),
        (condition("inverted", term=luck(0.1)), F(9, 10), None),
        (condition("any_of", terms=HALF * 2), F(3, 4), None),
        (condition("alternative", terms=[SILK, *HALF]), F(1, 2), "conditions_false"),
        (condition("all_of", terms=HALF * 2), F(1, 4), None),
        (condition("random_chance_with_looting", chance=0.1, looting_multiplier=0.5), F(1, 10), "bonuses_left_out"),
        (condition("random_chance_with_enchanted_bonus", unenchanted_chance=0.1), F(1, 10), "bonuses_left_out"),
        (condition("table_bonus", chances=[0.05, 0.5]), F(1, 20), "bonuses_left_out"),
        (condition("random_difficulty_chance", default_chance=0.5, hard=1), F(1, 2), "numbers_assumed"),
        (condition("killed_by_player"), 1, "conditions_true"),
        (condition("killed_by_player", inverse=True), 0, "conditions_false"),
        (condition("survives_explosion"), 1, "conditions_true"),
        (condition("entity_properties", properties={"on_fire": True}), 0, "conditions_false"),
        (condition("entity_properties", predicate={"flags": {"is_on_fire": False}}), 1, "conditions_true"),
        (condition("entity_properties", entity="killer", predicate={"type": "player"}), 1, "conditions_true"),
        (condition("entity_properties", entity="killer", predicate={"type": "#skeletons"}), 0, "conditions_false"),
        (condition("weather_check", raining=True), 0, "conditions_false"),
    ],
)
def test_conditions_in_the_ordinary_situation(asked, chance, code):
    draft = read(pool(item("a"), when=[asked]), pool(item("b")))

    assert chances(draft, "a") == [chance]
    assert list(cautions(draft)) == ([code] if code else [])


def state(**properties):
    return [condition("block_state_property", properties=properties)]


def test_a_block_is_in_one_state():
    bush = read(pool(item("a", count(3)), when=state(age="3")), pool(item("a"), when=state(age=2)))

    assert law(bush, "a") == {3: 1}
    assert "block_state_property age=2 (pool 2)" in cautions(bush)["conditions_false"]
    assert law(read(pool(item("slab", count(2, when=state(type="double"))))), "slab") == {1: 1}
    assert law(read(pool(item("cocoa", count(3, when=state(age="2"))))), "cocoa") == {3: 1}


def test_a_mob_is_of_the_first_size_asked_for():
    def sized(size):
        return [condition("entity_properties", predicate={"type_specific": {"type": "slime", "size": size}})]

    assert chances(read(pool(item("a"), when=sized(1)), pool(item("b"), when=sized({"min": 2}))), "a b") == [1, 0]


def test_the_newest_spelling():
    entry = {
        "type": "item",
        "name": "a",
        "condition": {
            "type": "any_of",
            "terms": ["minecraft:tool/can_shear", {"type": "random_chance", "chance": 0.5}],
        },
        "modifier": {"type": "set_count", "count": 3, "condition": {"type": "random_chance", "chance": 0.5}},
    }
    draft = read({"rolls": 1, "entries": [entry]})

    assert law(draft, "a") == out_of(4, {0: 2, 1: 1, 3: 1})
    assert cautions(draft) == {"conditions_false": "These conditions are taken as false: tool/can_shear (pool 1, a)."}


def test_bedrock_tiers_and_pools_inside_an_entry():
    tiers = {"initial_range": 2, "bonus_rolls": 1, "bonus_chance": 0.5}
    draft = read({"tiers": tiers, "entries": [item("a"), item("b", pools=[pool(item("c"), when=HALF)])]})

    assert chances(draft, "a b c") == [F(1, 4), F(1, 2), F(1, 4)]


def test_comments_and_a_lone_pool():
    text = '\ufeff// a\n{"rolls": 1, /* "b" */ "entries": [{"name": "a//b/*"}]} // c'

    assert is_json(text)
    assert [row.name for row in read_minecraft(text).rows] == ["a//b/*"]


@pytest.mark.parametrize(
    ("entry", "code", "said"),
    [
        (item("a", {"function": "set_potion"}), "functions_left_out", "set_potion (pool 1, a)"),
        (item("a", {"function": "explosion_decay"}), "bonuses_left_out", "explosion_decay (pool 1, a)"),
        (item("a", quality=2), "bonuses_left_out", "quality (pool 1, a)"),
        (inline(pool(item("a"), bonus_rolls=0.5)), "bonuses_left_out", "bonus_rolls (pool 1.1)"),
        (item("a", wieght=2), "keys_left_out", "wieght (pool 1, a)"),
        (item("a", weight=2.9), "numbers_rounded", "weight: 2.9 → 2 (pool 1, a)"),
        (item("a", count({"type": "score"})), "numbers_assumed", "count: score → 1 (pool 1, a)"),
        (item("a", count(65)), "large_stacks", "a (pool 1)"),
        ({"type": "loot_table", "name": "minecraft:chests/junk"}, "tables_missing", "chests/junk (pool 1)"),
        ({"type": "loot_table", "value": "x", "functions": [count(2)]}, "functions_left_out", "set_count (pool 1, x)"),
        ({"type": "tag", "name": "minecraft:discs", "expand": True}, "tags_expanded", "#discs (pool 1)"),
        ({"type": "tag", "items": "#minecraft:discs"}, "contents_unknown", "#discs (pool 1)"),
        ({"type": "dynamic", "name": "minecraft:contents"}, "contents_unknown", "contents (pool 1)"),
    ],
)
def test_a_caution_says_what_and_where(entry, code, said):
    assert said in cautions(read(pool(entry)))[code]


def test_a_repeated_key_gets_a_caution():
    draft = read_minecraft('{"pools": [{"rolls": 1, "rolls": 2, "entries": [{"name": "a"}]}]}')

    assert "rolls" in cautions(draft)["keys_repeated"]


def test_a_caution_stays_short():
    draft = read(pool(*(item(f"a{number}", {"function": "set_name"}) for number in range(50))))

    assert "set_name (pool 1, a0; pool 1, a1; pool 1, a2 and 47 more)" in cautions(draft)["functions_left_out"]


def test_no_name_is_taken_for_another_thing():
    text = json.dumps({"pools": [pool(item("stone"), item("pool 1"), item("none"), item("air"), rolls=2)]})
    draft = read_minecraft(text, "blocks/stone.json")

    assert [row.name for row in draft.rows] == ["Pool 1 (table)", "stone", "pool 1", "minecraft:none", "nothing"]
    assert draft.rows[0].table == "stone (table)"


def test_the_tables_are_named_in_russian():
    with translation.override("ru"):
        assert {"Пул 1", "ничего"} <= {row.name for row in read(*CHEST).rows}


@pytest.mark.parametrize("chance", [0.123456789, 0.000123456789, 0.999999937])
def test_derived_numbers_are_short_and_close(chance):
    thrice, exact = [luck(chance)] * 3, F(str(chance)) ** 3
    draft = read(pool(item("a"), when=thrice), pool(item("b", when=thrice), item("c", weight=6), item("d", weight=0)))

    assert all(len(write_number(row.number)) <= 30 for row in draft.rows if row.number)
    for found, expected in zip(chances(draft, "a b c"), [exact, exact / 7, 1 - exact / 7], strict=True):
        assert abs(found / expected - 1) < 1e-13


@pytest.mark.parametrize(
    "text",
    ['{"pools": [', " \n{\n", "{}", "{pools: []}", "{'pools': []}", '[{"a": 1}]', "[1, 2]", "[]", '"pools": []}'],
)
def test_text_meant_as_json(text):
    assert is_json(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[Босс];Меч;5",
        "{{DropsLine|name=a}}",
        "{| class=wikitable",
        "{Босс};Меч;5",
        "[1];Меч;5",
        "[[Bones]]\t1",
        "5",
    ],
)
def test_text_not_meant_as_json(text):
    assert not is_json(text)


@pytest.mark.parametrize(
    ("document", "code", "said"),
    [
        ('{/* a\nb */ "pools": [,]}', "unreadable", "line 2, column 16"),
        ({"type": "crafting_shaped", "pattern": []}, "unreadable", "a recipe"),
        ({"criteria": {}}, "unreadable", "an advancement"),
        ({"name": "a", "dependencies": {}}, "unreadable", "a package's description"),
        ([1], "unreadable", "a list"),
        ({"type": "minecraft:block"}, "impossible", "no pools"),
        ({"pools": [pool(item("a", count(0)))]}, "impossible", "drops nothing"),
        ({"pools": [pool(item("a"), rolls=0)]}, "impossible", "drops nothing"),
        ({"pools": [pool(item("a"), when=[SILK])]}, "impossible", "match_tool (pool 1)"),
        ({"pools": 5}, "wrong_type", "The table: “pools” must be a list"),
        ({"pools": [pool({"type": "item"})]}, "incomplete", "Pool 1, entry 1: “name” is missing"),
        ({"pools": [pool(item("a"), 5)]}, "wrong_type", "Pool 1, entry 2: “entries”"),
        ({"pools": [pool(item("a"), rolls=10**5)]}, "out_of_range", "Pool 1: “rolls”"),
    ],
)
def test_a_refusal_names_its_cause(document, code, said):
    found, message = refused(document)

    assert (found, said in message) == (code, True), message


@pytest.mark.parametrize(
    "entry",
    [
        *(item("a", weight=weight) for weight in ["5", True, None, -1, math.nan, math.inf, 10**400]),
        item("a", count(span(3, 1))),
        item("a", count(10**9), count(1, add=True)),
        item("a", count(1, add="yes")),
        item("a", when=[luck(1e-300)]),
        item("a", when=[condition("table_bonus", chances=[])]),
    ],
)
def test_a_bad_value_is_refused_at_its_place(entry):
    assert refused({"pools": [pool(item("b")), pool(item("b"), entry)]})[1].startswith("Pool 2, entry 2 (a): ")


def nested(depth):
    return pool(item("a"), item("b") if depth == 1 else inline(nested(depth - 1)))


def wide(tables):
    return [pool(item("a"), item("b"), rolls=2)] * (tables - 1)


def long(length):
    return pool(*(item(f"a{number}", count(span(1, 2))) for number in range(length)))


@pytest.mark.parametrize(
    ("pools_of", "most"),
    [(lambda size: [nested(size + 1)], MAX_DEPTH), (wide, MAX_TABLES), (lambda n: [long(n)], MAX_ROWS)],
)
def test_the_limits_of_a_chest(pools_of, most):
    assert read(*pools_of(most)).rows
    code, message = refused({"pools": pools_of(most + 1)})
    assert (code, str(most) in message) == ("over_limit", True)


@pytest.mark.parametrize(
    "document",
    [
        "[" * 40_000,
        "[" + "{}," * 60_000,
        {"pools": [nested(50)]},
        {"pools": [pool(*(item("a", when=HALF, weight=2**power) for power in range(29)))]},
        {"pools": [pool(composite("group", *[item("a", when=HALF)] * 40, when=HALF))]},
        {"pools": [pool(item("a", *[count(span(0, 10**8), add=True)] * 2))]},
    ],
    ids=["brackets", "objects", "tables", "totals", "offers", "sums"],
)
def test_too_much_work_is_refused(document):
    assert refused(document)[0] == "over_limit"


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@given(st.data(), st.sampled_from([None, True, -1, 0, 0.5, 1e99, "", "\ud800", "group", [], [[]], {}, {"type": {}}]))
def test_any_value_anywhere_is_read_or_refused(data, value):
    choice = composite("alternatives", item("a", limit(span(1, 2)), when=state(age=1) + HALF), inline(*CHEST))
    document = json.loads(json.dumps({"pools": [pool(choice, rolls=binomial(2, 0.5)), pool(item("b", when=[SILK]))]}))
    holder, key = data.draw(st.sampled_from(list(slots(document))))
    holder[key] = value

    try:
        said = str(read_minecraft(json.dumps(document)))
    except ValidationError as error:
        said = error.messages[0]
    assert said.encode()
