from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from calculators.engine.cards import mulligans
from calculators.engine.cards.combo import Condition, Group, combo
from calculators.engine.cards.prizes import DoesNotFitError, prizes


def meets(cards, ways):
    def holds(condition):
        held = sum(card in condition.groups for card in cards)
        return condition.least <= held and (condition.most is None or held <= condition.most)

    return any(all(map(holds, way)) for way in ways)


def plain_chance_to_keep(cards, drawn, staying, ways):
    hands = Counter(combinations(cards, drawn))
    kept = (n for hand, n in hands.items() if staying >= 0 and any(meets(c, ways) for c in combinations(hand, staying)))
    return sum(kept) / hands.total()


@pytest.mark.parametrize("seed", range(150))
def test_mulligans_equal_trying_every_card_to_put_back(seed):
    random = Random(seed)
    counts = [random.randint(0, 3) for _ in range(random.randint(1, 4))]
    cards = [group for group, count in enumerate(counts) for _ in range(count)] + [-1] * random.randint(seed % 2, 3)
    drawn, taken, free = random.randint(0, min(len(cards), 6)), random.randint(1, 4), random.randint(0, 2)

    def condition():
        groups, amount = random.sample(range(len(counts)), random.randint(1, len(counts))), random.randint(0, 2)
        return Condition(tuple(groups), *random.choice([(amount, None), (amount, amount), (0, amount)]))

    ways = [[condition() for _ in range(random.randint(1, 3))] for _ in range(random.randint(1, 3))]
    found = combo(len(cards), drawn, [Group(str(n), count) for n, count in enumerate(counts)], ways, taken, free)

    none_yet = 1
    for number, attempt in enumerate(found.attempts):
        chance = plain_chance_to_keep(cards, drawn, drawn - max(number - free, 0), ways)
        none_yet *= 1 - chance
        assert (attempt.chance, attempt.so_far) == pytest.approx((chance, 1 - none_yet))
    assert (len(found.attempts), found.with_mulligans) == (taken + 1, pytest.approx(1 - none_yet))


def test_with_no_mulligans_the_chance_is_the_first_hands():
    found = combo(60, 7, [Group("A", 4)], [[Condition((0,), 1, None)]])
    assert found.with_mulligans == found.chance == pytest.approx(0.3994996)


def test_too_much_work_for_mulligans_is_refused(monkeypatch):
    monkeypatch.setattr(mulligans, "MOST_MOVES", 10)
    with pytest.raises(mulligans.TooIntricateForMulligansError):
        combo(60, 7, [Group("A", 4)], [[Condition((0,), 1, None)]], 1)


def test_a_card_at_the_limit_is_not_advised():
    rare, common = Group("rare", 4), Group("common", 20)
    ways = [[Condition((0,), 1, None), Condition((1,), 1, None)]]
    assert combo(60, 7, [rare, common], ways).best_addition.name == "rare"
    assert combo(60, 7, [rare, common], ways, at_limit=[rare]).best_addition.name == "common"


@pytest.mark.parametrize(
    ("basics", "copies", "is_basic", "size"),
    [(1, 1, True, 3), (3, 2, True, 3), (2, 4, False, 2), (5, 7, False, 4), (12, 3, True, 5), (2, 0, False, 3)],
)
def test_prizes_equal_dealing_the_hand_first(basics, copies, is_basic, size):
    deck = set(range(12))
    wanted = set(range(copies)) if is_basic else set(range(basics, basics + copies))
    hands = list(combinations(deck, 7))
    kept = [hand for hand in hands if min(hand) < basics]
    prized = Counter(len(wanted & set(six)) for hand in kept for six in combinations(deck - set(hand), size))

    found = prizes(12, basics, copies, is_basic, size)

    assert found.mulligan == 1 - Fraction(len(kept), len(hands))
    assert found.prized == [Fraction(prized[count], prized.total()) for count in range(min(copies, size) + 1)]
    assert found.all_copies == Fraction(prized[copies], prized.total())


@pytest.mark.parametrize(("basics", "is_basic", "room"), [(3, True, 3), (58, False, 2)])
def test_copies_must_fit_among_their_kind(basics, is_basic, room):
    with pytest.raises(DoesNotFitError) as refusal:
        prizes(60, basics, 4, is_basic)
    assert refusal.value.room == room
