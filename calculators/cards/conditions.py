"""The text of a combo's groups and ways. The page's controls write it, and a link holds it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculators.engine.cards.combo import MAX_CONDITIONS, MAX_DECK, Condition, Group
from calculators.web.fields import CountField, Field, Prompt
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault

ONE_OF_EACH, ANY_ONE = "*", "+"
SIGNS = {">=": gettext_lazy("at least"), "=": gettext_lazy("exactly"), "<=": gettext_lazy("at most")}
_SPELLINGS = {
    ">=": ">=",
    "≥": ">=",
    "=>": ">=",
    "<=": "<=",
    "≤": "<=",
    "=<": "<=",
    "==": "=",
    "=": "=",
    ">": ">",
    "<": "<",
}
_COUNTS = [CountField("", least, MAX_DECK) for least in (0, 1)]
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
COMPARISON = re.compile(rf" ?({'|'.join(_SPELLINGS)}) ?([^,<>=]*+)(?:, ?|$)")
_PLUS = re.compile(r" ?\+ ?")
_TERM = re.compile(r'"((?:[^"]|"")*+)"|([^+,<>=≥≤"]*+)')
_DRAFT = re.compile(
    rf"(?P<terms>(?:{_TERM.pattern})(?:\+(?:{_TERM.pattern}))*+)(?P<sign>>=|<=|=)(?P<count>[^,]*)(?:,|$)"
)


class GroupField(Field[Group]):
    sample = "A:4"

    def accepts(self) -> str:
        return _('Each is a name and a number of copies, such as "Lands:24".')

    def _halves(self, text: str) -> tuple[str, str]:
        name, colon, count = tidy_name(text).rpartition(":")
        return (name.strip(), count.strip()) if colon else (count, "")

    def parse(self, text: str) -> Group:
        name, count = self._halves(text)
        if ":" not in text:
            raise fault(_("%(text)s: a group is a name and a count, as in Lands:24."), text)
        if not name or not count:
            raise Prompt(_("Give the group a name and a number of cards."))
        return Group(name, _COUNTS[0].parse(count))

    def write(self, value: Group) -> str:
        return f"{value.name}:{value.count}"

    def missing(self) -> str:
        return _("Give the group a name and a number of cards.")

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        return {"cells": self._halves(text)}


@dataclass(frozen=True)
class Need:
    names: tuple[str, ...]
    sign: str
    count: int

    @property
    def least(self) -> int:
        return 0 if self.sign == "<=" else self.count

    @property
    def most(self) -> int | None:
        return None if self.sign == ">=" else self.count

    def condition(self, groups: Sequence[str]) -> Condition:
        return Condition(tuple(map(groups.index, self.names)), self.least, self.most)


class NeedsField(Field[tuple[Need, ...]]):
    """One way to succeed: conditions between commas, each a sum of names, a sign and a count."""

    def sum_at(self, text: str, start: int) -> tuple[tuple[str, ...], re.Match[str]]:
        """The names that start here, and the comparison after them."""
        raise NotImplementedError

    def parse(self, text: str) -> tuple[Need, ...]:
        needs: list[Need] = []
        text, place = tidy_name(text), 0
        while place < len(text) and len(needs) <= MAX_CONDITIONS:
            names, comparison = self.sum_at(text, place)
            if len(set(names)) < len(names):
                raise fault(_("%(text)s names one group twice."), text[place : comparison.end()], Code.CONFLICT)
            needs.append(_need(names, _SPELLINGS[comparison[1]], comparison[2].strip()))
            place = comparison.end()
        if not 0 < len(needs) <= MAX_CONDITIONS:
            raise fault(
                _("%(text)s: a way has from 1 to %(most)s conditions."), text, Code.OVER_LIMIT, most=MAX_CONDITIONS
            )
        return tuple(needs)

    def write(self, value: tuple[Need, ...]) -> str:
        return ",".join("+".join(map(_quoted, need.names)) + f"{need.sign}{need.count}" for need in value)

    def missing(self) -> str:
        return _("Add at least one condition.")

    def script_data(self, value: tuple[Need, ...] | None, text: str) -> dict[str, Any]:
        needs = [vars(need) for need in value] if value else _drafts(tidy_name(text[: self.longest]))
        return {"needs": needs} if needs else {}


class WayField(NeedsField):
    """Conditions such as `A+C>=3,D=0`. A name with signs in it is quoted, but is also known bare if it is a group's."""

    longest = 4000
    sample = "A+B>=1,C=0"
    names: Sequence[str] = ()  # of the groups, shortest first; set by the form

    def accepts(self) -> str:
        return _('Each is a list of conditions on the groups by their names, such as "Lands+Rocks>=2,Bricks=0".')

    def _names_at(self, text: str, place: int) -> Iterator[tuple[str, int]]:
        if (quoted := _QUOTED.match(text, place)) and (name := quoted[1].replace('""', '"')) in self.names:
            yield name, quoted.end()
        yield from ((name, place + len(name)) for name in self.names if text.startswith(name, place))

    def sum_at(self, text: str, start: int) -> tuple[tuple[str, ...], re.Match[str]]:
        """Names may hold signs, so each place where one could start or end is tried once, from the left."""
        steps: dict[int, tuple[int, str]] = {}  # to each later start: the start before it, and the name there
        starts, ends = [start], set()
        while starts:
            place = heappop(starts)
            for name, end in self._names_at(text, place):
                if end in ends:
                    continue
                ends.add(end)
                if comparison := COMPARISON.match(text, end):
                    return (*_names_before(place, steps), name), comparison
                if (plus := _PLUS.match(text, end)) and plus.end() not in steps:
                    steps[plus.end()] = place, name
                    heappush(starts, plus.end())
        quoted = _QUOTED.match(text, place)
        unknown = quoted[1] if quoted else re.split(r"[+,<>=≥≤]", text[place:])[0].strip()
        if unknown and unknown not in self.names and re.search("[<>=≥≤]", text[place:]):
            raise fault(_("There is no group %(text)s."), unknown, Code.UNKNOWN_NAME)
        raise fault(_("Can't read the condition %(text)s. Write it like A>=1 or A+B<=2."), text[start:])


def _names_before(place: int, steps: dict[int, tuple[int, str]]) -> list[str]:
    names = []
    while place in steps:
        place, name = steps[place]
        names.append(name)
    return names[::-1]


def _drafts(text: str) -> list[dict[str, Any]]:
    """Conditions as the controls write them while a count is missing or a group is gone."""
    drafts: list[dict[str, Any]] = []
    place = 0
    while place < len(text):
        if len(drafts) > 2 * MAX_CONDITIONS or not (draft := _DRAFT.match(text, place)):
            return []
        drafts.append({"names": _terms(draft["terms"]), "sign": draft["sign"], "count": draft["count"]})
        place = draft.end()
    return drafts


def _terms(text: str) -> list[str]:
    terms = re.findall(rf"\+(?:{_TERM.pattern})", "+" + text)
    return [quoted.replace('""', '"') or bare.strip() for quoted, bare in terms]


def _need(names: tuple[str, ...], sign: str, text: str) -> Need:
    if not text:
        raise Prompt(_("Say how many cards."))
    count = _COUNTS[sign == "<"].parse(text)
    return Need(names, sign + "=", count + (1 if sign == ">" else -1)) if sign in "<>" else Need(names, sign, count)


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""')) if re.search('[+,<>=≥≤"*]', name) else name
