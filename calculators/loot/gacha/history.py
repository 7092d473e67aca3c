"""A history of hits as people type it: counts of pulls, with a mark after each miss.

The text is cut at its numbers. What stands after a number is its mark, a separator, or something to ask about.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.games import GAMES
from calculators.engine.loot.luck import MAX_HITS, Hit
from calculators.loot.gacha.standard import names_a_standard_character
from calculators.web.fields import Choice, Prompt, Question
from calculators.web.fields.options import without_invisible
from calculators.web.fields.texts import LinesField
from calculators.web.text.codes import Code
from calculators.web.text.languages import language
from calculators.web.text.phrases import listed
from calculators.web.text.reading import fault, quoted, refusal

LONGEST_PITY = max(banner.hard for game in GAMES.values() for banner in game.values())
LONGEST_COUNT = 6  # digits
MOST_PREVIEWED = 4
MISS, WIN, GUARANTEE = (
    r"п|л|l|n|π|проигрыш|проиграла?|слив|lost|loss|lose",
    r"в|w|выигрыш|выиграла?|won|win",
    r"г|g|гарант|guaranteed?",
)
_COIN = r"(?<![0-9/])50(?:/| на )50(?![0-9/])"
_COPIES = r"\b[cсrрeеsmм][0-6]\b"  # C0 to C6, as each game abbreviates a character's or a weapon's copies
_NUMBER = re.compile(rf"{_COIN}|{_COPIES}|(?P<count>[0-9]+)", re.IGNORECASE)
_SEPARATOR = r"(?:[\s,;|→]|->|\.(?=\s)|(?<=\s)[-–—](?=\s))"
_MARK = rf"[(\[]?(?:{_COIN} )?(?:(?P<miss>{MISS})|{WIN}|(?P<guarantee>{GUARANTEE}))(?: {_COIN})?[)\]]?"
_OWN_MARK = re.compile(rf"[^\S\n]*(?:[-–—:][^\S\n]*)?{_MARK}{_SEPARATOR}*", re.IGNORECASE)
_NEXT_MARK = re.compile(rf"{_SEPARATOR}+{_MARK}", re.IGNORECASE)  # it touches the next number, and not its own
_ANY_MISS = re.compile(rf"(?<![^\W\d])(?:{MISS})(?![^\W\d])", re.IGNORECASE)
_LAST_MISS = re.compile(rf"{_ANY_MISS.pattern}[)\]]?$", re.IGNORECASE)
_SEPARATORS = re.compile(f"{_SEPARATOR}*")
_PUNCTUATION = re.compile(r"[-–—.:/]+")
_ORDINAL_SIGN = re.compile(r"[.):][^\S\n]*")


@dataclass(frozen=True)
class _Entry:
    count: int
    after: str  # up to the next number

    @property
    def mark(self) -> re.Match[str] | None:
        return None if _NEXT_MARK.fullmatch(self.after) else _OWN_MARK.fullmatch(self.after)

    @property
    def hit(self) -> Hit:
        return Hit(self.count, bool(_ANY_MISS.search(self.after)))


def write_history(hits: Sequence[Hit]) -> str:
    mark = "п" if language() == "ru" else "L"
    return ", ".join(f"{hit.pulls}{mark * hit.missed}" for hit in hits)


def read_history(text: str) -> tuple[Hit, ...]:
    lead, entries = _cut(text)
    if _is_numbered(entries):
        entries = _without_ordinals(entries)
    if len(entries) > MAX_HITS:
        message = _("There are %(count)s hits here, and the limit is %(most)s.")
        raise refusal(message % {"count": len(entries), "most": MAX_HITS}, Code.OVER_LIMIT)
    if strays := _strays(lead, entries):
        raise _about_strays(strays, lead, entries)
    _check_bare_counts(entries)
    return tuple(entry.hit for entry in entries)


def _cut(text: str) -> tuple[str, list[_Entry]]:
    """What stands before the first number, and each number with what follows it."""
    text = without_invisible(text).strip() + "\n"
    counts = [found for found in _NUMBER.finditer(text) if found["count"]]
    if not counts:
        if _SEPARATORS.fullmatch(text):
            raise Prompt(_("Add your first hit."))
        raise fault(_("%(text)s has no counts of pulls. Write them like this: 78, 81L, 34."), text.strip())
    if long := next((count[0] for count in counts if len(count[0]) > LONGEST_COUNT), None):
        raise fault(_("%(text)s is not a count of pulls. Put commas between the hits."), long, Code.OUT_OF_RANGE)
    lead_end, *ends = *(count.start() for count in counts), len(text)
    entries = [_Entry(int(count[0]), text[count.end() : end]) for count, end in zip(counts, ends, strict=True)]
    return text[:lead_end], entries


def _is_numbered(entries: list[_Entry]) -> bool:
    """Whether every other number counts up or down by one, and is set apart as the number of a row."""
    ordinals, counts = entries[::2], entries[1::2]
    if len(ordinals) != len(counts) or any(entry.mark for entry in ordinals):
        return False
    if len(counts) == 1:
        return ordinals[0].count == 1 and bool(_ORDINAL_SIGN.fullmatch(ordinals[0].after))
    steps = {later.count - earlier.count for earlier, later in pairwise(ordinals)}
    is_set_apart = ordinals[0].after.strip(" ") != counts[0].after.strip(" ") and (
        "\n" in counts[0].after or ordinals[0].after.strip() != ","
    )
    return steps in ({1}, {-1}) and is_set_apart


def _without_ordinals(entries: list[_Entry]) -> list[_Entry]:
    ordinals, counts = entries[::2], entries[1::2]
    if ordinals[0].count == 1 and all(_ORDINAL_SIGN.fullmatch(entry.after) for entry in ordinals):
        return counts
    raise Question(
        _("Every other number goes up or down by one. Are those the numbers of rows?"),
        _reading(_("Numbers of rows"), [entry.hit for entry in counts]),
        _reading(_("All are hits"), [entry.hit for entry in entries]),
    )


def _strays(lead: str, entries: list[_Entry]) -> dict[int, str]:
    """The text that is neither mark nor separator, by the place of the number that it follows; -1 before the first."""
    strays = {} if _SEPARATORS.fullmatch(lead) else {-1: lead}
    for place, entry in enumerate(entries):
        follows_a_miss = place > 0 and entries[place - 1].hit.missed
        is_marked = (mark := entry.mark) and (follows_a_miss or not mark["guarantee"])
        if not (is_marked or _SEPARATORS.fullmatch(entry.after)):
            strays[place] = entry.after
    return {place: " ".join(text.split()).strip(",; ") for place, text in strays.items()}


def _about_strays(strays: dict[int, str], lead: str, entries: list[_Entry]) -> ValidationError:
    place, stray = next(iter(strays.items()))
    where = (
        _("%(text)s after hit %(place)s (%(count)s) is not a mark that can be read for sure.")
        if place >= 0
        else _("%(text)s stands before the first count, and a mark goes after its count.")
    ) % {"text": quoted(stray), "place": place + 1, "count": entries[place].count}
    if not all(1 <= entry.count <= LONGEST_PITY for entry in entries):
        return refusal(where + " " + _("Leave only the counts of pulls, with L after each miss."))
    readings = _readings(strays, lead, entries)
    if by_names := _by_names(lead, entries):
        return Question(
            _("There are characters' names beside the counts. Which hits were misses?"), *by_names, *readings
        )
    return Question(where + " " + _("Mark each miss with L, or say how to read it:"), *readings)


def _readings(strays: dict[int, str], lead: str, entries: list[_Entry]) -> list[Choice]:
    hits = [entry.hit for entry in entries]
    is_marked_before = [bool(_ANY_MISS.search(text)) for text in (lead, *(entry.after for entry in entries))]
    if any(map(_LAST_MISS.search, strays.values())):
        shifted = [replace(hit, missed=missed) for hit, missed in zip(hits, is_marked_before, strict=False)]
        before = [] if is_marked_before[-1] else [_reading(_("Marks go before their counts"), shifted)]
        after = [] if is_marked_before[0] else [_reading(_("Marks go after their counts"), hits)]
        if before or after:
            return before + after
    has_misses = any(hit.missed for hit in hits)
    readings = [_reading(_("Only the counts") if has_misses else _("All are wins"), hits)]
    sign, *others = {text.lower() for text in strays.values()}
    if not (others or -1 in strays or _PUNCTUATION.fullmatch(sign)):
        marked = [replace(hit, missed=hit.missed or place in strays) for place, hit in enumerate(hits)]
        readings.append(_reading(_("%s marks a miss") % quoted(sign), marked))
    return readings


def _by_names(lead: str, entries: list[_Entry]) -> list[Choice]:
    """Each name stands after its count, unless the text starts with one."""
    beside = [entry.after for entry in entries]
    is_standard = list(map(names_a_standard_character, [lead, *beside[:-1]] if lead.strip() else beside))
    hits = [Hit(entry.count, entry.hit.missed or missed) for entry, missed in zip(entries, is_standard, strict=True)]
    is_news = hits != [entry.hit for entry in entries]
    return [_reading(_("Standard characters are misses"), hits)] if is_news else []


def _check_bare_counts(entries: list[_Entry]) -> None:
    """Someone who marks only the wins may mean a miss by a bare count, unless it is the guaranteed hit after one."""
    hits = [entry.hit for entry in entries]
    if any(hit.missed for hit in hits) or not any(entry.mark for entry in entries):
        return
    as_misses: list[Hit] = []
    for entry in entries:
        is_guaranteed = bool(as_misses) and as_misses[-1].missed
        as_misses.append(Hit(entry.count, missed=not (entry.mark or is_guaranteed)))
    if as_misses != hits:
        raise Question(
            _("Only wins are marked. What are the counts with no mark?"),
            _reading(_("Featured too"), hits),
            _reading(_("Misses, each with its guaranteed hit"), as_misses),
        )


def _reading(label: str, hits: list[Hit]) -> Choice:
    start = write_history(hits[:MOST_PREVIEWED]) + "…" * (len(hits) > MOST_PREVIEWED)
    return Choice(f"{label}: {start}", write_history(hits))


class HistoryField(LinesField[tuple[Hit, ...]]):
    template_name = "loot/history.html"
    longest = 20_000
    forbidden: int | None = None  # the place of the hit that the form refused

    def parse(self, text: str) -> tuple[Hit, ...]:
        return read_history(text)

    def write(self, value: tuple[Hit, ...]) -> str:
        return write_history(value)

    def localise(self, text: str) -> str:
        return write_history(read_history(text)) if text else text

    def reading(self, value: tuple[Hit, ...], text: str) -> str:
        facts = {"hits": len(value), "misses": sum(hit.missed for hit in value), "first": value[0].pulls}
        return _("Hits: %(hits)s, of which misses: %(misses)s. The oldest is %(first)s.") % facts

    def script_data(self, value: tuple[Hit, ...] | None, text: str) -> dict[str, Any]:
        return {"hits": [[hit.pulls, hit.missed] for hit in value or ()], "forbidden": self.forbidden}

    def missing(self) -> str:
        return _("Add your first hit.")

    def accepts(self) -> str:
        return _('The pulls that each top-rarity hit took, oldest first, with L after a miss: "78, 81L, 34".')

    def in_words(self, value: tuple[Hit, ...]) -> str:
        return listed([write_history([hit]) for hit in value], ", ")
