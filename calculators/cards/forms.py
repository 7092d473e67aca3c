from django.utils.translation import gettext_lazy as _

from calculators.engine.cards.draw import MAX_DECK, MoreThanTheDeckError
from calculators.engine.errors import EngineError
from calculators.web.fields import CountField, Preset
from calculators.web.formats import number
from calculators.web.forms import CalculatorForm


class DeckForm(CalculatorForm):
    def explain(self, error: EngineError) -> None:
        if not isinstance(error, MoreThanTheDeckError):
            raise error
        message = _("%(count)s is more than the whole deck, which has %(deck)s.")
        self.refuse(error.quantity, message % {"count": number(error.count), "deck": number(error.deck)})


class DrawForm(DeckForm):
    deck = CountField(
        _("Cards in the deck"),
        1,
        MAX_DECK,
        default="52",
        symbol="N",
        presets=[Preset(size, deck=size) for size in ("36", "40", "52", "54", "60", "99")],
    )
    wanted = CountField(
        _("Wanted cards in it"),
        0,
        MAX_DECK,
        symbol="K",
        presets=[
            Preset(_("Aces"), deck="52", wanted="4"),
            Preset(_("Hearts"), deck="52", wanted="13"),
            Preset(_("Face cards"), deck="52", wanted="12"),
        ],
    )
    drawn = CountField(_("Cards drawn"), 0, MAX_DECK, symbol="n")
    hits = CountField(_("Wanted cards among them"), 0, MAX_DECK, symbol="k")
