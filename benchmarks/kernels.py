"""The poker engines beside poker-equity: text in, equities out, one thread each, no result cache.

Our simulated deals are not independent: Omaha plays each deal of the hands on up to four runouts. So both margins are
shown, and where ours is the wider, the ratio is cut by the extra deals that would make up for it.
"""

from collections.abc import Callable
from functools import partial
from math import sqrt
from statistics import median
from typing import NamedTuple

import poker_equity

from benchmarks.cases import R1, R2
from benchmarks.measure import heading, ms, row, seconds
from calculators.engine.holdem.answers.equity import Equity, equity, summarise
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.holdem.sampling.simulation import DEALS, simulate
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.holdem.warm_up import warm_up
from calculators.engine.margins import Z_95
from calculators.engine.omaha import equity as omaha
from calculators.engine.omaha.notation import parse_seat
from calculators.engine.omaha.warm_up import warm_up as warm_up_omaha
from calculators.engine.playing_cards.notation import parse_cards

ROUNDS, OWN_RUNS, MILLION = 5, 25, 1_000_000


class Game(NamedTuple):
    name: str  # this and the next are as poker-equity spells them
    any_hand: str
    own: Callable[[list[str], str], Equity]


def own_holdem(seats: list[str], board: str) -> Equity:
    """A hand against random ones is simulated here, although the site has it in a table."""
    ranges, cards = [parse_range(text).range for text in seats], parse_cards(board)
    return summarise(simulate(make_spot(ranges, cards), DEALS)) if "random" in seats else equity(ranges, cards)


def own_omaha(seats: list[str], board: str) -> Equity:
    return omaha.equity([parse_seat(text) for text in seats], parse_cards(board), deals=MILLION)


HOLDEM = Game("holdem", "**", own_holdem)
OMAHA, OMAHA_FIVE = Game("omaha", "****", own_omaha), Game("omaha_five", "*****", own_omaha)
CASES = [
    ("AsKs, QdJd, 7c7h, preflop", HOLDEM, ["AsKs", "QdJd", "7c7h"], "", 150),
    ("R1, R2 on QsJs2d", HOLDEM, [R1, R2], "QsJs2d", 1000),
    ("AsKs, five random, a million deals", HOLDEM, ["AsKs", *["random"] * 5], "", 20),
    ("Omaha: AsAdKsKd, 9h8h7c6c, preflop", OMAHA, ["AsAdKsKd", "9h8h7c6c"], "", 100),
    ("Omaha: three five-card hands, preflop", OMAHA_FIVE, ["AsAdKsKd2c", "9h8h7c6c5d", "QsQhJdTc3h"], "", 100),
    ("Omaha: AsAdKsKd, five random, a million deals", OMAHA, ["AsAdKsKd", *["random"] * 5], "", 10),
]


def peer(game: Game, seats: list[str], board: str) -> tuple[float, float]:
    """The first seat's equity, and the widest 95% margin of any seat's, which is 0 if it is exact."""
    if "random" not in seats:
        return float(poker_equity.exact_from_text(game.name, seats, board)["players"][0]["equity"]), 0
    hands = [text.replace("random", game.any_hand) for text in seats]
    found = poker_equity.chunk_from_text(game.name, hands, board, samples=MILLION, threads=1)
    sums = zip(found["share_sum"], found["share_square_sum"], strict=True)
    variance = max(squares / MILLION - (shares / MILLION) ** 2 for shares, squares in sums)
    return float(found["players"][0]["equity"]), Z_95 * sqrt(variance / MILLION)


def median_times(game: Game, seats: list[str], board: str) -> tuple[float, float]:
    """Theirs and ours, taken in turns, so that a change in the machine's speed touches both."""
    theirs, ours = [], []
    for _ in range(ROUNDS):
        theirs.append(seconds(partial(peer, game, seats, board)))
        ours += [seconds(partial(game.own, seats, board)) for _ in range(OWN_RUNS)]
    return median(theirs), median(ours)


def run() -> None:
    warm_up()
    warm_up_omaha()
    heading("Case", "poker-equity", "Rasklad", "Ratio", "Target", "Their margin, and ours", "Equities differ by")
    for name, game, seats, board, target in CASES:
        found, (their_equity, their_margin) = game.own(seats, board), peer(game, seats, board)
        theirs, ours = median_times(game, seats, board)
        ratio, margins = theirs / ours, "exact"
        if found.margin:
            ratio *= min(their_margin / found.margin, 1) ** 2
            margins = f"±{100 * their_margin:.3f}, ±{100 * found.margin:.3f}"
        difference = abs(found.players[0].equity - their_equity)
        row(name, ms(theirs), ms(ours), f"{ratio:,.0f}×", f"{target:,}×", margins, f"{difference:.0e}")
