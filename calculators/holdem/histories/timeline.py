"""The hand as the page lists it: streets of rows, with the hero's decisions among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculators.engine.holdem.answers.replay import Decision, Played, Replay, Round
from calculators.engine.holdem.played.record import Move, Record
from calculators.holdem.histories.onward import Moment
from calculators.web.text.doubts import Text

MOVES = {
    Move.ANTE: pgettext_lazy("a move", "ante"),
    Move.DEAD_BLIND: pgettext_lazy("a move", "dead blind"),
    Move.SMALL_BLIND: pgettext_lazy("a move", "small blind"),
    Move.BIG_BLIND: pgettext_lazy("a move", "big blind"),
    Move.STRADDLE: pgettext_lazy("a move", "straddle"),
    Move.FOLD: pgettext_lazy("a move", "fold"),
    Move.CHECK: pgettext_lazy("a move", "check"),
    Move.CALL: pgettext_lazy("a move", "call"),
    Move.BET: pgettext_lazy("a move", "bet"),
    Move.RAISE: pgettext_lazy("a move", "raise to"),
    Move.RETURN: pgettext_lazy("a move", "takes back"),
}


@dataclass(frozen=True)
class Row:
    who: Text
    played: Played
    move: Text
    big_blinds: Fraction
    moment: Moment | None = None


def timeline(record: Record, replay: Replay) -> list[tuple[Round, Fraction, list[Row]]]:
    """Each street with its pot in big blinds. An ante that all pay takes one row."""
    decisions = {decision.step: decision for decision in replay.decisions}
    places = iter(range(len(replay.steps)))
    return [
        (
            each,
            each.pot / replay.big_blind,
            _antes_together(list(_rows(record, replay, each, places, decisions)), replay),
        )
        for each in replay.streets
    ]


def _rows(
    record: Record, replay: Replay, street: Round, places: Iterator[int], decisions: dict[int, Decision]
) -> Iterator[Row]:
    for played, place in zip(street.actions, places, strict=False):
        moment = Moment(record, replay, decisions[place]) if place in decisions else None
        yield Row(played.position, played, MOVES[played.action], played.amount / replay.big_blind, moment)


def _antes_together(rows: list[Row], replay: Replay) -> list[Row]:
    antes = [row for row in rows if row.played.action is Move.ANTE]
    if len(antes) != len(replay.players) or len({(row.played.amount, row.played.all_in) for row in antes}) > 1:
        return rows
    first = antes[0]
    return [Row(_("All"), first.played, first.move, first.big_blinds), *(row for row in rows if row not in antes)]
