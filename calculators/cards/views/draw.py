import json

from django.utils.translation import gettext_lazy as _

from calculators.cards import forms
from calculators.engine.cards import draw
from calculators.engine.cards.problem.statement import PACKS
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.figures.charts import CHANCE, Axis, Chart, Mark, Series, curve, whole_steps
from calculators.web.text.doubts import Inputs

FEW_BARS = 15
DRAWN = Axis.count(_("Cards drawn so far"))


class DrawCalculator(Calculator[draw.HitChances]):
    slug = "draw"
    name = _("Drawing a card")
    title = _("What is the chance of drawing the card I need?")
    search_title = _("Card draw probability calculator (hypergeometric)")
    situation = _("drawing {drawn:card|cards} from {deck}; wanted in the deck: {wanted}, in the hand: {hits}")
    summary = _("Exactly, at least or at most so many wanted cards, from a deck of any size.")
    keywords = _("hypergeometric distribution, opening hand, topdeck")
    form: forms.DrawForm
    example = {"deck": "52", "wanted": "4", "drawn": "5", "hits": "1"}
    derived = {"pack": "deck", "pack_drawn": "drawn", "event": "wanted"}
    related = [
        Related("cards/problem", deck="pack", drawn="pack_drawn", need="event"),
        Related("cards/combo", "deck", "drawn"),
        Related("cards/decklist"),
        Related("poker-math/combinations", n="deck", k="drawn"),
    ]

    def compute(self) -> draw.HitChances:
        form = self.form
        return draw.draw(form.deck, form.wanted, form.drawn, form.hits)

    def offered(self, result: draw.HitChances) -> Inputs:
        return super().offered(result) | self.as_problem

    @property
    def as_problem(self) -> Inputs:
        """If the deck is an ordinary pack, and the wanted cards number as many as a rank, a suit or the like."""
        form = self.form
        if form.deck not in PACKS:
            return {}
        suit = forms.CARDS_OF_A_SUIT[str(form.deck)]
        term = {1: "As", 4: "A", 12: "face", suit: "hearts", 2 * suit: "red"}.get(form.wanted)
        return {"pack": str(form.deck), "pack_drawn": str(form.drawn), "event": f"{term}={form.hits}"} if term else {}

    @property
    def hearts_by_deck(self) -> str:
        """For the script that keeps the preset in step with the deck's field. The key "" is for any other deck."""
        presets = forms.DrawForm.hearts | {"": forms.DrawForm.hearts_otherwise}
        return json.dumps({deck: (str(preset.label), preset.inputs) for deck, preset in presets.items()})

    def figures(self, result: draw.HitChances) -> Context:
        counts = draw.counts(self.form.deck, self.form.wanted, self.form.drawn, self.form.hits)
        return {"counts": counts, "spread": self._spread(result), "growth": self._growth(result)}

    def _spread(self, result: draw.HitChances) -> Chart:
        deck, wanted, drawn, hits = self.form.deck, self.form.wanted, self.form.drawn, self.form.hits
        chances = draw.distribution(deck, wanted, drawn)
        if len(chances) > FEW_BARS:  # leave out the tails that would be thinner than a line
            floor = max(chances.values()) / 10**4
            chances = {found: chance for found, chance in chances.items() if chance >= floor or found == hits}
        return Chart(
            _("How many wanted cards come"),
            Axis.count(_("Wanted cards drawn")),
            CHANCE,
            [Series("", list(chances.items()), "bars", lit=lambda found: found == hits)],
            [Mark(hits, result.exactly)] * (hits <= drawn),
        )

    def _growth(self, result: draw.HitChances) -> Chart:
        deck, wanted, drawn, hits = self.form.deck, self.form.wanted, self.form.drawn, self.form.hits
        chances = draw.at_least_by_draws(deck, wanted, hits)
        last = min(deck, max((result.draws_for_99 or deck) * 5 // 4, drawn, 10))
        return Chart(
            _("At least %s: how the chance grows with each card") % hits,
            DRAWN,
            CHANCE,
            [Series("", curve(chances.__getitem__, whole_steps(0, last, drawn)))],
            [Mark(drawn, result.at_least)],
        )
