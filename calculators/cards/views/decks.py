import json
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.cards import forms
from calculators.cards.conditions import Need
from calculators.cards.lists import model
from calculators.cards.views.draw import DRAWN
from calculators.engine.cards.combo import Combo, Obstacle, combo
from calculators.engine.cards.decklist import DeckOdds, deck_odds
from calculators.engine.cards.mana import Mana, mana
from calculators.web.core.related import Related
from calculators.web.fields.base import Inputs
from calculators.web.figures.charts import CHANCE, Axis, Chart, Mark, Series
from calculators.web.text.formats import Figure, percent
from calculators.web.views import CalculatorView, Context

LAST_SHOWN_PLACE = Fraction(1, 10_000)
SIGNS = {">=": _("at least"), "=": _("exactly"), "<=": _("at most")}
OBSTACLES = {
    Obstacle.TOO_FEW_COPIES: _("Impossible: the deck has fewer copies than this asks for."),
    Obstacle.CONTRADICTION: _("Impossible: with so many cards, these conditions rule each other out."),
    Obstacle.TOO_FEW_DRAWN: _("Impossible: it takes more cards than are drawn."),
    Obstacle.TOO_FEW_OTHERS: _("Impossible: there are too few other cards to fill the hand."),
}
LEFT_OUT = {
    model.SIDEBOARD: _("Sideboard"),
    model.AFTER_BLANK: _("After the blank line, so taken as the sideboard"),
    model.COMPANION: _("Companion: it starts outside the deck"),
    model.COMMANDER: _("Commander: it starts outside the deck"),
    model.LEADER: _("Leader or hero: it starts outside the deck"),
    model.ARENA: _("Weapons and equipment: they start in the arena"),
    model.EXTRA: _("Extra deck: nothing is drawn from it"),
    model.OTHER: _("Not part of the deck"),
}
EXAMPLE_DECK = _(
    "Deck\n4 Lightning Bolt\n4 Shock\n4 Goblin Guide\n4 Raging Goblin\n3 Shivan Dragon\n2 Fireball\n19 Mountain\n\n"
    "Sideboard\n2 Shatter"
)


class ComboView(CalculatorView[Combo]):
    slug = "combo"
    name = _("Combo")
    title = _("How often does my deck do its thing?")
    summary = _("Several groups of cards, several ways to succeed, and which card to add.")
    keywords = _("multivariate hypergeometric, starter, extender, brick, Yu-Gi-Oh, Magic")
    form_class = forms.ComboForm
    related = [Related("cards/decklist"), Related("cards/mana"), Related("cards/draw", "deck", "drawn")]

    @classmethod
    def example_inputs(cls) -> Inputs:
        starter, extender, search = (str(name) for name in (_("Starter"), _("Extender"), _("Search")))
        return {
            "deck": "40",
            "drawn": "5",
            "group": [f"{starter}:6", f"{extender}:8", f"{search}:3"],
            "need": [f"{starter}+{search}>=1,{extender}>=1", f"{starter}>=1,{search}>=1"],
        }

    def compute(self) -> Combo:
        deck, drawn, groups, ways = self.inputs.values()
        names = [group.name for group in groups]
        return combo(deck, drawn, groups, [[need.condition(names) for need in way] for way in ways])

    def figures(self, result: Combo) -> Context:
        gains = [group for group in result.groups if (group.one_more or 0) > 0]
        title, mark = _("The chance by cards drawn"), Mark(self.inputs["drawn"], result.chance)
        return {
            "ways": [
                ("; ".join(map(_in_words, needs)), way.chance, way.obstacle and OBSTACLES[way.obstacle])
                for needs, way in zip(self.inputs["need"], result.ways, strict=True)
            ],
            "best": max(gains, key=lambda group: group.one_more or 0, default=None),
            "good_hands": round(result.chance * result.hands)
            if result.hands < 10**13
            else result.chance * result.hands,
            "growth": Chart(title, DRAWN, CHANCE, [Series("", list(enumerate(result.by_drawn)))], [mark]),
        }


def _in_words(need: Need) -> str:
    return f"{' + '.join(need.names)}: {SIGNS[need.sign]} {need.count}"


class DecklistView(CalculatorView[DeckOdds]):
    slug = "decklist"
    name = _("Deck list")
    title = _("How often will I see each card of my deck?")
    summary = _("Paste a Magic, Pokémon or Yu-Gi-Oh deck, and tick the cards that must come together.")
    keywords = _("decklist, MTG Arena, MTGO, ydk, import, opening hand, topdeck")
    form_class = forms.DecklistForm
    related = [Related("cards/combo"), Related("cards/mana")]
    form: forms.DecklistForm

    @classmethod
    def example_inputs(cls) -> Inputs:
        return {"list": str(EXAMPLE_DECK)}

    def compute(self) -> DeckOdds:
        return deck_odds(self.form.found.deck, self.inputs["drawn"], self.form.seen_copies)

    def report(self, result: DeckOdds) -> Any:
        return super().report(result) | {"left_out": self.form.found.left_out}

    def figures(self, result: DeckOdds) -> Context:
        found = self.form.found
        return {
            "first": next((card for card in result.cards if card.left), result.cards[0]),
            "left_out": [(LEFT_OUT[part], sum(cards.values()), cards) for part, cards in found.left_out.items()],
            "sightings": json.dumps({each.text: (each.name, each.copies) for each in self.form.sightings}),
        }

    @property
    def combo_path(self) -> str:
        return ComboView.path(self.surface)


class ManaView(CalculatorView[Mana]):
    slug = "mana"
    name = _("Mana base")
    title = _("Will I have the right colour on time?")
    summary = _("Coloured sources and land drops in Magic, with mulligans taken into account.")
    keywords = _("lands, mulligan, Karsten, mana screw, Commander")
    form_class = forms.ManaForm
    example = {"deck": "60", "lands": "25", "sources": "14", "need": "2", "turn": "3"}
    related = [Related("cards/draw", "deck", wanted="sources"), Related("cards/decklist")]
    form: forms.ManaForm

    def compute(self) -> Mana:
        counts = {name: count for name, count in self.inputs.items() if name != "format"}
        return mana(**counts, commander=self.form.is_commander)

    def figures(self, result: Mana) -> Context:
        if result.chance is None:
            return {}
        chances = [_clear_of(result.target, chance) for chance in result.by_sources]
        series = [
            Series(_("Chance"), list(enumerate(chances))),
            Series(_("The target"), [(count, result.target) for count in range(len(chances))], "dashed"),
        ]
        title, across = _("The chance for each number of sources"), Axis.count(_("Sources of the colour"))
        mark = Mark(self.inputs["sources"], chances[self.inputs["sources"]])
        return {
            "growth": Chart(title, across, CHANCE, series, [mark]),
            "chance": _percent_against(result.target, result.chance),
            "on_curve": _percent_against(result.target, result.on_curve),
        }


def _clear_of(target: Fraction, chance: Fraction) -> Fraction:
    """A chance short of the target must not round up to it."""
    return min(chance, target - LAST_SHOWN_PLACE) if chance < target else chance


def _percent_against(target: Fraction, chance: Fraction) -> Figure:
    return Figure(percent(_clear_of(target, chance)), percent(chance).rounded)
