"""A solution as lines of words and formulas, which the page shows as MathML and offers as text to copy."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculators.cards.problem.words import pile_name
from calculators.engine.cards.problem.answer import Answer
from calculators.engine.cards.problem.cases import Case, Factor, Term
from calculators.engine.cards.problem.statement import Alike
from calculators.web.text.doubts import Text
from calculators.web.text.formats import decimal, whole
from calculators.web.text.reading import quoted

MOST_UNBROKEN = 10**21  # a longer number is wider than a phone


class Piece(NamedTuple):
    """Of a formula, which may wrap before it."""

    sign: str
    text: str
    markup: str | None  # None if it is too long for MathML, which can't wrap a number

    @property
    def html(self) -> str:
        if self.markup is None:
            return format_html('<span class="long-number">{}\u00a0{}</span>', self.sign, _breakable(self.text))
        sign = self.sign and f'<mo form="infix">{self.sign}</mo>'
        return f'<math displaystyle="true">{sign}{self.markup}</math>'


class Line(NamedTuple):
    words: str
    formula: Sequence[Piece] = ()
    number: int | None = None  # of a case

    @property
    def mathml(self) -> SafeString:
        return SafeString("".join(piece.html for piece in self.formula))

    @property
    def text(self) -> str:
        formula = " ".join(f"{piece.sign} {piece.text}".strip() for piece in self.formula)
        return f"{f'{self.number}) ' if self.number else ''}{self.words} {formula}".strip()


def solution_lines(answer: Answer, why_impossible: Sequence[Text]) -> list[Line]:
    reasons = [Line(str(reason)) for reason in dict.fromkeys(why_impossible)]
    return [_all_outcomes(answer), *_piles(answer), *_method(answer), *reasons, *_cases(answer), *_chance(answer)]


def _all_outcomes(answer: Answer) -> Line:
    statement = answer.statement
    if statement.replace:
        words = _("Each card is put back, so an outcome is a sequence of cards. All are equally likely. They number:")
        factor = Factor(statement.deck, None, statement.drawn)
    else:
        words = _("The order of the cards doesn't matter, and all sets of cards are equally likely. They number:")
        factor = Factor(statement.deck, statement.drawn)
    return Line(words, [_letter("n"), _factor("=", factor), _number("=", statement.outcomes)])


def _piles(answer: Answer) -> Iterator[Line]:
    deck, piles = answer.statement.cards, _named_piles(answer)
    if piles:
        named = [f"{pile_name(pile, deck)} — {pile.bit_count()}" for pile in piles]
        rest = answer.statement.deck - sum(piles).bit_count()
        named += [_("the other cards — %s") % rest] * (rest > 0)
        yield Line(_("Sort the deck into piles: %s.") % "; ".join(named))


def _named_piles(answer: Answer) -> list[int]:
    """The rest of the deck has a name too if a condition counts it."""
    piles = answer.solution.piles
    rest = answer.statement.cards & ~sum(piles)
    is_counted = any(rest & cards == rest for cards in answer.statement.sets)
    return [*piles, rest] if piles and rest and is_counted else piles


def _method(answer: Answer) -> Iterator[Line]:
    """What the factors of the cases stand for."""
    cases = [case for case in answer.solution.cases if any(len(term) > 1 for term in case.terms)]
    notes = []
    if any(case.shape for case in cases):
        by_suit = _("First we choose the suits, and then the cards of each.")
        by_rank = _("First we choose the ranks, and then the cards of each.")
        notes.append(by_suit if answer.solution.alike is Alike.SUIT else by_rank)
    if any(case.shape and not _plain_shape(case, answer) for case in cases):
        notes.append(_("A sum such as 3 + 1 gives the cards of each, from the longest."))
    if cases and answer.statement.replace:
        notes.append(_("Binomials choose which draws bring each kind of card, and powers choose the cards."))
    if cases:
        yield Line(" ".join([*notes, _("The numbers of ways are multiplied, by the rule of product.")]))


def _cases(answer: Answer) -> Iterator[Line]:
    solution = answer.solution
    if not solution.cases:
        yield Line(_("No outcome meets the conditions:"), [_letter("m"), _number("=", 0)])
        return
    if solution.is_complement:
        yield Line(_("The opposite event is easier to count. The conditions fail when we draw:"))
    elif solution.cases[0].terms:
        yield Line(_("The conditions hold when we draw:"))
    else:
        yield Line(_("There are too many cases to write out. Here are the good outcomes by the cards from one pile:"))
    is_alone = len(solution.cases) == 1
    for number, case in enumerate(solution.cases, 1):
        formula = [*_sum_of(case.terms), _number("=" if case.terms else "", case.outcomes)]
        if is_alone:
            formula = [_letter("m"), formula[0]._replace(sign="="), *formula[1:]]
        yield Line(_case_in_words(case, answer) + ":", formula, None if is_alone else number)
    if not is_alone:
        added = [_number("+" if place else "=", case.outcomes) for place, case in enumerate(solution.cases)]
        words = _("The cases exclude each other, so they add up:")
        yield Line(words, [_letter("m"), *added, _number("=", solution.total)])


def _case_in_words(case: Case, answer: Answer) -> str:
    takes, others = list(case.takes), case.others
    if others and others.pile in _named_piles(answer):
        takes, others = [*takes, others], None
    parts = [f"{pile_name(pile, answer.statement.cards)} — {cards}" for pile, cards in takes]
    if others and others.cards and (parts or not case.shape):
        if any(take.cards for take in takes):
            words = _("%(cards)s more of the other %(size)s")
        else:
            words = _("%(cards)s of the other %(size)s") if takes else _("any %(cards)s of the %(size)s")
        parts.append(words % {"size": others.pile.bit_count(), "cards": others.cards})
    if case.shape:
        parts.append(_plain_shape(case, answer) or _shape_as_sum(case, answer))
    if case.varying:
        names = (quoted(pile_name(pile, answer.statement.cards)) for pile in case.varying)
        parts.append(_("a term for each number of cards from %s") % ", ".join(names))
    return "; ".join(parts) or _("no cards")


def _plain_shape(case: Case, answer: Answer) -> str | None:
    """For cards that are all alike, or all different."""
    by_suit = answer.solution.alike is Alike.SUIT
    if sum(case.shape) < answer.statement.drawn:
        return None
    if len(case.shape) == 1:
        return _("cards all of one suit") if by_suit else _("cards all of one rank")
    if max(case.shape) == 1:
        return _("cards of different suits") if by_suit else _("cards of different ranks")
    return None


def _shape_as_sum(case: Case, answer: Answer) -> str:
    shape = " + ".join([*map(str, case.shape), *["…"] * (case.others is None)])
    return (_("by suit: %s") if answer.solution.alike is Alike.SUIT else _("by rank: %s")) % shape


def _chance(answer: Answer) -> Iterator[Line]:
    solution, chance, outcomes = answer.solution, answer.chance, answer.statement.outcomes
    ratios = [Piece("", "m/n", "<mfrac><mi>m</mi><mi>n</mi></mfrac>"), _fraction("", solution.total, outcomes)]
    formula = [_letter("P")]
    for ratio in ratios:
        formula += [_number("=", 1), ratio._replace(sign="−")] if solution.is_complement else [ratio._replace(sign="=")]
    if chance.denominator > 1 and (solution.is_complement or chance.denominator < outcomes):
        formula.append(_fraction("=", chance.numerator, chance.denominator))
    shown = decimal(chance)
    if not shown.startswith((">", "<")):
        formula.append(Piece("≈" if shown.rounded else "=", shown, f'<mn class="yours">{shown}</mn>'))
    yield Line(_("The probability:"), formula)


def _sum_of(terms: Sequence[Term]) -> Iterator[Piece]:
    for place, term in enumerate(terms):
        yield from (_factor("·" if later else "+" * bool(place), factor) for later, factor in enumerate(term))


def _factor(sign: str, factor: Factor) -> Piece:
    size, take, power = factor
    if take is None or (take == 1 and power > 1):
        text, markup = str(size), f"<mn>{size}</mn>"
    else:
        text, markup = f"C({size}, {take})", f"<msubsup><mi>C</mi><mn>{size}</mn><mn>{take}</mn></msubsup>"
        markup = f'<mrow><mo stretchy="false">(</mo>{markup}<mo stretchy="false">)</mo></mrow>' if power > 1 else markup
    if power != 1:
        text, markup = f"{text}^{power}", f"<msup>{markup}<mn>{power}</mn></msup>"
    return Piece(sign, text, markup)


def _letter(letter: str) -> Piece:
    return Piece("", letter, f"<mi>{letter}</mi>")


def _number(sign: str, value: int) -> Piece:
    return Piece(sign, whole(value), f"<mn>{whole(value)}</mn>" if value < MOST_UNBROKEN else None)


def _fraction(sign: str, top: int, bottom: int) -> Piece:
    above, below = whole(top), whole(bottom)
    markup = f"<mfrac><mn>{above}</mn><mn>{below}</mn></mfrac>" if bottom < MOST_UNBROKEN else None
    return Piece(sign, f"{above}/{below}", markup)


def _breakable(numbers: str) -> str:
    return numbers.replace("\u00a0", " ").replace("/", " / ")
