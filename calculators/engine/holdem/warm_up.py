from calculators.engine.holdem.answers.equity import equity
from calculators.engine.holdem.exact.by_combo import equity_by_rival
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.playing_cards.notation import parse_cards

_ONE_OF_EACH_METHOD = [
    ("AA KK", ""),
    ("AA random random", ""),
    ("AsKs QdJd 77", ""),
    ("AA KK", "2c3d4h"),
    ("AsKs random random", "2c3d4h5s"),
    ("AsKs 22+ random random random", ""),
]


def warm_up() -> None:
    """Compile or load every kernel, and read the tables."""
    for seats, board in _ONE_OF_EACH_METHOD:
        equity([parse_range(text).range for text in seats.split()], parse_cards(board), deals=1)
    equity_by_rival(parse_cards("AsKs"), parse_range("QQ").range, parse_cards("2c3d4h"))
