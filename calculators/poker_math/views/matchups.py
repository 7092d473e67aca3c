from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.betting import call_ev
from calculators.engine.holdem.course import matchups
from calculators.engine.holdem.ranges.model import HAND_NAMES, cell
from calculators.poker_math.forms import matchups as forms
from calculators.poker_math.lessons import matchups as lessons
from calculators.poker_math.views.base import EV, Section, Topic
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.charts import Axis, Chart, Mark, Series, curve, steps
from calculators.web.poker.grids import HandGrid
from calculators.web.text.formats import number

MOST_NAMED = 6


class Domination(Topic[matchups.Duel]):
    slug = "domination"
    name = _("Domination")
    title = _("How much does a weak kicker cost?")
    search_title = _("Dominated hand calculator: the price of a weak kicker")
    situation = _("{hand} against {versus} before the flop")
    summary = _("One hand against another before the flop, and the same with every other kicker.")
    keywords = _("kicker, coin flip, dominated hand")
    formula = r"e = \frac{W + T / 2}{N}"
    form: forms.DuelForm
    lesson = lessons.DOMINATION
    example = {"hand": "Ac9s", "versus": "AhKd"}
    presets = [
        Preset(_("Coin flip"), hand="AsKh", versus="QdQc"),
        Preset(_("Pair under pair"), hand="9s9h", versus="KdKc"),
        Preset(_("Two live cards"), hand="7s6h", versus="AhKd"),
    ]
    related = [Related("holdem/equity", p="hand versus"), Related("poker-math/hand-vs-range", "hand")]

    def compute(self) -> matchups.Duel:
        return matchups.duel(self.form.hand, self.form.versus)

    def detail_figures(self, result: matchups.Duel) -> Context:
        own = set(self.form.hand)
        by_kicker = matchups.equity_by_kicker(self.form.hand, self.form.versus)
        return {"kickers": [(hand, share, set(hand) == own) for hand, share in by_kicker]}


class Suitedness(Topic[matchups.Suitedness]):
    slug = "suitedness"
    name = _("Suited cards")
    title = _("How much better is a suited hand?")
    search_title = _("Suited against offsuit equity calculator")
    situation = _("{hand}s beside {hand}o, the opponent has {versus}")
    summary = _("The same two ranks, suited and offsuit, against any range.")
    keywords = _("suited connectors, offsuit, flush")
    formula = r"\Delta = e_s - e_o"
    form: forms.SuitednessForm
    lesson = lessons.SUITEDNESS
    example = {"hand": "76"}
    related = [Related("holdem/starting-hands"), Related("poker-math/flop")]

    def compute(self) -> matchups.Suitedness:
        return matchups.suitedness(self.form.hand, self.form.versus.range)

    def figures(self, result: matchups.Suitedness) -> Context:
        high, low = self.form.hand
        own = cell(high, low, suited=True)
        return {"ranks": HAND_NAMES[own][:2]}

    def detail_figures(self, result: matchups.Suitedness) -> Context:
        high, low = self.form.hand
        gains, own = result.gains, cell(high, low, suited=True)
        captions = [
            number(round(100 * gain, 1)) if len(name) == 3 else ""
            for gain, name in zip(gains.tolist(), HAND_NAMES, strict=True)
        ]
        tints = (gains.clip(0) / (gains.max() or 1)) ** 2
        title = _("What a shared suit adds, in points")
        return {"grid": HandGrid(title, tints, "heat", captions, own=own)}


class HandReading(Topic[matchups.HandReading]):
    slug = "hand-reading"
    name = _("Hand reading")
    title = _("Which hand is the opponent likeliest to have?")
    search_title = _("Hand reading calculator: the likeliest hands of a range")
    situation = _("the opponent's range: {range}[; you see {seen}]")
    summary = _("Each hand's share of a range, before and after the cards that you see.")
    keywords = _("Bayes, range, combos, card removal")
    formula = r"p_i = \frac{K_i}{\sum K_i}"
    form: forms.HandReadingForm
    lesson = lessons.HAND_READING
    example = {"range": "QQ+,AK", "seen": "As"}
    related = [Related("holdem/range", "range", dead="seen"), Related("poker-math/blockers", "seen", hand="range")]

    def compute(self) -> matchups.HandReading:
        return matchups.hand_reading(self.form.range.range, self.form.seen)

    def figures(self, result: matchups.HandReading) -> Context:
        likeliest = [each.hand for each in result.likeliest]
        return {
            "top": result.hands[0],
            "level": ", ".join(likeliest[:MOST_NAMED]) + ", …" * (len(likeliest) > MOST_NAMED) if likeliest[1:] else "",
        }

    def detail_figures(self, result: matchups.HandReading) -> Context:
        return {"grid": HandGrid.of_range(_("Combos left"), result.left)}


class HandVsRange(Topic[matchups.HandVsRange]):
    slug = "hand-vs-range"
    name = _("A hand against a range")
    title = _("What is my equity against a whole range?")
    search_title = _("Hand against range equity calculator")
    situation = _("hand {hand}, the opponent has {range}[, board {board}]")
    summary = _("A weighted average over the opponent's hands, shown row by row.")
    keywords = _("weighted average, four-bet, all-in")
    formula = r"e = \frac{\sum K_i \cdot e_i}{\sum K_i}"
    form: forms.HandVsRangeForm
    lesson = lessons.HAND_VS_RANGE
    example = {"hand": "QhQs", "range": "TT+,AK"}
    related = [
        Related("holdem/equity", "board", p="hand range"),
        Related("poker-math/call-ev", "hand", "board", versus="range"),
    ]

    def compute(self) -> matchups.HandVsRange:
        return matchups.hand_vs_range(self.form.hand, self.form.range.range, self.form.board)


class OpenCards(Topic[matchups.OpenCards]):
    slug = "open-cards"
    name = _("With the cards face up")
    title = _("Would I call if I saw the opponent's cards?")
    search_title = _("Call calculator for cards face up")
    situation = _("{hand} against {versus}[, board {board}], call {call} into {pot}")
    summary = _("Exact equity beside the price of a call: the yardstick for every decision.")
    keywords = _("fundamental theorem of poker, Sklansky, all-in EV")
    formula = r"EV = e \cdot (P + C) - C"
    form: forms.OpenCardsForm
    lesson = lessons.OPEN_CARDS
    example = {"hand": "QdJd", "versus": "AsKs", "board": "QsJsTc9d", "pot": "100", "call": "20"}
    related = [
        Related("holdem/equity", "board", "pot", "call", p="hand versus"),
        Related("poker-math/pot-odds", "pot", "call", "hand", "versus", "board"),
    ]

    def compute(self) -> matchups.OpenCards:
        form = self.form
        return matchups.open_cards(form.hand, form.versus, form.board, form.pot, form.call)

    def detail_figures(self, result: matchups.OpenCards) -> Context:
        pot, call = self.form.pot, self.form.call
        calls = steps(Fraction(0), max(pot / 2, 2 * call) or Fraction(1), call, count=20)
        series = [Series("", curve(lambda size: call_ev(pot, size, result.equity), calls))]
        title = _("The EV of a call of each size into this pot")
        return {"line": Chart(title, Axis(_("To call")), EV, series, [Mark(call, result.ev)])}


SECTION = Section(_("Equity and ranges"), [Domination, Suitedness, HandReading, HandVsRange, OpenCards])
