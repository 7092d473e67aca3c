from dataclasses import replace
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.breakdown import Made
from calculators.engine.holdem.answers.narrowing import Narrowed, Stage, narrowed
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.ranges.model import CELL_COMBOS, HAND_NAMES
from calculators.engine.holdem.ranges.starting_hands import StartingHand, StartingHands, equities, starting_hands
from calculators.engine.playing_cards.deck import write_cards
from calculators.holdem.forms import RangeForm, StartingHandsForm
from calculators.holdem.views.breakdowns import TickedRows, or_better
from calculators.holdem.views.equity import EquityCalculator
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.previews import Bar, Picture
from calculators.web.poker.grids import HandGrid
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.formats import estimate, number, percent

SUMMARY = {
    Made.TWO_PAIR: _("Two pair or better"),
    Made.TOP_PAIR: _("Top pair or better"),
    Made.WEAK_PAIR: _("Any pair or better"),
}


class RangeCalculator(Calculator[Narrowed]):
    slug = "range"
    name = _("Range on a board")
    title = _("What does this range have on the board?")
    search_title = _("Poker range calculator: combos and how they hit the board")
    situation = _("range {range}[, board {board}]")
    summary = _("Combos after card removal, and the share of each made hand and draw.")
    keywords = _("Flopzilla, spectrum, grid, top pair, combos, texture")
    form: RangeForm
    example = {"range": "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,ATo+,KJo+", "board": "QsJs2d"}
    presets = [
        Preset(_("Tight, dry flop"), range="10%", board="Kd7c2h"),
        Preset(_("Wide, wet flop"), range="40%", board="9h8h6c"),
    ]
    related = [
        Related(
            "holdem/versus", "board", dead="others", a="own", b="range", b_flop="flop", b_turn="turn", b_river="river"
        ),
        Related("holdem/equity", "board", "dead", p="left random"),
        Related("holdem/starting-hands"),
    ]
    derived = {"left": "range"}

    def compute(self) -> Narrowed:
        return narrowed(self.form.range.range, self.form.filters_of(0), self.form.board, self.form.dead)

    def offered(self, result: Narrowed) -> Inputs:
        """Two dead cards are the visitor's own hand, as the page advises."""
        form = self.form
        is_filtered = any(stage.kept for stage in result.stages)
        left = (result.ticked or result).text if is_filtered else form.canonical["range"]
        dead = {"own" if len(form.dead) == 2 else "others": write_cards(form.dead)} if form.dead else {}
        return form.canonical | dead | {"left": left, "random": "random"}

    def pictured(self, result: Narrowed) -> Picture:
        return Picture(
            self.form.board, [Bar(str(label), share, percent(share, 1)) for label, share in _summary(result)]
        )

    def figures(self, result: Narrowed) -> Context:
        stages, whole = result.stages, self.form.range.range
        before = stages[-2].after.combos if any(stage.kept for stage in stages[:-1]) else whole.combos
        return {
            "summary": _summary(result),
            "before": before,
            "removed": before - result.combos,
        }

    def detail_figures(self, result: Narrowed) -> Context:
        stages = result.stages
        return {
            "grid": _grid(result),
            "breakdowns": [self._ticked_rows(stage) for stage in stages],
            "text": (result.ticked or result).text,
        }

    def _ticked_rows(self, stage: Stage) -> TickedRows:
        shares = {group: row.share for group, row in stage.rows.items()}
        return TickedRows(self.form.filter_field(0, len(stage.board)), stage, or_better(shares))


def _summary(result: Narrowed) -> list[tuple[Text, float]]:
    return [(label, result.or_better(weakest)) for weakest, label in SUMMARY.items() if result.stages]


def _grid(result: Narrowed) -> HandGrid:
    """The ticked hands are lit, and show their own combos."""
    grid = HandGrid.of_range(_("The range's hands and their combos"), result.hands)
    if not result.ticked:
        return grid
    ticked = HandGrid.of_range("", result.stages[-1].after).captions
    captions = [own or whole for own, whole in zip(ticked, grid.captions, strict=True)]
    return replace(grid, captions=captions, lit={place for place, own in enumerate(ticked) if own})


def _figures(hand: StartingHand, margin: float | None) -> list[str]:
    chances = (estimate(chance, margin) for chance in (hand.equity, hand.win, hand.tie))
    return [number(hand.rank), *chances, percent(hand.top_share, 1)]


class StartingHandsCalculator(Calculator[StartingHands]):
    slug = "starting-hands"
    name = _("Starting hands")
    title = _("Which starting hands are strongest?")
    search_title = _("Starting hand calculator: a chart of hold'em hands by equity")
    situation = _("all-in before the flop, {opponents:opponent|opponents} with random cards")
    summary = _("All 169 hands by equity against one to nine random opponents.")
    keywords = _("preflop, ranking, chart, best and worst hand")
    form: StartingHandsForm
    example = {"opponents": "1"}
    related = [Related("holdem/equity"), Related("holdem/range")]

    def compute(self) -> StartingHands:
        return starting_hands(self.form.opponents)

    def figures(self, result: StartingHands) -> Context:
        return {"best": result.hands[0], "worst": result.hands[-1], "margin": result.margin}

    def detail_figures(self, result: StartingHands) -> Context:
        opponents = self.form.opponents
        shares, path = equities(opponents), EquityCalculator.path(self.companions.surface)
        rest = urlencode({"opponents": opponents} | self.companions.lasting)
        links = [f"{path}?p={write_cards(COMBOS[combos[0]])}&{rest}" for combos in CELL_COMBOS]
        tints = shares.argsort().argsort() / (len(shares) - 1)
        captions = [number(round(100 * share)) for share in shares.tolist()]
        by_name = dict(zip(HAND_NAMES, links, strict=True))
        return {
            "grid": HandGrid(_("Equity of each starting hand"), tints, "heat", captions, links),
            "rows": [(hand.hand, by_name[hand.hand], _figures(hand, result.margin)) for hand in result.hands],
        }
