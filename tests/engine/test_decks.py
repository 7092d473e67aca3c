import random
from collections import defaultdict
from fractions import Fraction as F  # noqa: N817
from itertools import combinations, product
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.engine.cards.combo import Condition, Group, Obstacle, combo
from calculators.engine.cards.mana import mana


def holds(way, taken):
    return all(
        each.least <= sum(taken[group] for group in each.groups) <= (99 if each.most is None else each.most)
        for each in way
    )


def plain_combo(deck, drawn, counts, ways):
    cards = [group for group, count in enumerate(counts) for _ in range(count)] + [None] * (deck - sum(counts))
    hands = [[hand.count(group) for group in range(len(counts))] for hand in combinations(cards, drawn)]
    return sum(any(holds(way, hand) for way in ways) for hand in hands) / len(hands)


def random_ways(rng, groups, ways, widest):
    def condition():
        count = rng.randint(0, 3)
        bounds = rng.choice([(count, None), (count, None), (count, count), (0, count)])
        return Condition(tuple(rng.sample(range(groups), rng.randint(1, min(widest, groups)))), *bounds)

    return [[condition() for _ in range(rng.randint(1, 3))] for _ in range(ways)]


@pytest.mark.parametrize("seed", range(120))
def test_combos_equal_listing_every_hand(seed):
    rng = random.Random(seed)
    counts = [rng.randint(0, 3) for _ in range(rng.randint(1, 4))]
    deck = max(sum(counts) + rng.randint(0, 3), 1)
    drawn, ways = rng.randint(0, min(deck, 5)), random_ways(rng, len(counts), rng.randint(1, 3), 3)
    found, expected = (
        combo(deck, drawn, [Group("", count) for count in counts], ways),
        plain_combo(deck, drawn, counts, ways),
    )

    assert found.chance == pytest.approx(expected, rel=1e-12, abs=0)
    assert (found.chance == 1) == (expected == 1)
    assert [way.chance for way in found.ways] == pytest.approx(
        [plain_combo(deck, drawn, counts, [way]) for way in ways]
    )
    assert found.by_drawn[-1] == pytest.approx(plain_combo(deck, len(found.by_drawn) - 1, counts, ways))
    if found.rest:
        assert found.groups[0].one_more == pytest.approx(
            plain_combo(deck, drawn, [counts[0] + 1, *counts[1:]], ways) - expected
        )


def test_a_large_combo_equals_listing_the_counts():
    counts, ways = [2] * 9, random_ways(random.Random(1), 9, 6, 5)
    takes = (
        taken for taken in product(range(3), repeat=9) if sum(taken) <= 10 and any(holds(way, taken) for way in ways)
    )
    expected = sum(prod(comb(2, each) for each in taken) * comb(42, 10 - sum(taken)) for taken in takes) / comb(60, 10)

    assert combo(60, 10, [Group("", count) for count in counts], ways).chance == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("deck", "way", "obstacle"),
    [
        (40, [Condition((0,), 4, None)], Obstacle.TOO_FEW_COPIES),
        (40, [Condition((0,), 3, None), Condition((1,), 3, None)], Obstacle.TOO_FEW_DRAWN),
        (40, [Condition((0,), 2, None), Condition((0, 1), 0, 1)], Obstacle.CONTRADICTION),
        (7, [Condition((0,), 0, 0)], Obstacle.TOO_FEW_OTHERS),
    ],
)
def test_an_impossible_way_has_its_reason(deck, way, obstacle):
    found = combo(deck, 5, [Group("a", 3), Group("b", 3)], [way])

    assert (found.chance, found.ways[0].obstacle) == (0, obstacle)


def deals(piles, cards):
    for good, other in product(range(cards + 1), repeat=2):
        if good + other <= cards:
            hand = (good, other, cards - good - other)
            if ways := prod(map(comb, piles, hand)):
                yield hand, F(ways, comb(sum(piles), cards))


def plain_mana(deck, lands, sources, need, turn, commander):
    """Hand by hand, putting cards back one at a time."""
    piles, outcomes, reached = (sources, lands - sources, deck - lands), defaultdict(F), F(1)
    for size, fewest, most in [(7, 3, 5)] * commander + [(7, 2, 5), (6, 2, 4), (5, 2, 4), (4, 0, 4)]:
        again = 0
        for hand, chance in deals(piles, 7):
            good, other, spells = hand
            for _ in range(7 - size):
                if spells > size - 3:
                    spells -= 1
                else:
                    good, other = (good, other - 1) if other else (good - 1, 0)
            if not fewest <= good + other <= most:
                again += chance
                continue
            for (more_good, more_other, _), then in deals(
                [a - b for a, b in zip(piles, hand, strict=True)], turn - (not commander)
            ):
                outcomes[good + other + more_good + more_other >= turn, good + more_good >= need] += (
                    reached * chance * then
                )
        reached *= again
    return outcomes[True, True], outcomes[True, True] + outcomes[True, False]


@settings(max_examples=25)
@given(st.sampled_from([20, 40, 60, 98, 99, 100]), st.data())
def test_mana_equals_playing_out_every_hand(deck, data):
    lands, turn = data.draw(st.integers(0, deck)), data.draw(st.integers(1, 5))
    sources, need = data.draw(st.integers(0, lands)), data.draw(st.integers(0, 5))
    chosen = data.draw(st.sampled_from([None, True, False]))
    found = mana(deck, lands, sources, need, turn, chosen)
    both, enough = plain_mana(deck, lands, sources, need, turn, 98 <= deck <= 100 if chosen is None else chosen)

    assert (found.on_curve, found.land_drops[turn - 1], found.chance) == (
        both,
        enough,
        both / enough if enough else None,
    )
