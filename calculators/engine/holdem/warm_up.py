from calculators.engine.holdem.answers.equity import equity
from calculators.engine.holdem.answers.versus import versus
from calculators.engine.holdem.exact.by_combo import equity_by_rival
from calculators.engine.holdem.exact.nested_pots import count_nested
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.playing_cards.notation import parse_cards


def _answer(seats: str, board: str = "", dead: str = "") -> None:
    equity([parse_range(text).range for text in seats.split()], parse_cards(board), parse_cards(dead), deals=1)


def _simulations() -> None:
    _answer("AsKs 22+ random random random")
    _answer("22+ 22+ 22+")


def _from_the_flop_on() -> None:
    _answer("AA KK", "2c3d4h")
    _answer("66+ 66+ 66+", "2c3d4h")
    _answer("AsKs random random", "2c3d4h5s")
    equity_by_rival(parse_cards("AsKs"), parse_range("QQ").range, parse_cards("2c3d4h"))


def _known_hands() -> None:
    _answer("AsKs QdJd 77")
    count_nested(make_spot([parse_range(text).range for text in ("AA", "KK", "QQ")], parse_cards("2c3d4h5s")), [2])


def _two_ranges() -> None:
    _answer("AA KK")
    _answer("AA random random")
    _answer("AK QJ", dead="As2c")


def _combo_by_combo() -> None:
    ranges = [parse_range(text).range for text in ("AA", "KK")]
    for board in "", "2c3d4h":
        versus(ranges, [{}, {}], parse_cards(board))


STEPS = (_simulations, _from_the_flop_on, _two_ranges, _known_hands, _combo_by_combo)  # they share few kernels


def warm_up() -> None:
    """Compile or load every kernel, and read the tables."""
    for step in STEPS:
        step()
