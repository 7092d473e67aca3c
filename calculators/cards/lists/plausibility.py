"""Results that suggest a misreading, whatever the format."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from django.utils.translation import gettext as _

from calculators.cards.lists.blank_lines import CONSTRUCTED, WITH_COMMANDER, last_as_sideboard
from calculators.cards.lists.card_lines import PITCH
from calculators.cards.lists.model import (
    AFTER_BLANK,
    COMMANDER,
    DECK,
    EXTRA,
    FULL_SIDEBOARD,
    LONE_PARTS,
    OTHER,
    SIDEBOARD,
    USUAL_SIZES,
    DeckList,
    Doubt,
    Entry,
    Reading,
    copies_in,
    is_singleton,
    key_of,
)
from calculators.web.text.reading import quoted

CARD_NUMBER = re.compile(r"[A-Z]{1,4}[0-9]{0,2}-[0-9]{2,3}")  # in games where it, not the name, tells cards apart
_SET_CODE = re.compile(r"^[A-Z0-9]{3,4} (?=.)|(?<=.)(?: - |\|)[A-Z0-9]{3,4}(?:\|[0-9]+)?$")
MOST_LONE = 2  # partners, or a leader and a base
SPARE_CARDS = 5  # over 60, that people do play


def doubts_about(found: DeckList) -> Iterator[Doubt]:
    codes = {doubt.code for doubt in found.doubts}
    yield from _stated_total(found)
    if "several_decks" not in codes:
        yield from _deck_size(found)
    if not codes & {"blank_line", "several_decks"}:
        yield from _cards_outside(found)
    yield from _similar_names(found)


def several_decks(first: Sequence[Entry], later: Sequence[Entry]) -> Doubt:
    readings = [
        Reading.moving(_("Only the first deck"), later, OTHER),
        Reading.moving(_("All but the first deck"), first, OTHER),
    ]
    return Doubt("several_decks", _("The list seems to hold several decks, and they are added up."), readings)


def _stated_total(found: DeckList) -> Iterator[Doubt]:
    """A total may take in the commander, the sideboard or both."""
    size, stated = copies_in(found.of(DECK)), found.stated_total
    lone, side = copies_in(found.of(*LONE_PARTS)), copies_in(found.of(SIDEBOARD, AFTER_BLANK, EXTRA))
    if stated is None or stated - size in (0, lone, side, lone + side):
        return
    message = _("The list gives its own total as %(stated)s, but its cards add up to %(size)s.")
    surplus = _after_first(found.of(DECK), stated)
    readings = [last_as_sideboard(surplus)] if surplus else []
    if stated - size == copies_in(found.of(OTHER)):
        readings.append(Reading.moving(_("Count the cards left out"), found.of(OTHER), DECK))
    yield Doubt("stated_total", message % {"stated": stated, "size": size}, readings)


def _after_first(entries: list[Entry], size: int) -> list[Entry]:
    """None unless some line ends at exactly so many cards."""
    totals = list(accumulate(entry.copies for entry in entries))
    return entries[totals.index(size) + 1 :] if size in totals else []


def _deck_size(found: DeckList) -> Iterator[Doubt]:
    deck = found.of(DECK)
    size = copies_in(deck)
    if size in found.sizes:
        return
    is_overfull = CONSTRUCTED + SPARE_CARDS < size <= CONSTRUCTED + FULL_SIDEBOARD and not found.left_out
    if found.sizes or size > WITH_COMMANDER or is_overfull:
        message = _("The deck comes to %s cards, which is unusual. Check that the list is one whole deck.")
        yield Doubt("deck_size", message % size, _shorter_decks(deck, found))
    elif size == WITH_COMMANDER and is_singleton(deck) and not found.of(COMMANDER):
        label = _("The commander is %s")
        readings = [Reading.moving(label % quoted(each.name), [each], COMMANDER) for each in _likely_commanders(found)]
        message = _("All 100 cards are counted. A commander is not drawn: put it under the heading “Commander”.")
        yield Doubt("commander_inside", message, readings)


def _likely_commanders(found: DeckList) -> list[Entry]:
    """Cockatrice's players repeat theirs in the sideboard. Otherwise it tends to stand first or last."""
    singles = [entry for entry in found.of(DECK) if entry.copies == 1]
    aside = {entry.name for entry in found.of(SIDEBOARD)}
    return [entry for entry in singles if entry.name in aside][:2] or list(dict.fromkeys([singles[0], singles[-1]]))


def _shorter_decks(deck: list[Entry], found: DeckList) -> list[Reading]:
    sizes = sorted(found.sizes or (CONSTRUCTED, WITH_COMMANDER - 1, WITH_COMMANDER), reverse=True)
    half = copies_in(deck) // 2
    rest = next(filter(None, (_after_first(deck, size) for size in [half] * (half in sizes) + sizes)), None)
    if not rest:
        return []
    if copies_in(rest) <= FULL_SIDEBOARD:
        return [last_as_sideboard(rest)]
    return [Reading.moving(_("Only the first %s") % (copies_in(deck) - copies_in(rest)), rest, OTHER)]


def _cards_outside(found: DeckList) -> Iterator[Doubt]:
    size = copies_in(found.of(DECK))
    side, other = found.of(SIDEBOARD, AFTER_BLANK), found.of(OTHER)
    if copies_in(side) > FULL_SIDEBOARD and not found.sizes:
        message = _("The sideboard has %s cards, and they are not counted. That is more than usual.") % copies_in(side)
        yield Doubt("sideboard_size", message, [Reading.moving(_("It is all one deck"), side, DECK)])
    for lone in (entries for part in LONE_PARTS if copies_in(entries := found.of(part)) > MOST_LONE):
        message = _("Cards taken as commanders, leaders or companions: %s. That is more than usual.") % copies_in(lone)
        yield Doubt("cards_left_out", message, [Reading.moving(_("Count the cards left out"), lone, DECK)])
    if other and size not in USUAL_SIZES and size + copies_in(other) in USUAL_SIZES:
        message = _("With the cards left out, the deck would have the usual %s.") % (size + copies_in(other))
        yield Doubt("cards_left_out", message, [Reading.moving(_("Count the cards left out"), other, DECK)])


def _similar_names(found: DeckList) -> Iterator[Doubt]:
    """Names that differ only in what may be a printing that no reader knows."""
    deck = [entry for entry in found.of(DECK) if not (PITCH.search(entry.name) or CARD_NUMBER.search(entry.name))]
    spellings: dict[str, set[str]] = {}
    for entry in deck:
        spellings.setdefault(key_of(_stem(entry)), set()).add(key_of(entry.name))
    if split := [entry for entry in deck if len(spellings[key_of(_stem(entry))]) > 1]:
        joined = Reading(_("They are one card"), {entry: Entry(DECK, _stem(entry), entry.copies) for entry in split})
        message = _("Lines with %s differ only in a note or a set's code, and are counted as different cards.")
        yield Doubt("similar_names", message % quoted(_stem(split[0])), [joined])


def _stem(entry: Entry) -> str:
    return _SET_CODE.sub("", entry.name.partition(" (")[0])
