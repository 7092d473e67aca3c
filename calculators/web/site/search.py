"""Find calculators and definitions by the words that players use, in either language."""

import re
from dataclasses import dataclass
from functools import cache

import snowballstemmer
from django.conf import settings
from django.utils import translation

from calculators.web.core.calculator import Declared
from calculators.web.core.glossary import Term
from calculators.web.core.registry import calculators, subject_of, subjects

MOST_WORDS, MOST_DEFINITIONS = 8, 2
VAGUE = ("вероятн", "шанс", "калькулятор", "расчет", "probab", "chance", "calculator")  # true of every page
FILLER = "как какой какая что такое значит это для на в с ли посчитать рассчитать считать how what is to the of a with"
SHORTEST_STEM = 3  # a shorter one would join words that have nothing in common


@dataclass(frozen=True)
class Word:
    spelling: str
    stem: str

    def likeness(self, other: "Word") -> int:
        """To a word of a page. This one may be typed only in part."""
        if self.stem == other.stem:
            return 3
        if other.spelling.startswith(self.spelling):
            return 2
        return int(len(self.stem) > SHORTEST_STEM and other.stem.startswith(self.stem))


def _words(text: str) -> list[Word]:
    """«Пот-оддсы» gives both its halves and the two joined."""
    text = text.lower().replace("ё", "е").replace("э", "е")
    joined = [word.replace("-", "") for word in re.findall(r"\w+(?:-\w+)+", text)]
    return [Word(_loosely(word), _loosely(_stem(word))) for word in re.findall(r"\w+", text) + joined]


def _stem(word: str) -> str:
    stemmer = snowballstemmer.stemmer("english" if word.isascii() else "russian")  # it has state, so it isn't shared
    stem = str(stemmer.stemWord(word))
    return stem if len(stem) >= SHORTEST_STEM else word


def _loosely(word: str) -> str:
    """People double letters in borrowed words as they please. In an abbreviation every letter counts."""
    return re.sub(r"(\D)\1", r"\1", word) if len(word) > SHORTEST_STEM else word


@cache
def index() -> dict[str, dict[Word, int]]:
    """For each page, its words and how much each says about it."""
    return {page: _weighted_words(declared) for page, declared in calculators().items()}


def _weighted_words(declared: Declared) -> dict[Word, int]:
    weights: dict[Word, int] = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            subject, name = subject_of(declared).verbose_name, f"{declared.name} {declared.slug}"
            for weight, text in enumerate((subject, declared.summary, declared.title, declared.keywords, name), 1):
                weights |= {word: max(weight, weights.get(word, 0)) for word in _words(str(text))}
    return weights


def definitions(query: str) -> list[Term]:
    """The terms that the query names, the closest first."""
    asked = _asked(query)
    scores = {term: max(_as_spelling(asked, words) for words in spellings) for term, spellings in terms().items()}
    return sorted((term for term in scores if scores[term]), key=lambda term: -scores[term])[:MOST_DEFINITIONS]


@cache
def terms() -> dict[Term, list[list[Word]]]:
    """The words of each way to say a term, in either language."""
    found: dict[Term, list[list[Word]]] = {
        term: [] for subject in subjects() for term in (*subject.glossary, *subject.landmarks)
    }
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for term, spellings in found.items():
                spellings += map(_words, [*str(term.name).split(","), *term.all_spellings])
    return found


def _as_spelling(asked: list[Word], spelling: list[Word]) -> float:
    """Above 0 if every word asked is in the spelling, and higher the less else is in it."""
    likenesses = [max(map(word.likeness, spelling)) for word in asked]
    return sum(likenesses) / len(spelling) if all(likenesses) else 0


def _asked(query: str) -> list[Word]:
    words = _words(query[:200])[:MOST_WORDS]
    return [word for word in words if not _says_nothing(word)] or words


def search(query: str) -> list[Declared]:
    """The pages that match the most words, best first."""
    asked = _asked(query)
    scores = {page: [_score(word, own) for word in asked] for page, own in index().items()}
    most = max(sum(map(bool, found)) for found in scores.values())
    pages = [page for page, found in scores.items() if most and sum(map(bool, found)) == most]
    return [calculators()[page] for page in sorted(pages, key=lambda page: -sum(scores[page]))]


def _says_nothing(word: Word) -> bool:
    return word.spelling.startswith(VAGUE) or word in _filler()


@cache
def _filler() -> frozenset[Word]:
    return frozenset(_words(FILLER))


def _score(asked: Word, words: dict[Word, int]) -> int:
    return max(weight * asked.likeness(word) for word, weight in words.items())
