from decimal import Decimal
from fractions import Fraction
from typing import Any, cast

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.spots.spot import MAX_SEATS, MIN_SEATS
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.playing_cards.ranking import Rules
from calculators.holdem.filters import FilteredForm, FilterField
from calculators.holdem.omaha_offer import offer_omaha
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Note, NumberField, Prompt, RepeatedField, SmallCountField, optional
from calculators.web.fields.base import Value
from calculators.web.fields.repeated import at_row
from calculators.web.poker.bets import BetField, OfPot, settle_call
from calculators.web.poker.card_fields import BoardField, CardsField
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.range_fields import Holding, RangeField, SeatField
from calculators.web.text.codes import Code


def too_many_seats(count: int, most: int = MAX_SEATS) -> str:
    return _("That makes %(count)s players, and a table seats %(most)s.") % {"count": count, "most": most}


class SeatsField(RepeatedField[Value]):
    template_name = "holdem/seats.html"
    blank_note = Note("note-p-new")

    def too_many(self, count: int) -> str:
        return too_many_seats(count, self.most)

    def in_words(self, value: tuple[Any, ...]) -> str:
        said = list(map(self.child.in_words, value))
        own, *others = (f"({each})" if "," in each and len(said) > 2 else each for each in said)
        both = " {} ".format(_("and"))
        return str(_("%(own)s against %(others)s")) % {"own": own, "others": both.join(others)} if others else own


def dead_cards() -> CardsField:
    return CardsField(_("Dead cards"), optional=True, hint=_("Seen and out of play: folded face up, say."))


class TableForm(PokerForm):
    """With the seats in `p`."""

    method = "post"
    seat_fields = ("p",)


def unknown_opponents(seats: int) -> SmallCountField:
    return SmallCountField(_("More opponents, with unknown cards"), 0, seats - 1, default="0")


class GameForm(TableForm):
    """The equity page's form in any game."""

    p = SeatsField[Any](SeatField(_("Hands")), MAX_SEATS)  # a game may read its seats otherwise
    opponents = unknown_opponents(MAX_SEATS)
    board = BoardField(_("Board"))
    dead = dead_cards()
    pot = optional(NumberField(_("Pot with the bet")))
    call = optional(BetField(_("To call")))

    no_opponent = _("Add an opponent: with cards, with a range, or with an unknown hand.")

    @property
    def rules(self) -> Rules:
        return self.deck_rules

    def cross_check(self) -> None:
        if not self.sent("p")[0].strip():
            self.add_error("p", at_row(Prompt(cast(SeatsField, self.fields["p"]).child.missing()), 0))
        elif (seats := len(self.p) + self.opponents) < MIN_SEATS:
            self.refuse("opponents", self.no_opponent, prompt=True)
        else:
            self.check_seats(seats)
        settle_call(self, self.pot, self.call)

    def check_seats(self, count: int) -> None:
        if count > MAX_SEATS:
            self.refuse("opponents", too_many_seats(count), code=Code.OVER_LIMIT)


class EquityForm(GameForm):
    from_example: tuple[str, ...] = ()  # the fields that the visitor didn't fill in

    def choose_inputs(self) -> None:
        offer_omaha(self, self.from_example)


class RangeBox(RangeField):
    """For a page where a range is the subject, and may be long."""

    is_boxed = True

    def cards_in(self, value: Holding) -> Cards:
        return value.range.hand or ()


class RangeForm(FilteredForm):
    seat_fields = ("range",)

    range = RangeBox(_("Range"))
    board = BoardField(_("Board"))
    dead = dead_cards()
    flop = FilterField(_("Filter on the flop"))
    turn = FilterField(_("Filter on the turn"))
    river = FilterField(_("Filter on the river"))


class SizingField(BetField):
    """Here a bare 2/3 is a part of the pot too, and a link keeps it so."""

    inputmode = "text"

    def read(self, text: str) -> Fraction:
        value = super().read(text)
        return OfPot(value) if "/" in text else value

    def write(self, value: int | Fraction) -> str:
        if isinstance(value, OfPot):
            return f"{value.numerator}/{value.denominator}"
        return f"{Decimal(value.numerator) / value.denominator:f}"

    def accepts(self) -> str:
        return f"{super().accepts()} " + str(_("A fraction or a percentage is a part of the pot."))

    def in_words(self, value: int | Fraction) -> str:
        return self.reading(value, "") if isinstance(value, OfPot) else super().in_words(value)


class VersusForm(FilteredForm):
    seat_fields = ("a", "b")
    prefixes = ("a_", "b_")

    a = RangeBox(_("Your range or hand"))
    b = RangeBox(_("The opponent's range"))
    board = BoardField(_("Board"))
    dead = dead_cards()
    a_flop = FilterField(_("Your filter on the flop"))
    a_turn = FilterField(_("Your filter on the turn"))
    a_river = FilterField(_("Your filter on the river"))
    b_flop = FilterField(_("The opponent's filter on the flop"))
    b_turn = FilterField(_("The opponent's filter on the turn"))
    b_river = FilterField(_("The opponent's filter on the river"))
    pot = optional(NumberField(_("Pot before the bet"), above=True))
    bet = optional(SizingField(_("Your bet"), above=True))

    @property
    def chips(self) -> Fraction | None:
        """The bet."""
        return (self.pot and self.pot * self.bet) if isinstance(self.bet, OfPot) else self.bet

    def cross_check(self) -> None:
        super().cross_check()
        for name, other in ("pot", "bet"), ("bet", "pot"):
            if self.cleaned_data[other] and not self.cleaned_data[name]:
                self.remark(name, str(_("Fill this in too, to see which bluffs pay.")))
        if self.pot and self.bet and not self.board:
            self.remark("bet", str(_("A bet is weighed from the flop on.")))


class StartingHandsForm(CalculatorForm):
    opponents = SmallCountField(_("Opponents with random cards"), 1, MAX_SEATS - 1, default="1")
