from django.utils.translation import gettext_lazy as _

from calculators.engine.cards import prizes
from calculators.engine.errors import EngineError
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.forms import CalculatorForm
from calculators.web.core.related import Related
from calculators.web.fields import CountField, Preset, SwitchField
from calculators.web.figures.charts import CHANCE, Axis, Chart, Mark, Series
from calculators.web.text.formats import percent

USUAL_COPIES = range(1, 5)
MOST_CHARTED_BASICS = 24


class PrizesForm(CalculatorForm):
    basics = CountField(_("Basic Pokémon in the deck"), 0, prizes.MAX_DECK)
    copies = CountField(_("Copies of the card"), 1, prizes.MAX_DECK)
    basic = SwitchField(_("The card is a Basic Pokémon"), hint=_("Its copies are then among the Basics above."))
    deck = CountField(_("Cards in the deck"), prizes.HAND + 1, prizes.MAX_DECK, default="60")
    prizes = CountField(_("Prize cards"), 1, prizes.PRIZES, default="6")

    def cross_check(self) -> None:
        if not self.basics:
            self.refuse("basics", _("With no Basic Pokémon the game can't start: every hand is a mulligan."))
        elif self.basics > self.deck:
            message = _("%(count)s is more than the whole deck, which has %(deck)s.")
            self.refuse("basics", message % {"count": self.basics, "deck": self.deck})
        elif self.deck < prizes.HAND + self.prizes:
            self.refuse(
                "deck", _("%(deck)s cards are too few for a hand of 7 and %(prizes)s prizes.") % self.cleaned_data
            )

    def explain(self, error: EngineError) -> None:
        if not isinstance(error, prizes.DoesNotFitError):
            raise error
        among_basics = _("%(copies)s copies is more than all the Basic Pokémon, which number %(room)s.")
        among_others = _("%(copies)s copies is more than all the cards that aren't Basic, which number %(room)s.")
        self.refuse("copies", (among_basics if self.basic else among_others) % {"copies": self.copies, **vars(error)})


class PrizesCalculator(Calculator[prizes.Prizes]):
    slug = "prizes"
    name = _("Pokémon prize cards")
    title = _("How often is my card prized?")
    search_title = _("Pokémon TCG prize card and mulligan calculator")
    situation = _("{copies:copy|copies} in a deck of {deck}, {basics:Basic|Basics}, {prizes:prize card|prize cards}")
    summary = _("The chance that a card lies among the prizes in the Pokémon TCG, and the chance of a mulligan.")
    keywords = _("Pokemon, PTCG, prized, prize check, mulligan, Basic")
    form: PrizesForm
    example = {"basics": "12", "copies": "2"}
    presets = [Preset(_("Standard"), deck="60", prizes="6"), Preset(_("Prerelease"), deck="40", prizes="4")]
    related = [Related("cards/decklist"), Related("cards/combo"), Related("cards/draw", "deck", wanted="copies")]

    def compute(self) -> prizes.Prizes:
        return self._with(self.form.basics, self.form.copies, self.form.basic)

    def _with(self, basics: int, copies: int, is_basic: bool) -> prizes.Prizes:
        return prizes.prizes(self.form.deck, basics, copies, is_basic, self.form.prizes)

    def figures(self, result: prizes.Prizes) -> Context:
        form = self.form
        counts = [each for each in USUAL_COPIES if prizes.fits(form.deck, form.basics, each, form.basic)]
        others = {copies: self._with(form.basics, copies, form.basic) for copies in counts}
        return {
            "prized": [(str(count), chance, percent(chance)) for count, chance in enumerate(result.prized)],
            "by_copies": [
                (str(copies), [percent(found.at_least_one), percent(found.all_copies)], copies == form.copies)
                for copies, found in others.items()
            ],
            "mulligans": self._mulligans(result),
        }

    def _mulligans(self, result: prizes.Prizes) -> Chart:
        form = self.form
        counts = range(1, min(max(MOST_CHARTED_BASICS, form.basics), form.deck) + 1)
        series = Series("", [(basics, prizes.mulligan(form.deck, basics)) for basics in counts])
        across, mark = Axis.count(_("Basic Pokémon in the deck")), Mark(form.basics, result.mulligan)
        return Chart(_("The chance of a mulligan"), across, CHANCE, [series], [mark])
