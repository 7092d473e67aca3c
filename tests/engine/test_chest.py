import math
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from scipy import stats

from calculators.engine.loot.chest import value as valuing
from calculators.engine.loot.chest.opening import chest
from calculators.engine.loot.chest.recipe import Recipe, TooManyRollsError
from calculators.engine.loot.chest.totals import Grid, moments, totals
from calculators.engine.loot.chest.waits import NeedTooLargeError
from calculators.engine.loot.distribution import Distribution
from calculators.engine.loot.drop import Drops, drop
from calculators.engine.loot.table import AllZeroError, Mode, Row, TooRareError, loot_table
from calculators.engine.loot.tree import CircleError, Slot, Span, Table, TooDeepError, Tree
from tests.engine import plain_chest as plain


def slot(name, value=None, amount=(1, 1), price=None):
    value, price = (None if each is None else Fraction(each) for each in (value, price))
    return Slot(name, value, Span(*amount), price, name == "nothing")


def tree_of(mode=Mode.WEIGHTS, **tables):
    return Tree({name: Table(mode, slots) for name, slots in tables.items()}, next(iter(tables)))


def waited(wait):
    return pytest.approx(wait.mean, rel=1e-9), wait.median, wait.p90, wait.p99


def small_case(seed):
    random = Random(seed)
    while True:
        tables = plain.random_tables(random)
        if len(hauls := plain.outcomes(tables, "A")) > 1:
            return Tree(tables, "A"), hauls


@pytest.mark.parametrize("seed", range(120))
def test_a_small_tree_equals_the_enumeration_of_its_outcomes(seed):
    tree, hauls = small_case(seed)
    result = chest(tree)
    for item in result.items:
        amounts = plain.amounts_of(hauls, item.name)
        chance = 1 - amounts[0]
        assert item.chance == (chance if chance in (0, 1) else pytest.approx(chance, rel=1e-12))
        assert item.mean == pytest.approx(sum(amount * each for amount, each in amounts.items()), rel=1e-12)
        assert len(item.paths) == min(item.path_count, 8)
        if item.path_count <= 8:
            assert sum(path.mean for path in item.paths) == pytest.approx(item.mean, rel=1e-12)
        if item.path_count == 1:
            assert item.paths[0].chance == pytest.approx(item.chance, rel=1e-10)

    values, value = plain.values_of(hauls), result.value
    mean = sum(each * chance for each, chance in values.items())
    assert (value is None) == (mean == 0)
    if value:
        assert value.mean == pytest.approx(mean, rel=1e-12)
        assert value.sd**2 == pytest.approx(sum((each - mean) ** 2 * chance for each, chance in values.items()))
        shares = Fraction(1, 10), Fraction(1, 2), Fraction(9, 10)
        assert [value.p10, value.median, value.p90] == [plain.quantile(values, share) for share in shares]
        assert value.step is None
        assert sum(part.mean for part in value.items) == pytest.approx(mean)
        assert value.distribution[0].low <= min(values)
        for low, high, chance in (vars(each).values() for each in value.distribution):
            within = (own for each, own in values.items() if low <= each < (high or math.inf))
            assert chance == pytest.approx(sum(within), abs=1e-13)


@pytest.mark.parametrize("seed", range(60))
def test_the_waits_of_a_small_tree_equal_a_chain_over_openings(seed):
    tree, hauls = small_case(seed)
    items = [item.name for item in chest(tree).items if item.chance > 0.02]
    for item, need in zip(items, (1 + seed % 13, 1, 2), strict=False):
        result = chest(tree, item=item, need=need, collect=items)
        assert waited(result.farm) == plain.farm(hauls, item, need)
        assert waited(result.collection) == plain.collection(hauls, items)


def test_a_set_whose_pieces_come_together_is_complete_with_its_first_piece():
    result = chest(tree_of(Mode.CHANCES, box=[slot("set", "1/10")], set=[slot(f"piece {n}") for n in range(20)]))
    assert waited(result.collection) == (10, 7, 22, 44)


