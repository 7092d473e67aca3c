"""What the symbols of a formula mean. They are read from its LaTeX, so a legend lists only those in use.

A symbol is a letter with its subscript or star, EV, a word in `\\text`, a sign such as Σ, or a number such as 1326.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from calculators.web.figures.formulas import PLACEHOLDER, inline
from calculators.web.text.languages import per_language

_SYMBOL = re.compile(
    r"""\\(?:sum|prod|int)                          # its limits are symbols of their own
      | (?:\\text\{\w+\} | \\[A-Za-z]+ | EV | [A-Za-z]) (?:_\w | _\{\w+\})? (?:\^\*)?
      | \d+(?:\.\d+)? | !""",
    re.VERBOSE,
)
_SELF_EVIDENT = re.compile(
    r"\\(?:frac|sqrt|left|right|quad|cdots?|ldots|lt|gt|le|ge|infty|rfloor|mathrm\{d\})(?![a-z]{2})"
)
_BINOMIAL = re.compile(r"C_(\w)\^(\w)")
_BETWEEN_LABELS = re.compile(r", (?![^(]*\))")
_ARGUMENTS = re.compile(r"\(.*?\)|\bx\b")


def symbols_in(latex: str) -> list[str]:
    """In the order of their first use."""
    bare = _SELF_EVIDENT.sub(" ", PLACEHOLDER.sub(" ", _BINOMIAL.sub(r"C(\1, \2)", latex)))
    return list(dict.fromkeys(_SYMBOL.findall(bare)))


class Definition(NamedTuple):
    label: str  # LaTeX: `q`, `K_1, K_2`, `C(n, k)` or `x!`
    meaning: str  # HTML

    @property
    def symbols(self) -> list[str]:
        """Those that it defines, which a function's arguments are not."""
        return symbols_in(_ARGUMENTS.sub(" ", _BINOMIAL.sub("C", self.label))) or symbols_in(self.label)

    @property
    def markup(self) -> str:
        labels = ", ".join(map(inline, _BETWEEN_LABELS.split(self.label)))
        return f"<li>{labels}\u00a0— {self.meaning}</li>"


class Glossary:
    """A page's definitions in one language. Of two for one symbol, the later holds."""

    def __init__(self, definitions: Iterable[Definition]) -> None:
        self.by_symbol = {symbol: each for each in definitions for symbol in each.symbols}

    def needed_by(self, formulas: Sequence[str]) -> list[Definition]:
        used = [symbol for latex in formulas for symbol in symbols_in(latex)]
        return list(dict.fromkeys(self.by_symbol[symbol] for symbol in used if symbol in self.by_symbol))


class Legend:
    """Follows a page's formulas in order, and defines each symbol under the first that has it."""

    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        self.given: frozenset[Definition] = frozenset()

    def under(self, *formulas: str) -> SafeString:
        markup, self.given = _listed(self.glossary, formulas, self.given)
        return markup


@per_language
def _listed(
    glossary: Glossary, formulas: Sequence[str], given: frozenset[Definition]
) -> tuple[SafeString, frozenset[Definition]]:
    new = [each for each in glossary.needed_by(formulas) if each not in given]
    items = "".join(each.markup for each in new)
    return SafeString(items and f'<ul class="symbols">{items}</ul>'), given.union(new)
