from django.utils.translation import gettext_lazy as _

from calculators.holdem.short_deck import ShortDeckForm
from calculators.holdem.views.two_card_page import TwoCardPage
from calculators.web.core.related import Related
from calculators.web.fields import Preset


class ShortDeckCalculator(TwoCardPage):
    slug = "short-deck"
    name = _("Short deck equity")
    title = _("How often does my hand win in short deck?")
    search_title = _("Short deck calculator: 6+ hold'em equity")
    summary = _("Equity and outs in 6+ hold'em: 36 cards from six to ace, and a flush beats a full house.")
    keywords = _("short deck, shortdeck, six plus, 6+ hold'em, Triton, 36 cards, poker odds calculator")
    form: ShortDeckForm
    example = {"p": ["AsKs", "JhTh"], "board": "9s8h6s"}
    presets = [
        Preset(_("New hand"), p=[""], opponents="1", board="", dead="", pot="", call=""),
        Preset(_("Straight against a set"), p=["Ah7d", "9c9d"], opponents="0", board="9s8h6s", dead=""),
        Preset(_("Against a range"), p=["JhTh", "QQ+,AQs+,AKo"], opponents="0", board="", dead=""),
    ]
    related = [
        Related("poker-math/pot-odds", "pot", "call", "equity"),
        Related("holdem/equity", "p", "opponents", "board", "dead", "pot", "call"),
    ]
