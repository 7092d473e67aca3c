from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from calculators.engine.errors import EngineError
from calculators.engine.holdem.sampling.simulation import TooTightError
from calculators.engine.holdem.spots import spot
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.playing_cards.ranking import STANDARD
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import RepeatedField
from calculators.web.poker.card_fields import PokerField
from calculators.web.poker.faults import repeated_card
from calculators.web.text.card_names import card_signs, rank_sign
from calculators.web.text.codes import Code

Place = tuple[str, int | None]  # a field, and the row if it is repeated


class PokerForm(CalculatorForm):
    """A form with cards or ranges in it."""

    seat_fields: tuple[str, ...] = ()  # in the order that the engine numbers the seats
    deck_rules = STANDARD  # for the cards that its fields, picker and grid take, whatever the inputs are

    def _poker_fields(self) -> Iterator[tuple[str, PokerField]]:
        for name, field in self.own_fields.items():
            if isinstance(inner := field.child if isinstance(field, RepeatedField) else field, PokerField):
                yield name, inner

    def full_clean(self) -> None:
        beside = " ".join(text[:400] for name, _field in self._poker_fields() for text in self.sent(name)[:20])
        for _name, field in self._poker_fields():
            field.beside, field.rules = beside, self.deck_rules
        super().full_clean()

    def _values(self, name: str) -> list[tuple[Place, Any]]:
        value = self.cleaned_data.get(name)
        if isinstance(self.fields[name], RepeatedField):
            return [((name, row), each) for row, each in enumerate(value or ())]
        return [] if value is None else [((name, None), value)]

    @property
    def named_cards(self) -> Cards:
        held = (field.cards_in(value) for name, field in self._poker_fields() for _place, value in self._values(name))
        return sum(held, ())

    def clean(self) -> dict[str, Any]:
        seen: Cards = ()
        for name, field in self._poker_fields():
            for (_name, row), value in self._values(name):
                if twice := [card for card in field.cards_in(value) if card in seen]:
                    self.refuse(name, repeated_card(twice[:1]), row)
                seen += field.cards_in(value)
        return super().clean()

    def explain(self, error: EngineError) -> None:
        seats = [place for name in self.seat_fields for place, _value in self._values(name)]
        name, row = seats[min(error.seat, len(seats) - 1)] if isinstance(error, spot.BlockedRangeError) else seats[-1]
        code = Code.CONFLICT if isinstance(error, spot.RepeatedCardError) else Code.IMPOSSIBLE
        match error:
            case spot.RepeatedCardError(card):  # the last seat is a range of one hand
                message = repeated_card([card])
            case spot.BlockedRangeError():
                message = _("No hand of this range is possible: each needs a card that is already out.")
            case spot.ShortageError(cards, needed, left):
                message = _(
                    "No deal is possible. Of the cards %(cards)s these hands need at least %(needed)s, and the deck "
                    "has %(left)s."
                )
                message %= {"cards": _scarce(cards), "needed": needed, "left": left}
            case spot.TooManyDeadError():
                message = _(
                    "With %(dead)s dead cards there aren't enough left to deal. At this table the limit is %(most)s."
                )
                name, row, message = "dead", None, message % vars(error)
            case TooTightError():
                message = _(
                    "These ranges overlap so much that almost no deal fits them all, if any does. Widen one, or "
                    "remove a seat."
                )
            case spot.NoLegalDealError():
                message = _("No deal is possible: whatever hands these ranges hold, two of them share a card.")
            case _:
                raise error
        self.refuse(name, message, row, code=code)


def _scarce(cards: Cards) -> str:
    if len(cards) == 4:
        return card_signs(reversed(cards))
    if len({card.suit for card in cards}) == 1:
        return card_signs(cards[:1])[-1]
    return f"{rank_sign(cards[0].rank)}–{rank_sign(cards[-1].rank)}"
