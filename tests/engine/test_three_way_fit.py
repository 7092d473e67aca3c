"""The fitted table of three-way showdowns, and the count behind it, against real deals and a second evaluator."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from numba import njit

from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.ranges.model import CELL_COMBOS, CELL_SIZES, HAND_NAMES
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.shove.counting import chances_around
from calculators.engine.shove.endings import orders
from calculators.engine.shove.showdowns import FINISHES, TIES, ThreeWay, three_way
from tests.engine.plain_shove import CARD_BITS, strength

DEALS = 500_000
STANDARD_ERRORS = 4
COMBO_BITS = CARD_BITS[np.array(COMBOS)].sum(axis=1)
WINNERS = (orders(3) == orders(3).max(axis=1, keepdims=True)).T
POT_SHARES = WINNERS / WINNERS.sum(axis=0)  # [player, order]

# A hand and two ranges, with the error that the fit itself is allowed in the equity.
SHOWDOWNS = [
    *[((hand, "QQ+,AK", "TT+,AQ+"), 0.008) for hand in ("AA", "JJ", "AKo", "A5s", "76s", "72o")],
    *[((hand, "10%", "20%"), 0.002) for hand in ("KK", "44", "AJo", "KQs", "T8o")],
    *[((hand, "40%", "random"), 0.001) for hand in ("99", "A2o", "J7s", "32o")],
]
# A single order is fitted less well, and worst where all three players often hold the same two ranks.
ORDER_ERROR = 0.008
WORSE_ORDER_ERRORS = {("AKo", "QQ+,AK", "TT+,AQ+"): 0.05}


@njit
def _signs(first, second, third):
    """Where a finish is counted: by the sign of the difference in each pair of hands."""
    return np.sign(first - second) + 1, np.sign(second - third) + 1, np.sign(first - third) + 1


@njit
def _play(hands, random):
    counts = np.zeros((3, 3, 3))
    for first, second, third in hands:
        if first & second or first & third or second & third:
            continue
        board, drawn = 0, 0
        while drawn < 5:
            card = CARD_BITS[int(52 * random.random())]
            if not card & (board | first | second | third):
                board, drawn = board | card, drawn + 1
        counts[_signs(strength(first | board), strength(second | board), strength(third | board))] += 1
    return counts


@njit
def _play_every_board(first, second, third, boards):
    counts = np.zeros((3, 3, 3))
    for board in boards:
        if not board & (first | second | third):
            counts[_signs(strength(first | board), strength(second | board), strength(third | board))] += 1
    return counts


def range_of(text):
    return parse_range(text).range


@cache
def dealt(texts):
    """[order] -> how often it came. Hands that share a card are not played."""
    random = np.random.default_rng(1)
    hands = np.stack([random.choice(COMBO_BITS[range_of(text).held], DEALS) for text in texts], axis=1)
    counts = _play(hands, random)
    return np.array([counts[_signs(*order)] for order in orders(3)])


def fitted(texts):
    ranges = np.array([[range_of(text).by_cell for text in texts]], np.float32)
    return ThreeWay(POT_SHARES[None].astype(np.float32)).outlook(ranges)


def noise(variance, deals):
    return STANDARD_ERRORS * np.sqrt(variance / deals)


@pytest.mark.parametrize(("texts", "allowed"), SHOWDOWNS, ids=str)
def test_a_hands_equity_against_two_ranges_is_that_of_real_deals(texts, allowed):
    counts, shares = dealt(texts), POT_SHARES[0]
    equity = np.average(shares, weights=counts)
    variance = np.average((shares - equity) ** 2, weights=counts)

    from_fit = fitted(texts).by_hand[0, 0, HAND_NAMES.index(texts[0])]

    assert from_fit == pytest.approx(equity, abs=allowed + noise(variance, counts.sum()))


@pytest.mark.parametrize("texts", [texts for texts, _ in SHOWDOWNS], ids=str)
def test_each_of_the_thirteen_orders_comes_as_often_as_in_real_deals(texts):
    counts, allowed = dealt(texts), WORSE_ORDER_ERRORS.get(texts, ORDER_ERROR)
    chances = counts / counts.sum()

    errors = abs(fitted(texts).chances[0] - chances)

    np.testing.assert_array_less(errors, allowed + noise(chances * (1 - chances), counts.sum()))


@pytest.mark.parametrize("texts", [texts for texts, _ in SHOWDOWNS], ids=str)
def test_the_weights_add_up_to_the_chance_that_the_hands_share_no_card(texts):
    fit = three_way()
    shares = np.array([range_of(text).by_cell / range_of(text).combos for text in texts])
    placed = (shares @ fit.places).reshape(3, 3, -1)

    weight = sum(fit.ties.sum(axis=0) @ placed[finish, range(3)].prod(axis=0) for finish in FINISHES)

    assert weight == pytest.approx(dealt(texts).sum() / DEALS, abs=0.02)


@cache
def every_board():
    return np.fromiter(map(sum, combinations(CARD_BITS.tolist(), 5)), np.int64)


@pytest.mark.slow
@pytest.mark.parametrize("names", [("A5s", "A4s", "54s"), ("55", "A4s", "A4o")], ids=str)
def test_the_generator_counts_what_every_board_gives(names):
    first, second, third = cells = [HAND_NAMES.index(name) for name in names]
    own = COMBO_BITS[CELL_COMBOS[second][0]]  # the cell's other combos differ only in the names of suits
    rivals = product(COMBO_BITS[CELL_COMBOS[first]], COMBO_BITS[CELL_COMBOS[third]])
    deals = [(ahead, own, behind) for ahead, behind in rivals if (ahead | own | behind).bit_count() == 6]
    counts = sum(_play_every_board(*hands, every_board()) for hands in deals)
    can_be_dealt = len(deals) / CELL_SIZES[cells[::2]].prod()

    expected = [can_be_dealt * counts[_signs(*tie)] / counts.sum() for tie in TIES]

    assert chances_around(second)[:, first, third] == pytest.approx(expected, rel=1e-12)
