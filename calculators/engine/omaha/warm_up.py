from calculators.engine.omaha.equity import equity
from calculators.engine.omaha.notation import parse_seat
from calculators.engine.playing_cards.notation import parse_cards


def _answer(seats: str, board: str = "") -> None:
    equity([parse_seat(text) for text in seats.split()], parse_cards(board), has_low=True, deals=1)


def _simulations() -> None:
    _answer("AA** KKQJds random")


def _counts() -> None:
    _answer("AsAdKsKd 9h8h7c6c")
    _answer("AsAdKsKd QQ**", "2c3d4h5s")


STEPS = (_simulations, _counts)  # they share few kernels


def warm_up() -> None:
    """Compile or load every kernel, and build the tables."""
    for step in STEPS:
        step()
