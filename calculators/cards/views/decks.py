import json
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from django.utils.translation import gettext_lazy as _

from calculators.cards import forms
from calculators.cards.conditions import SIGNS, Need
from calculators.cards.lists import games, model
from calculators.cards.views.draw import DRAWN
from calculators.engine.cards.combo import Combo, Obstacle, combo
from calculators.engine.cards.decklist import DeckOdds, deck_odds
from calculators.engine.cards.mana import Mana, mana
from calculators.engine.cards.prizes import prize_cards
from calculators.engine.units import Unit
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.figures.charts import CHANCE, Axis, Chart, Mark, Series
from calculators.web.text.doubts import Elsewhere, Inputs
from calculators.web.text.formats import Figure, clear_of, percent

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


class ComboCalculator(Calculator[Combo]):
    slug = "combo"
    name = _("Combo")
    title = _("How often does my deck do its thing?")
    search_title = _("Deck combo calculator: Yu-Gi-Oh, Magic and Pokémon")
    situation = _("drawing {drawn:card|cards} from {deck} ({group}); needed: {need:any}")
    summary = _("Several groups of cards, several ways to succeed, and which card to add.")
    keywords = _("multivariate hypergeometric, starter, extender, brick, Yu-Gi-Oh, Magic")
    form: forms.ComboForm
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
        form, names = self.form, [group.name for group in self.form.group]
        ways = [[need.condition(names) for need in way] for way in form.need]
        return combo(form.deck, form.drawn, form.group, ways, form.mulligans, form.free, form.at_limit)

    def figures(self, result: Combo) -> Context:
        title, mark = _("The chance by cards drawn"), Mark(self.form.drawn, result.chance)
        return {
            "ways": [
                ("; ".join(map(_in_words, needs)), way.chance, way.obstacle and OBSTACLES[way.obstacle])
                for needs, way in zip(self.form.need, result.ways, strict=True)
            ],
            "best": result.best_addition,
            "all_at_limit": all(group.at_limit for group in result.groups),
            "all_fail": 1 - result.with_mulligans,
            "last_hand": result.attempts[-1],
            "good_hands": result.good_hands,
            "growth": Chart(title, DRAWN, CHANCE, [Series("", list(enumerate(result.by_drawn)))], [mark]),
        }


def _in_words(need: Need) -> str:
    return f"{' + '.join(need.names)}: {SIGNS[need.sign]} {need.count}"


@dataclass(frozen=True)
class ListedDeck(DeckOdds):
    left_out: Annotated[
        dict[str, dict[str, int]],
        Unit.CARDS,
        "The copies of each card outside the main deck, by part of the list, such as sideboard.",
    ]


class DecklistCalculator(Calculator[ListedDeck]):
    slug = "decklist"
    name = _("Deck list")
    title = _("How often will I see each card of my deck?")
    search_title = _("Deck list calculator: opening hand odds")
    situation = _("drawing {drawn:card|cards} from {result.remaining}")
    summary = _("Paste a Magic, Pokémon or Yu-Gi-Oh deck, and tick the cards that must come together.")
    keywords = _("decklist, MTG Arena, MTGO, ydk, import, opening hand, topdeck")
    form: forms.DecklistForm
    related = [Related("cards/combo"), Related("cards/mana")]

    @classmethod
    def example_inputs(cls) -> Inputs:
        return {"list": str(EXAMPLE_DECK)}

    def compute(self) -> ListedDeck:
        odds = deck_odds(self.form.found.deck, self.form.drawn, self.form.seen_copies)
        return ListedDeck(**vars(odds), left_out=self.form.found.left_out)

    def figures(self, result: ListedDeck) -> Context:
        found = self.form.found
        return {
            "first": result.first_left,
            "left_out": [(LEFT_OUT[part], sum(cards.values()), cards) for part, cards in found.left_out.items()],
            "sightings": json.dumps({each.text: (each.name, each.copies) for each in self.form.sightings}),
            "most_copies": games.most_copies(found),
            "pokemon": self._pokemon(result.deck),
        }

    def _pokemon(self, deck: int) -> Context | None:
        """For the link to the prize cards. Where the Basics can't be told, that page asks for them."""
        basics = games.basic_pokemon(self.form.found.deck)
        if basics is None or not (basics or self.form.found.most_copies):
            return None
        count = sum(basics.values())
        inputs: Inputs = {
            "basics": str(count or ""),
            "copies": "1",
            "deck": str(deck),
            "prizes": str(prize_cards(deck)),
        }
        return {
            "basics": basics,
            "count": count,
            "links": [Elsewhere(_("How often is a card prized?"), "cards/prizes", inputs)],
        }

    @property
    def combo_path(self) -> str:
        return ComboCalculator.path(self.companions.surface)


class ManaCalculator(Calculator[Mana]):
    slug = "mana"
    name = _("Mana base")
    title = _("Will I have the right colour on time?")
    search_title = _("MTG mana base calculator: lands and colour sources")
    situation = _(
        "{need:coloured symbol|coloured symbols} on turn {turn}; {deck:card|cards}, {lands:land|lands}, "
        "{sources:source|sources} of the colour"
    )
    summary = _("Coloured sources and land drops in Magic, with mulligans taken into account.")
    keywords = _("lands, mulligan, Karsten, mana screw, Commander")
    form: forms.ManaForm
    example = {"deck": "60", "lands": "25", "sources": "14", "need": "2", "turn": "3"}
    related = [Related("cards/draw", "deck", wanted="sources"), Related("cards/decklist")]

    def compute(self) -> Mana:
        form = self.form
        return mana(form.deck, form.lands, form.sources, form.need, form.turn, form.is_commander)

    def figures(self, result: Mana) -> Context:
        if result.chance is None:
            return {}
        chances = [clear_of(result.target, chance) for chance in result.by_sources]
        series = [
            Series(_("Chance"), list(enumerate(chances))),
            Series(_("The target"), [(count, result.target) for count in range(len(chances))], "dashed"),
        ]
        title, across = _("The chance for each number of sources"), Axis.count(_("Sources of the colour"))
        mark = Mark(self.form.sources, chances[self.form.sources])
        return {
            "growth": Chart(title, across, CHANCE, series, [mark]),
            "chance": _percent_against(result.target, result.chance),
            "on_curve": _percent_against(result.target, result.on_curve),
        }


def _percent_against(target: Fraction, chance: Fraction) -> Figure:
    return Figure(percent(clear_of(target, chance)), percent(chance).rounded)
