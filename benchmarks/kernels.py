"""The hold'em engine beside poker-equity: text in, equities out, one thread each, no result cache."""

from functools import partial
from statistics import median

import poker_equity

from benchmarks.cases import R1, R2
from benchmarks.measure import heading, ms, row, seconds
from calculators.engine.holdem.answers.equity import equity, summarise
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.holdem.sampling.simulation import DEALS, simulate
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.holdem.warm_up import warm_up
from calculators.engine.playing_cards.notation import parse_cards

ROUNDS, OWN_RUNS = 5, 25
CASES = [
    ("AsKs, QdJd, 7c7h, preflop", ["AsKs", "QdJd", "7c7h"], "", 150),
    ("R1, R2 on QsJs2d", [R1, R2], "QsJs2d", 1000),
    ("AsKs, five random, a million deals", ["AsKs", *["random"] * 5], "", 20),
]


def own(seats: list[str], board: str) -> float:
    """A hand against random ones is simulated here, although the site has it in a table."""
    ranges, cards = [parse_range(text).range for text in seats], parse_cards(board)
    found = summarise(simulate(make_spot(ranges, cards), DEALS)) if "random" in seats else equity(ranges, cards)
    return found.players[0].equity


def peer(seats: list[str], board: str) -> float:
    if "random" in seats:
        hands = [text.replace("random", "**") for text in seats]
        found = poker_equity.chunk_from_text("holdem", hands, board, samples=1_000_000, threads=1)
    else:
        found = poker_equity.exact_from_text("holdem", seats, board)
    return float(found["players"][0]["equity"])


def run() -> None:
    warm_up()
    heading("Case", "poker-equity", "Rasklad", "Ratio", "Target", "Equities differ by")
    for name, seats, board, target in CASES:
        difference = abs(own(seats, board) - peer(seats, board))
        theirs, ours = [], []
        for _ in range(ROUNDS):  # in turns, so that a change in the machine's speed touches both
            theirs.append(seconds(partial(peer, seats, board)))
            ours += [seconds(partial(own, seats, board)) for _ in range(OWN_RUNS)]
        ratio = median(theirs) / median(ours)
        row(name, ms(median(theirs)), ms(median(ours)), f"{ratio:,.0f}×", f"{target:,}×", f"{difference:.0e}")
