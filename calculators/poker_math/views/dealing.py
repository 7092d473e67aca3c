from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.chance import at_least_once
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.course import hand_counts
from calculators.engine.holdem.ranges.model import CELL_SIZES
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.poker import dealing
from calculators.poker_math.forms import dealing as forms
from calculators.poker_math.lessons import dealing as lessons
from calculators.poker_math.views.base import Section, Topic
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.charts import CHANCE, TRIES, Chart, Mark, Series, curve, whole_steps
from calculators.web.poker.grids import HandGrid
from calculators.web.poker.words import HOLDINGS
from calculators.web.text.doubts import Inputs

MOST_COMBOS_DRAWN = 48
EXAMPLE_HANDS = {
    Kind.ROYAL_FLUSH: "AsKsQsJsTs",
    Kind.STRAIGHT_FLUSH: "9h8h7h6h5h",
    Kind.FOUR_OF_A_KIND: "QsQhQdQc4s",
    Kind.FULL_HOUSE: "KsKhKd8c8s",
    Kind.FLUSH: "AdJd8d6d2d",
    Kind.STRAIGHT: "Tc9d8s7h6c",
    Kind.THREE_OF_A_KIND: "7s7h7cKd2s",
    Kind.TWO_PAIR: "JsJd4h4cAs",
    Kind.PAIR: "AhAcQs9d3c",
    Kind.HIGH_CARD: "KsJh8d5c2h",
}


class Combinations(Topic[dealing.Combinations]):
    slug = "combinations"
    name = _("Combinations")
    title = _("In how many ways can the cards come?")
    search_title = _("Combinations calculator: n choose k")
    situation = _("choosing {k:card|cards} out of {n}")
    summary = _("Why 52 cards make 1,326 hands, and only 169 that differ.")
    keywords = _("combinatorics, binomial coefficient, factorial")
    formula = r"C(n, k) = \frac{n!}{k! \cdot (n - k)!}"
    form: forms.CombinationsForm
    lesson = lessons.COMBINATIONS
    example = {"n": "52", "k": "2"}
    presets = [
        Preset(_("Starting hands"), n="52", k="2"),
        Preset(_("Flops"), n="50", k="3"),
        Preset(_("Boards heads-up"), n="48", k="5"),
        Preset(_("Omaha hands"), n="52", k="4"),
    ]
    related = [Related("poker-math/dealt-hands"), Related("cards/draw")]

    def compute(self) -> dealing.Combinations:
        return dealing.combinations(self.form.n, self.form.k)

    def detail_figures(self, result: dealing.Combinations) -> Context:
        n, k = self.form.n, self.form.k
        captions = [str(size) for size in CELL_SIZES]
        return {
            "rows": [(size, dealing.combinations(n, size).count) for size in sorted({*range(1, min(n, 7) + 1), k})],
            "grid": HandGrid(_("The combos of each starting hand"), (CELL_SIZES - 3) / 12, "heat", captions),
        }


class DealtHands(Topic[hand_counts.DealtHands]):
    slug = "dealt-hands"
    name = _("Being dealt a hand")
    title = _("How often am I dealt these hands?")
    search_title = _("Calculator of the odds of being dealt a poker hand")
    situation = _("the hands wanted: {range}")
    summary = _("Aces come once in 221 hands, and some pair once in 17.")
    keywords = _("pocket pair, aces, frequency, preflop")
    formula = r"p = \frac{K}{1326}"
    form: forms.DealtHandsForm
    lesson = lessons.DEALT_HANDS
    example = {"range": "QQ+,AK"}
    presets = [Preset(_("Aces"), range="AA"), Preset(_("Any pair"), range="22+"), Preset(_("Any ace"), range="AA,Ax")]
    related = [Related("poker-math/at-least-once", "chance"), Related("holdem/range", "range")]

    def compute(self) -> hand_counts.DealtHands:
        return hand_counts.dealt_hands(self.form.range.range)

    def offered(self, result: hand_counts.DealtHands) -> Inputs:
        return self.form.canonical | {"chance": f"{result.combos:.6f}".rstrip("0").rstrip(".") + "/1326"}

    def detail_figures(self, result: hand_counts.DealtHands) -> Context:
        usual = [
            (text, hand_counts.dealt_hands(parse_range(text).range)) for text in ("AKs", "AA", "AK", "QQ+,AK", "22+")
        ]
        return {"grid": HandGrid.of_range(_("Hands"), self.form.range.range), "usual": usual}


class Blockers(Topic[hand_counts.Blockers]):
    slug = "blockers"
    name = _("Blockers")
    title = _("How many combos do my cards take away?")
    search_title = _("Poker blocker and combo calculator")
    situation = _("the opponent's hand: {hand}[, you see {seen}]")
    summary = _("A card that you see can't be in the opponent's hand.")
    keywords = _("card removal, combos")
    formula = r"K = a \cdot b"
    form: forms.BlockersForm
    lesson = lessons.BLOCKERS
    example = {"hand": "AK", "seen": "As"}
    related = [
        Related("poker-math/hand-reading", "seen", range="hand"),
        Related("holdem/range", range="hand", dead="seen"),
    ]

    def compute(self) -> hand_counts.Blockers:
        return hand_counts.blockers(self.form.hand.range, self.form.seen)

    def detail_figures(self, result: hand_counts.Blockers) -> Context:
        held = self.form.hand.range.held
        if len(held) > MOST_COMBOS_DRAWN:
            return {"grid": HandGrid.of_range(_("Combos left"), result.left)}
        return {"combos": [(COMBOS[combo], result.left.weights[combo] > 0) for combo in held]}