def test_sixteen_linked_items_equal_the_flat_table_rolled_twice_as_often():
    weights = [slot(f"item {n}", n) for n in range(1, 17)]
    twice = chest(tree_of(boss=[slot("loot", amount=(2, 2))], loot=weights)).collection
    once = loot_table([Row(each.name, each.value) for each in weights]).collection
    assert [twice.median, twice.p90, twice.p99] == [math.ceil(each / 2) for each in (once.median, once.p90, once.p99)]
    assert twice.mean == pytest.approx(sum(1 - once.model.done_by(2 * n) for n in range(2500)), rel=1e-9)


@pytest.mark.parametrize("mode", list(Mode))
def test_a_flat_table_of_any_size_has_the_answers_of_the_table_page(mode):
    slots = [slot(f"item {n}", Fraction(n, 2000)) for n in range(1, 61)]
    result, flat = chest(tree_of(mode, only=slots)), loot_table([Row(each.name, each.value) for each in slots], mode)
    assert waited(result.collection) == tuple(vars(flat.collection).values())[:4]
    assert waited(result.farm) == (flat.chosen.mean, flat.chosen.median, flat.chosen.p90, flat.chosen.p99)


def test_too_many_linked_items_have_no_collection_until_some_are_chosen():
    tree = tree_of(boss=[slot("loot", amount=(2, 3))], loot=[slot(f"item {n}", 1) for n in range(21)])
    assert chest(tree).collection is None
    assert chest(tree, collect=["item 1", "item 2"]).collection.items == 2


@pytest.mark.parametrize(("chance", "need"), [("1/2", 2), ("1/128", 1000), ("9/10", 300), ("1/10000000", 7)])
def test_single_drops_take_as_long_as_on_the_drop_page(chance, need):
    farm = chest(tree_of(Mode.CHANCES, only=[slot("gem", chance)]), need=need).farm
    alone = drop(Drops(Fraction(chance), need), 1)
    assert waited(farm) == (alone.mean, alone.median, alone.p90, alone.p99)


@pytest.mark.parametrize("need", [40_000, 1_000_000])
def test_a_large_need_equals_the_negative_binomial(need):
    farm = chest(tree_of(Mode.CHANCES, only=[slot("gold", "1/50", (3000, 3000))]), need=need).farm
    drops = math.ceil(need / 3000)
    assert waited(farm) == (50 * drops, *(stats.nbinom.ppf([0.5, 0.9, 0.99], drops, 0.02) + drops))


def test_the_rarest_chances_keep_their_digits_through_many_rolls():
    rare = [slot("gem", 1, (1, 2), 1), slot("nothing", 10**14 - 1)]
    result = chest(tree_of(boss=[slot("rare", amount=(0, 1000))], rare=rare), need=2)
    chances = [result.chosen.chance, result.chosen.paths[0].chance]
    assert chances == pytest.approx([500e-14] * 2, rel=1e-10, abs=0)
    assert result.farm.mean == pytest.approx(1.5 / 500e-14, rel=1e-9)


def test_only_what_the_tables_make_certain_is_certain():
    loot = [slot("coin", 1), slot("nothing", 1)]
    thirds = [slot("bone", 1), slot("bone", 1, (2, 2)), slot("bone", 1, (1, 5))]
    coin, bone = chest(tree_of(boss=[slot("loot", amount=(5000, 5000)), slot("b")], loot=loot, b=thirds)).items
    assert (0.99 < coin.chance < 1, bone.chance) == (True, 1)


def test_a_sure_wait_is_a_whole_number():
    assert vars(chest(tree_of(only=[slot("gold", amount=(7, 7))]), need=50, minutes=Fraction(30)).farm.hours) == {
        "mean": 4,
        "median": 4,
        "p90": 4,
        "p99": 4,
    }


def dear_tree(seed):
    random = Random(seed)
    loot = [
        slot(f"item {n}", random.randint(1, 50), (1, random.randint(1, 900)), random.randint(1, 150)) for n in "abc"
    ]
    return tree_of(boss=[slot("gold", None, (0, 30_000), 1), slot("loot", amount=(2, 6))], loot=loot)


@pytest.mark.parametrize("seed", range(4))
def test_quantiles_on_a_grid_are_within_two_steps_of_the_exact_ones(seed, monkeypatch):
    monkeypatch.setattr(valuing, "MOST_WORK", 1e10)
    exact = valuing.value_of(dear_tree(seed))
    monkeypatch.setattr(valuing, "MOST_WORK", 3e6)
    monkeypatch.setattr(valuing, "LIGHT_WORK", 1e6)
    rough = valuing.value_of(dear_tree(seed))
    assert exact.step is None
    assert 1 < rough.step < exact.p90 / 200
    for name in "p10", "median", "p90":
        assert abs(getattr(rough, name) - getattr(exact, name)) <= 2 * rough.step


