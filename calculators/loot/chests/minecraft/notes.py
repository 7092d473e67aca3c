"""What was left out or assumed, and where, gathered into a few cautions."""

from collections.abc import Collection
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculators.web.fields.options import tidy_name
from calculators.web.text.doubts import Caution

MOST_SUBJECTS, MOST_PLACES = 15, 3
LONGEST_WORD = 60


class Topic(StrEnum):
    """The codes of the cautions, in the order shown."""

    CONDITIONS_FALSE = auto()
    CONDITIONS_TRUE = auto()
    TABLES_MISSING = auto()
    CONTENTS_UNKNOWN = auto()
    TAGS_EXPANDED = auto()
    NUMBERS_ASSUMED = auto()
    NUMBERS_ROUNDED = auto()
    LARGE_STACKS = auto()
    BONUSES_LEFT_OUT = auto()
    FUNCTIONS_LEFT_OUT = auto()
    KEYS_LEFT_OUT = auto()
    KEYS_REPEATED = auto()


class Place(NamedTuple):
    pool: str = ""  # "2.1" is the first pool of a table inside the second
    entry: str = ""  # "3.1" is the first child of the third entry
    item: str = ""

    @property
    def in_full(self) -> str:
        if not self.pool:
            return _("The table")
        if not self.entry:
            return _("Pool %s") % self.pool
        where = _("Pool %(pool)s, entry %(entry)s") % {"pool": self.pool, "entry": self.entry}
        return f"{where} ({shortened(self.item)})" if self.item else where

    def beside(self, subject: str) -> str:
        pool = _("pool %s") % self.pool
        return f"{pool}, {shortened(self.item)}" if self.item not in ("", subject) else pool


class Notes:
    def __init__(self) -> None:
        self._found: dict[Topic, dict[str, dict[Place, None]]] = {topic: {} for topic in Topic}

    def add(self, topic: Topic, subject: str, place: Place) -> None:
        places = self._found[topic].setdefault(subject, {})
        if place.pool:
            places[Place(place.pool, item=place.item)] = None

    def listed(self, topic: Topic) -> str:
        subjects = self._found[topic]
        shown = [_with_places(subject, places) for subject, places in islice(subjects.items(), MOST_SUBJECTS)]
        return _joined(", ", shown, len(subjects))

    def cautions(self) -> list[Caution]:
        wording = _wording()
        return [Caution(topic.value, wording[topic] % self.listed(topic)) for topic in Topic if self._found[topic]]


def shortened(text: str) -> str:
    return tidy_name(text[:LONGEST_WORD]) + "…" * (len(text) > LONGEST_WORD)


def _with_places(subject: str, places: Collection[Place]) -> str:
    shown = [place.beside(subject) for place in islice(places, MOST_PLACES)]
    return f"{shortened(subject)} ({_joined('; ', shown, len(places))})" if shown else shortened(subject)


def _joined(separator: str, shown: list[str], total: int) -> str:
    text = separator.join(shown)
    return text if total == len(shown) else _("%(some)s and %(more)s more") % {"some": text, "more": total - len(shown)}


def _wording() -> dict[Topic, str]:
    return {
        Topic.CONDITIONS_FALSE: _("These conditions are taken as false: %s."),
        Topic.CONDITIONS_TRUE: _("These conditions are taken as true: %s."),
        Topic.TABLES_MISSING: _(
            "The file refers to tables that it doesn't hold: %s. Each counts as one item. "
            "Add rows under its name, and it becomes a table."
        ),
        Topic.CONTENTS_UNKNOWN: _("The file doesn't say what these hold, so each counts as one item: %s."),
        Topic.TAGS_EXPANDED: _(
            "These tags count as one item of weight 1: %s. In the game each item of the tag has that weight, "
            "so put their number as the weight."
        ),
        Topic.NUMBERS_ASSUMED: _("These values depend on the game or are out of range, so they are replaced: %s."),
        Topic.NUMBERS_ROUNDED: _("These numbers are rounded: %s. Before version 1.17 the game always rounded down."),
        Topic.LARGE_STACKS: _("Amounts above 64 count in full: %s. Some versions of the game cut them to one stack."),
        Topic.BONUSES_LEFT_OUT: _("Counted with no Looting, Fortune, luck or explosion, which would change: %s."),
        Topic.FUNCTIONS_LEFT_OUT: _(
            "These functions are left out: %s. Items that differ only by them count as the same item."
        ),
        Topic.KEYS_LEFT_OUT: _("These keys are unknown, and left out: %s."),
        Topic.KEYS_REPEATED: _("These keys are repeated in one object, and only the last value counts: %s."),
    }
