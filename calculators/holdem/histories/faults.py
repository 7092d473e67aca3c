"""Why a hand is refused. A message names the line and the position, and never quotes the text."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.played.audit import Flaw, FlawedRecordError
from calculators.engine.holdem.played.record import Record
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Text
from calculators.web.text.formats import number
from calculators.web.text.reading import refusal

FLAWS = {
    Flaw.OUT_OF_HAND: _("%(who)s acts, but has folded, is all-in or is alone in the hand."),
    Flaw.OVER_STACK: _("%(who)s puts in %(stated)s, but has only %(expected)s."),
    Flaw.WRONG_CALL: _("%(who)s calls %(stated)s, but the bets above make the call %(expected)s."),
    Flaw.BET_IGNORED: _("%(who)s has a bet of %(expected)s to answer, and so can neither check nor bet."),
    Flaw.LOW_RAISE: _("%(who)s raises to %(stated)s, but the bet is already %(expected)s."),
    Flaw.UNANSWERED: _("the betting is over, but %(who)s has not answered a bet of %(expected)s. A line is missing."),
    Flaw.WRONG_RETURN: _("%(who)s gets back %(stated)s, but the uncalled part of the bet is %(expected)s."),
    Flaw.WRONG_TOTAL: _("the total pot is given as %(stated)s, but the bets add up to %(expected)s."),
    Flaw.WRONG_PAYOUT: _("the total pot is %(stated)s, but the winnings and the rake add up to %(expected)s."),
    Flaw.FOLDED_WINNER: _("the pot goes to %(who)s, who has folded."),
    Flaw.SHORT_BOARD: _("the hand reaches a showdown, but its board is not complete."),
}


def at_line(line: int, cause: Text, code: Code = Code.UNREADABLE) -> ValidationError:
    return refusal(_("Line %(line)s: %(cause)s") % {"line": line, "cause": cause}, code)


def flaw_fault(error: FlawedRecordError, record: Record, unread: Sequence[int]) -> ValidationError:
    facts = {"stated": number(error.stated), "expected": number(error.expected)}
    cause = FLAWS[error.flaw] % (facts | {"who": record.seats[error.seat].position})
    if earlier := [line for line in unread if line < error.line]:
        cause += " " + _("The cause may be line %s, which was not understood.") % earlier[0]
    return at_line(error.line, cause, Code.CONFLICT)
