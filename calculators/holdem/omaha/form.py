from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.holdem.sampling.simulation import TooTightError
from calculators.engine.holdem.spots.spot import BlockedRangeError, NoLegalDealError, ShortageError
from calculators.engine.omaha.patterns import RANDOM, SIZES, Pattern
from calculators.engine.omaha.spot import hand_size, most_seats
from calculators.holdem.forms import GameForm, SeatsField, unknown_opponents
from calculators.holdem.omaha.seats import OmahaSeatField, asking_for_more
from calculators.web.fields import Prompt, SwitchField
from calculators.web.fields.repeated import at_row
from calculators.web.text.codes import Code

MOST_SEATS = most_seats(SIZES[0])


class OmahaForm(GameForm):
    p = SeatsField(OmahaSeatField(_("Hands")), MOST_SEATS)
    opponents = unknown_opponents(MOST_SEATS)
    low = SwitchField(_("Hi-lo"), hint=_("The best low of eight or better takes half of the pot."))

    no_opponent = _("Add an opponent: with cards, with a pattern, or with an unknown hand.")

    @property
    def seats(self) -> list[Pattern]:
        return [seat.pattern for seat in self.p] + [RANDOM] * self.opponents

    def check_seats(self, count: int) -> None:
        rows = [row for row, text in enumerate(self.sent("p")) if text.strip()]
        sized = {row: seat.pattern for row, seat in zip(rows, self.p, strict=True) if seat.pattern != RANDOM}
        size = max((pattern.size for pattern in sized.values()), default=hand_size(self.seats))
        if count > most_seats(size):
            message = _("That makes %(count)s players. With %(size)s cards each, the deck is enough for %(most)s.")
            facts = {"count": count, "size": size, "most": most_seats(size)}
            self.refuse("opponents" if self.opponents else "p", message % facts, code=Code.OVER_LIMIT)
        for row, pattern in sized.items():
            if pattern.size < size:
                message = _("All hands must be of one size: this one has %(own)s cards, and another has %(size)s.")
                prompt = Prompt(message % {"own": pattern.size, "size": size})
                self.add_error("p", at_row(asking_for_more(prompt, pattern, size), row))

    def explain(self, error: EngineError) -> None:
        row = len(self.p) - 1
        match error:
            case BlockedRangeError():
                row, message = error.seat, _("No hand fits this pattern: the cards that it needs are already out.")
            case TooTightError() | NoLegalDealError() if not isinstance(error, ShortageError):
                message = _("These patterns need the same cards, so that hardly any deal fits them all, if any does.")
            case _:
                return super().explain(error)
        return self.refuse("p", message, row, code=Code.IMPOSSIBLE)
