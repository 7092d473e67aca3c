from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.holdem.spots.spot import MAX_SEATS, MIN_SEATS, TooManyDeadError
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Note, NumberField, Prompt, RepeatedField, SmallCountField, optional
from calculators.web.fields.repeated import at_row
from calculators.web.poker.card_fields import BoardField, CardsField
from calculators.web.poker.doubts import check_pot_holds_bet
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.range_fields import Holding, RangeField, SeatField
from calculators.web.text.codes import Code


def too_many_seats(count: int) -> str:
    return _("That makes %(count)s players, and a table seats %(most)s.") % {"count": count, "most": MAX_SEATS}


class SeatsField(RepeatedField[Holding]):
    template_name = "holdem/seats.html"
    blank_note = Note("note-p-new")

    def too_many(self, count: int) -> str:
        return too_many_seats(count)


def dead_cards() -> CardsField:
    return CardsField(_("Dead cards"), optional=True, hint=_("Seen and out of play: folded face up, say."))


class TableForm(PokerForm):
    """With the seats in `p`, and `dead` cards."""

    method = "post"
    seat_fields = ("p",)

    def explain(self, error: EngineError) -> None:
        if isinstance(error, TooManyDeadError):
            message = _(
                "With %(dead)s dead cards there aren't enough left to deal. At this table the limit is %(most)s."
            )
            self.refuse("dead", message % vars(error), code=Code.IMPOSSIBLE)
        else:
            super().explain(error)


class EquityForm(TableForm):
    p = SeatsField(SeatField(_("Hands")), MAX_SEATS)
    opponents = SmallCountField(_("More opponents, with unknown cards"), 0, MAX_SEATS - 1, default="0")
    board = BoardField(_("Board"))
    dead = dead_cards()
    pot = optional(NumberField(_("Pot with the bet")))
    call = optional(NumberField(_("To call")))

    def cross_check(self) -> None:
        seats = len(self.p) + self.opponents
        if not self.sent("p")[0].strip():
            self.add_error("p", at_row(Prompt(SeatField("").missing()), 0))
        elif seats < MIN_SEATS:
            message = _("Add an opponent: with cards, with a range, or with an unknown hand.")
            self.refuse("opponents", message, prompt=True)
        elif seats > MAX_SEATS:
            self.refuse("opponents", too_many_seats(seats), code=Code.OVER_LIMIT)
        check_pot_holds_bet(self, self.pot, self.call)


class RangeForm(PokerForm):
    method = "post"
    seat_fields = ("range",)

    range = RangeField(_("Range"))
    board = BoardField(_("Board"))
    dead = dead_cards()


class StartingHandsForm(CalculatorForm):
    opponents = SmallCountField(_("Opponents with random cards"), 1, MAX_SEATS - 1, default="1")