class OddsConverter(Topic[dealing.ConvertedOdds]):
    slug = "odds"
    name = _("Odds and percentages")
    title = _("How do odds turn into a percentage?")
    search_title = _("Odds to percentage calculator")
    situation = _("a chance of {value}")
    summary = _("Odds against, percent, “1 in N” and decimal odds, from any one to the others.")
    keywords = _("converter, decimal odds, probability")
    formula = r"p = \frac{b}{a + b}"
    form: forms.OddsForm
    lesson = lessons.ODDS
    example = {"value": "4:1"}
    related = [Related("poker-math/pot-odds", equity="value"), Related("poker-math/at-least-once", chance="value")]

    def compute(self) -> dealing.ConvertedOdds:
        return dealing.odds(self.form.value)

    def detail_figures(self, result: dealing.ConvertedOdds) -> Context:
        usual = {1 / (1 + Fraction(against)) for against in ("1", "1.5", "2", "3", "4", "5", "7.5", "10")}
        return {"usual": [dealing.odds(chance) for chance in sorted(usual | {result.chance}, reverse=True)]}


class AtLeastOnce(Topic[dealing.AtLeastOnce]):
    slug = "at-least-once"
    name = _("At least once")
    title = _("Will it happen at least once in a session?")
    search_title = _("At least once probability calculator")
    situation = _("{tries:try|tries}, each with a chance of {chance}")
    summary = _("Rare things become usual when there are many tries.")
    keywords = _("streak, series, bad beat, session")
    formula = r"p_n = 1 - (1 - p)^n"
    form: forms.AtLeastOnceForm
    lesson = lessons.AT_LEAST_ONCE
    example = {"chance": "1/221", "tries": "100"}
    presets = [
        Preset(_("Aces in 100 hands"), chance="1/221", tries="100"),
        Preset(_("Aces cracked in 5 all-ins"), chance="18", tries="5"),
    ]
    related = [Related("poker-math/variance"), Related("poker-math/odds", value="chance")]

    def compute(self) -> dealing.AtLeastOnce:
        return dealing.at_least_once(self.form.chance, self.form.tries)

    def detail_figures(self, result: dealing.AtLeastOnce) -> Context:
        chance, tries = self.form.chance, self.form.tries
        points = curve(lambda count: at_least_once(chance, count), whole_steps(0, max(result.p99 or 10, tries), tries))
        title = _("The chance grows with the tries, but never adds up")
        return {"growth": Chart(title, TRIES, CHANCE, [Series("", points)], [Mark(tries, result.at_least_once)])}


class Flop(Topic[hand_counts.Flops]):
    slug = "flop"
    name = _("Hitting the flop")
    title = _("How often does my hand hit the flop?")
    search_title = _("Flop odds calculator: how often a hand hits")
    situation = _("hand {hand}")
    summary = _("Every made hand and draw, counted over all 19,600 flops.")
    keywords = _("set, top pair, flush draw, miss")
    formula = r"p = 1 - \frac{C(m, 3)}{C(50, 3)}"
    form: forms.FlopForm
    lesson = lessons.FLOP
    example = {"hand": "AsKs"}
    presets = [Preset(_("Pair"), hand="7s7h"), Preset(_("Suited connectors"), hand="9h8h"), Preset("AKo", hand="AsKd")]
    related = [Related("holdem/equity", "opponents", p="hand"), Related("poker-math/set-mining")]

    def compute(self) -> hand_counts.Flops:
        return hand_counts.flops(self.form.hand)

    def offered(self, result: hand_counts.Flops) -> Inputs:
        return self.form.canonical | {"opponents": "1"}

    def detail_figures(self, result: hand_counts.Flops) -> Context:
        first, second = self.form.hand
        return {
            "pocket_pair": first.rank == second.rank,
            "made": [(HOLDINGS[name], chance) for name, chance in result.made.items() if chance],
            "draws": [(HOLDINGS[name], chance) for name, chance in result.draws.items() if chance],
        }


class HandRankings(Topic[hand_counts.HandCounts]):
    slug = "hand-rankings"
    name = _("Hand rankings")
    title = _("How rare is each poker hand?")
    search_title = _("Poker hand probability calculator, with the hand rankings")
    situation = _("the best five of {cards:card|cards}")
    summary = _("The ten hands in order, counted over every set of five, six or seven cards.")
    keywords = _("royal flush, quads, full house, straight, what beats what")
    formula = r"p = \frac{K}{C(52, n)}"
    form: forms.HandRankingsForm
    lesson = lessons.HAND_RANKINGS
    example = {"cards": "7"}
    related = [Related("poker-math/flop"), Related("holdem/equity")]

    def compute(self) -> hand_counts.HandCounts:
        return hand_counts.hand_rankings(self.form.cards)

    def figures(self, result: hand_counts.HandCounts) -> Context:
        rows: list[Context] = [
            {"kind": kind, "count": count, "chance": result.chances[kind], "cards": EXAMPLE_HANDS[kind]}
            for kind, count in result.counts.items()
        ]
        return {"rows": rows, "royal": rows[0], "commonest": max(rows, key=lambda row: row["count"])}


SECTION = Section(
    _("Cards and probability"), [Combinations, DealtHands, Blockers, OddsConverter, AtLeastOnce, Flop, HandRankings]
)
