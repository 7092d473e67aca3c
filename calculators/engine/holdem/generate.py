"""Rebuild the tables in `data`: python -m calculators.engine.holdem.generate [holdem | short-deck].

Hold'em's take about 40 minutes, and the short deck's a few seconds. With no argument, both are rebuilt.
"""

import sys
from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, COMBOS
from calculators.engine.holdem.evaluator import NO_SUIT, TABLES, Boards, read_boards, tables_for
from calculators.engine.holdem.exact.known_hands import count_boards
from calculators.engine.holdem.exact.preflop import MODELS
from calculators.engine.holdem.exact.random_hands import count_random_hands
from calculators.engine.holdem.exact.scenes import make_scenes, settle_scenes
from calculators.engine.holdem.ranges.model import RANDOM, Range, every_hand
from calculators.engine.holdem.ranges.starting_hands import DATA, EXACT_OPPONENTS, RANKING_OPPONENTS, SIMULATED_DEALS
from calculators.engine.holdem.sampling.simulation import simulate
from calculators.engine.holdem.spots.spot import MAX_SEATS, make_spot
from calculators.engine.playing_cards.deck import cards_outside, mask_of
from calculators.engine.playing_cards.ranking import SHORT_DECK, STANDARD, Rules
from calculators.engine.winners import SPLIT, equity_of


def heads_up_entry(combo: int, rival: int) -> Floats:
    if COMBO_MASKS[combo] & COMBO_MASKS[rival]:
        return np.zeros(12)
    wins, kinds = count_boards(TABLES, np.array([combo, rival]), int(COMBO_MASKS[combo] | COMBO_MASKS[rival]))
    return np.array([wins[0b01], wins[0b11], *kinds])


def against_random_entry(combo: int, opponents: int) -> tuple[Floats, float]:
    """The chances of the hand and of an opponent, and the margin."""
    if opponents <= EXACT_OPPONENTS:
        columns, margin = _count_against_random(combo, opponents), 0.0
    else:
        tally = simulate(make_spot([Range.of_hand(COMBOS[combo]), *[RANDOM] * opponents]), SIMULATED_DEALS)
        columns, margin = tally.seats, tally.margin or 0.0
    return columns[:2] / columns[0, :SPLIT].sum(), margin


def short_deck_entry(combo: int) -> float:
    """The exact equity that ranks the hand, or 0 if the deck lacks it."""
    if not every_hand(SHORT_DECK).weights[combo]:
        return 0.0
    return float(equity_of(_count_against_random(combo, RANKING_OPPONENTS, SHORT_DECK))[0])


@cache
def _every_board(unseen: int) -> Ints:
    places = np.fromiter(chain.from_iterable(combinations(range(unseen), 5)), np.uint8)
    return np.ascontiguousarray(places.reshape(-1, 5).T)


def _count_against_random(combo: int, opponents: int, rules: Rules = STANDARD) -> Floats:
    """Boards differ only by their ranks, the ranks in their flush suit, and which hole cards have that suit."""
    tables, absent = tables_for(rules), mask_of(rules.absent)
    unseen = np.array(cards_outside(int(COMBO_MASKS[combo]) | absent), np.uint8)
    cards = unseen[_every_board(len(unseen))]
    rows, suits, suited = read_boards(TABLES.grow, cards)
    hole_bits = TABLES.bits_of[: NO_SUIT + 1, combo][suits]
    keys = rows.astype(np.int64) << 26 | suited.astype(np.int64) << 13 | hole_bits
    _, models, copies = np.unique(keys, return_index=True, return_counts=True)
    boards = Boards(rows[models], suits[models], suited[models])
    masks = (1 << cards[:, models].astype(np.int64)).sum(axis=0) | absent
    scenes = make_scenes(tables, boards, masks, np.array([[combo]]), COMBO_MASKS[[combo]], np.array([0]))
    outcomes = count_random_hands(tables, boards, scenes, opponents)
    return np.tensordot(
        copies, settle_scenes(scenes, outcomes, np.arange(opponents) + 1, len(copies), opponents + 1), 1
    )


def _write_holdem() -> None:
    boards = np.array([[heads_up_entry(model, rival) for rival in range(len(COMBOS))] for model in MODELS], np.int32)
    np.savez_compressed(DATA / "heads_up.npz", boards=boards.transpose(2, 0, 1).copy())  # compresses best by column
    entries = [[against_random_entry(model, opponents) for model in MODELS] for opponents in range(1, MAX_SEATS)]
    np.savez_compressed(
        DATA / "against_random.npz",
        chances=np.array([[chances for chances, _ in row] for row in entries]),
        margins=np.array([[margin for _, margin in row] for row in entries]),
    )


def _write_short_deck() -> None:
    np.savez_compressed(DATA / "short_deck.npz", equities=np.array([short_deck_entry(model) for model in MODELS]))


_WRITERS = {"holdem": _write_holdem, "short-deck": _write_short_deck}


def main(games: Sequence[str] = ()) -> None:
    if not set(games) <= set(_WRITERS):
        sys.exit(__doc__)
    DATA.mkdir(exist_ok=True)
    for game in games or _WRITERS:
        _WRITERS[game]()


if __name__ == "__main__":
    main(sys.argv[1:])
