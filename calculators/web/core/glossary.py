"""Players' words, and links to them from the site's own prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.html import format_html

from calculators.web.text.doubts import Text
from calculators.web.text.languages import per_language

_TAG = re.compile(r"(<[^>]*>)")
_NO_LINKS_IN = re.compile(r"<(/?)(?:a|h\d|code|math|button|summary|label)\b")


@dataclass(frozen=True, eq=False)
class Term:
    anchor: str
    name: Text
    spellings: Text  # between commas; * stands for any ending
    definition: Text
    page: str = ""  # of the calculator that works it out
    is_linked: bool = True  # a word that is in every other sentence is only listed

    @property
    def address(self) -> str:
        return f"{reverse('glossary')}#{self.anchor}"

    @property
    def all_spellings(self) -> list[str]:
        return [each.strip() for each in str(self.spellings).split(",")]


class Landmark(Term):
    """A page that is no calculator, for the search to find. Its anchor is the name of its route."""

    @property
    def address(self) -> str:
        return reverse(self.anchor)


def link_first_uses(markup: str, terms: Sequence[Term], linked: set[Term]) -> str:
    """`linked` holds the terms that the page has linked so far, and gains the new ones."""
    pattern, parts, depth = _pattern(tuple(terms)), _TAG.split(markup), 0

    def link(match: re.Match[str]) -> str:
        term = terms[(match.lastindex or 0) - 1]
        if term in linked or not term.is_linked:
            return match[0]
        linked.add(term)
        return format_html('<a class="term" href="{}" title="{}">{}</a>', term.address, term.definition, match[0])

    for place, part in enumerate(parts):
        if tag := _NO_LINKS_IN.match(part):
            depth += -1 if tag[1] else 1
        elif not depth and place % 2 == 0:
            parts[place] = pattern.sub(link, part)
    return "".join(parts)


@per_language
def _pattern(terms: tuple[Term, ...]) -> re.Pattern[str]:
    """A group for each term. A hyphen is part of a word, so that «эквити» isn't found in «фолд-эквити»."""

    def alternatives(term: Term) -> str:
        return "|".join(re.escape(each).replace(r"\*", r"\w*").replace(r"\ ", r"\s+") for each in term.all_spellings)

    groups = "|".join(f"({alternatives(term)})" for term in terms)
    return re.compile(rf"(?<![\w-])(?:{groups})(?![\w-])", re.IGNORECASE)
