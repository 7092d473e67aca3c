from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from calculators.cards.conditions import Need
from calculators.cards.problem import words
from calculators.cards.problem.form import ProblemForm
from calculators.cards.problem.terms import count_of
from calculators.cards.problem.writing import solution_lines
from calculators.cards.views.decks import OBSTACLES
from calculators.engine.cards.combo import Obstacle
from calculators.engine.cards.problem.answer import Answer, most_in_deck, short_of_copies, solve
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.text.doubts import Text


def _problem(wording: Text, deck: int, drawn: int, *ways: str, replace: bool = False) -> Preset:
    return Preset(wording, deck=str(deck), drawn=str(drawn), replace=str(int(replace)), need=list(ways))


class ProblemCalculator(Calculator[Answer]):
    slug = "problem"
    name = _("A problem with its solution")
    title = _("How do I solve a probability problem about cards?")
    restated = ("need",)
    search_title = _("Card probability problem calculator, with the solution")
    situation = _("drawing {drawn:card|cards} from {deck}: {event}")
    summary = _("Any conditions on cards drawn from a deck of 32, 36, 52 or 54, with a solution to hand in.")
    keywords = _("probability theory, combinatorics, textbook, homework, classical probability, with replacement")
    form: ProblemForm
    example = {"deck": "36", "drawn": "6", "need": ["A>=1,hearts>=2"]}
    related = [
        Related("cards/draw", "deck", "drawn"),
        Related("poker-math/combinations", n="deck", k="drawn"),
        Related("cards/combo"),
    ]
    textbook = [
        _problem(_("Three cards are drawn from 36. At least one is an ace."), 36, 3, "A>=1"),
        _problem(_("Six cards are drawn from 36. Exactly two are aces."), 36, 6, "A=2"),
        _problem(_("Three cards are drawn from 52. They are a three, a seven and an ace."), 52, 3, "3=1,7=1,A=1"),
        _problem(_("One card is drawn from 52. It is a spade or a face card."), 52, 1, "spades+face>=1"),
        _problem(_("Four cards are drawn from 36. All are of different suits."), 36, 4, "same_suit<=1"),
        _problem(_("Three cards are drawn from 36. All are of one suit."), 36, 3, "same_suit=3"),
        _problem(_("Five cards are drawn from 52. At least two are of one rank."), 52, 5, "same_rank>=2"),
        _problem(_("A deck of 36 is cut in half. Each half has two aces."), 36, 18, "A=2"),
        _problem(_("Four cards are drawn from 36. All are red, or all are black."), 36, 4, "red=4", "black=4"),
        _problem(_("Five cards are drawn from 36, with replacement. Two are hearts."), 36, 5, "hearts=2", replace=True),
    ]
    term_groups = staticmethod(words.term_groups)

    def compute(self) -> Answer:
        form = self.form
        return solve(form.deck, form.drawn, [list(map(count_of, way)) for way in form.need], form.replace)

    def figures(self, result: Answer) -> Context:
        ways = [
            (words.way_in_words(needs), way.chance, way.obstacle and _reason(result, needs, way.obstacle))
            for needs, way in zip(self.form.need, result.ways, strict=True)
        ]
        why_impossible = [] if result.chance else [reason for _way, _chance, reason in ways if reason]
        lines, either = solution_lines(result, why_impossible), _("or")
        return {
            "ways": ways,
            "event": f"; {either} ".join(way for way, _chance, _obstacle in ways),
            "lines": lines,
            "solution_text": "\n".join(line.text for line in lines),
        }


def _reason(result: Answer, needs: Sequence[Need], obstacle: Obstacle) -> Text:
    counts = list(map(count_of, needs))
    if not (short := short_of_copies(result.statement, counts)):
        return OBSTACLES[obstacle]
    facts = {"name": words.counted_name(needs[counts.index(short)]), "held": most_in_deck(result.statement, short)}
    return _("Impossible: %(name)s in the deck — only %(held)s.") % facts