def test_a_grid_keeps_the_mean_and_the_spread_of_a_million_rolls():
    tree = tree_of(
        a=[slot("b", amount=(1000, 1000))], b=[slot("c", amount=(500, 1500))], c=[slot("x", None, (0, 9), 1)]
    )
    worths, recipe = dict.fromkeys(tree.leaves["x"], 1), Recipe.of(tree)
    known, found = moments(recipe, worths), totals(recipe, worths, Grid.up_to(6_000_000, 4096))
    assert found.distribution.mean * found.step == pytest.approx(known.mean, rel=1e-9)
    assert found.quantile(Fraction(9, 10)) == pytest.approx(
        known.mean + 1.2816 * known.variance**0.5, abs=2 * found.step
    )


def test_a_lone_wide_row_is_not_laid_out_unit_by_unit():
    value = chest(tree_of(only=[slot("gold", None, (1, 5_000_000), 1)])).value
    assert value.step > 1
    assert abs(value.median - 2_500_000) <= 2 * value.step


def test_the_chances_of_a_trillion_rolls_add_up():
    often = {name: [slot(called, amount=(10_000, 10_000))] for name, called in ("ab", "bc", "cd")}
    value = chest(tree_of(Mode.CHANCES, **often, d=[slot("gem", "3e-12", price=1)])).value
    assert [each.chance for each in value.distribution[:4]] == pytest.approx(stats.poisson.pmf(range(4), 3), rel=1e-9)


def test_a_jackpot_leaves_the_usual_values_exact():
    loot = [slot("coin", 10**6, (1, 100), 1), slot("jackpot", 100, price=10**12 + 1)]
    value = chest(tree_of(boss=[slot("loot", amount=(2, 2))], loot=loot)).value
    assert (value.median, value.step) == (101, None)


@pytest.mark.parametrize("seed", range(12))
def test_a_capped_sum_equals_the_plain_one(seed):
    random = np.random.default_rng(seed)
    first, second = (random.random(size) * (random.random(size) < 0.5**seed * 4) + 0.0 for size in (400, 150 + seed))
    first[5] = second[0] = 1
    first, second = Distribution(first / first.sum()), Distribution(second / second.sum())
    for other in first, second:
        plain_sum, capped = first + other, first.capped_sum(other, 300)
        assert capped.chances == pytest.approx([*plain_sum.chances[:300], plain_sum.above(299)], abs=1e-15)


def test_a_circle_is_named_in_the_order_of_its_calls():
    with pytest.raises(CircleError) as raised:
        tree_of(top=[slot("a")], a=[slot("b")], b=[slot("c")], c=[slot("a")])
    assert raised.value.tables == ["a", "b", "c", "a"]


def nested(depth):
    return {f"t{level}": [slot(f"t{level + 1}", amount=(1, 2))] for level in range(depth + 1)}


def test_tables_nest_ten_deep_and_no_deeper():
    assert chest(tree_of(**nested(10))).chosen.mean == pytest.approx(1.5**11)
    with pytest.raises(TooDeepError):
        tree_of(**nested(11))


def test_what_cannot_be_worked_out_is_refused():
    with pytest.raises(AllZeroError):
        chest(tree_of(only=[slot("gem", 0), slot("nothing", 1)]))
    with pytest.raises(TooRareError):
        chest(tree_of(Mode.CHANCES, a=[slot("b", "1e-9")], b=[slot("gem", "1e-9")]))
    with pytest.raises(TooManyRollsError):
        chest(tree_of(a=[slot("b", 1, (7 * n, 10_000 - 2 * n)) for n in range(900)], b=[slot("gem")]))


def test_the_need_that_a_refusal_names_is_accepted():
    tree = tree_of(a=[slot("b", amount=(20, 50))], b=[slot("gold", None, (1, 400_000))])
    with pytest.raises(NeedTooLargeError) as raised:
        chest(tree, need=1_000_000)
    assert chest(tree, need=raised.value.most).farm.median == 1
