import random
from fractions import Fraction
from itertools import permutations

import pytest

from calculators.engine.poker.deal import deal


def plain_icm(stacks, prizes):
    equities = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for player in order:
            chance, chips = chance * stacks[player] / chips, chips - stacks[player]
        for player, prize in zip(order, prizes, strict=True):
            equities[player] += chance * prize
    return equities


@pytest.mark.parametrize("seed", range(20))
def test_shares_add_up_and_the_largest_remainders_are_rounded_up(seed):
    rng = random.Random(seed)
    players, step = rng.randint(2, 5), Fraction(rng.choice(["0.01", "1", "7", "50"]))
    stacks = [Fraction(rng.randint(1, 9000)) for _ in range(players)]
    prizes = sorted((Fraction(rng.randint(10**4, 10**6), 100) for _ in range(players)), reverse=True)
    reserve = (prizes[0] - prizes[1]) // 2
    pool, result = sum(prizes) - reserve, deal(stacks, prizes, Fraction(reserve), step)
    by_icm = plain_icm(stacks, [prizes[0] - reserve, *prizes[1:]])
    by_chips = [prizes[-1] + stack / sum(stacks) * (pool - players * prizes[-1]) for stack in stacks]

    for shown, exact in (result.icm, by_icm), (result.chip_chop, by_chips):
        by_remainder = sorted(
            (true % step, paid - true // step * step) for paid, true in zip(shown, exact, strict=True)
        )
        added = [extra for _remainder, extra in by_remainder]
        assert sum(shown) == pool
        assert 0 <= added[0] <= added[-1] <= step
        assert added == sorted(added)
        assert sum(bool(each % step) for each in shown) == bool(pool % step)


def test_of_equal_stacks_the_earlier_get_the_spare_steps():
    result = deal([Fraction(5)] * 7, [Fraction(50), Fraction(30), Fraction(20)], Fraction(0), Fraction(1))

    assert result.icm == result.chip_chop == [15, 15, 14, 14, 14, 14, 14]
