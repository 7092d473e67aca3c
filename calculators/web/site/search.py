"""Find calculators by the words that players use, in either language."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.utils import translation

from calculators.web.core.registry import calculators

if TYPE_CHECKING:
    from calculators.web.views import CalculatorView

MOST_WORDS = 8
VAGUE = ("вероятн", "шанс", "калькулятор", "расчет", "probab", "chance", "calculator")  # true of every page


def _words(text: str) -> list[str]:
    """«Пот-оддсы» gives both its halves and the two joined, and doubled letters count once."""
    text = re.sub(r"(\D)\1", r"\1", text.lower().replace("ё", "е").replace("э", "е"))
    return re.findall(r"\w+", text) + [word.replace("-", "") for word in re.findall(r"\w+(?:-\w+)+", text)]


@cache
def _index() -> dict[str, dict[str, int]]:
    """For each page, its words and how much each says about it."""
    index: dict[str, dict[str, int]] = {page: {} for page in calculators()}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for page, view in calculators().items():
                texts = (
                    view.subject().verbose_name,
                    view.summary,
                    view.title,
                    view.keywords,
                    f"{view.name} {view.slug}",
                )
                for weight, text in enumerate(texts, 1):
                    for word in _words(str(text)):
                        index[page][word] = max(weight, index[page].get(word, 0))
    return index


def _score(asked: str, words: dict[str, int]) -> int:
    stem = asked[: max(4, len(asked) - 2)].rstrip("аеиоуыяюь") if len(asked) > 3 else asked  # without its ending
    return max(
        (weight * (1 + word.startswith(asked)) for word, weight in words.items() if word.startswith(stem or asked)),
        default=0,
    )


def search(query: str) -> list["CalculatorView[Any]"]:
    """The pages that match the most words, best first."""
    words = _words(query[:200])[:MOST_WORDS]
    asked = [word for word in words if not word.startswith(VAGUE)] or words
    scores = {page: [_score(word, own) for word in asked] for page, own in _index().items()}
    most = max(sum(map(bool, found)) for found in scores.values())
    pages = [page for page, found in scores.items() if most and sum(map(bool, found)) == most]
    return [calculators()[page]() for page in sorted(pages, key=lambda page: -sum(scores[page]))]
