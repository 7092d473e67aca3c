"""Deck lists as MTG Arena, MTGO, Pokémon TCG Live and Yu-Gi-Oh editors save them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.cards.combo import MAX_DECK
from calculators.web.fields.options import tidy_name
from calculators.web.reading import fault, refusal

MOST_LINES = 1000
LONGEST_NAME = 150
DECK, AFTER_BLANK, ABOUT = "deck", "after_blank_line", "about"
_PARTS = {
    DECK: r"deck|main( ?deck|board)?|(основная )?колода|мейн",
    "sideboard": r"side( ?board| ?deck)?|sb|сайд(борд)?|резерв|запасные карты|дополнительная колода",
    "companion": r"companion|компаньон|спутник",
    "commander": r"commanders?|командиры?|коммандер",
    "extra": r"extra( ?deck)?|экстра(-?дек)?",
    "other": r"maybe(board)?|considering|tokens?|stickers?|attractions?|фишки",
    ABOUT: r"about|о колоде",
}
_CATEGORIES = {"commander": "commander", "companion": "companion", "sideboard": "sideboard", "maybeboard": "other"}
_POKEMON = r"pok[eé]mon( cards)?|trainers?( cards)?|energy( cards)?|покемоны?|тренеры?|энергия"
_TYPES = (
    r"creatures?|lands?|spells?|instants?|sorcer(y|ies)|artifacts?|enchantments?|"
    r"planeswalkers?|battles?|monsters?|traps?|существа|земли|заклинания"
)
_HEADER = r"(?:[#!/*\[]+ ?)?(?:{})\]?(?: ?[:(-]? ?\d*(?: cards)?\)?:?)"
_TOTAL = re.compile(r"(?:#* ?total(?: cards)?|всего(?: карт)?|итого) ?[:-]? ?(\d{1,6})", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?:\* )?([0-9]{1,6})(?:[xXхХ×](?: |(?=[A-ZА-Я]))| [xх×] | ?[,;] ?| )(.+)")
_COUNT_LAST = re.compile(r"(.+?) [xXхХ×] ?([0-9]{1,6})")
_PRINTING = re.compile(r" (\([A-Za-z0-9_]{2,6}\)( \S*\d\S*)?|\*\w+\*|\[[^\]]*\]|\^[^^]*\^)$")
_POKEMON_PRINTING = re.compile(
    r" (?:[A-Z][A-Z0-9]{1,4}(?:-[A-Z]{1,4})?|Energy(?= \d)(?<=Energy Energy)) [A-Z]{0,4}\d+[a-z]?( PH)?$"
)


@dataclass
class DeckList:
    parts: dict[str, dict[str, int]] = field(default_factory=dict)  # part -> name -> copies, in the order given
    stated_total: int | None = None
    _spellings: dict[str, str] = field(default_factory=dict)

    @property
    def deck(self) -> dict[str, int]:
        return self.parts.get(DECK, {})

    @property
    def left_out(self) -> dict[str, dict[str, int]]:
        return {part: cards for part, cards in self.parts.items() if part != DECK}

    def spelling(self, name: str) -> str:
        return self._spellings.setdefault(name.casefold().replace("’", "'"), name)

    def add(self, part: str, name: str, copies: int) -> None:
        cards, name = self.parts.setdefault(part, {}), self.spelling(name)
        cards[name] = cards.get(name, 0) + copies


def read_list(text: str) -> DeckList:
    lines = [tidy_name(line) for line in re.split(r"\r\n?|\n", text.rstrip())]
    if sum(map(bool, lines)) > MOST_LINES:
        raise refusal(_("The list has more than %s lines, which is the limit.") % MOST_LINES)
    found = DeckList()
    if re.match(r"\s*<(\?xml|Deck\b)", text):
        entries = _dek(text)
    else:
        entries = (
            _ydk(lines)
            if "#main" in map(str.lower, lines) and not any(map(_COUNT_FIRST.fullmatch, lines))
            else _plain(lines, found)
        )
    for entry in entries:
        found.add(*entry)
    if not found.deck:
        raise refusal(_("The list has no cards in its main deck."))
    if (size := sum(found.deck.values())) > MAX_DECK:
        raise refusal(_("The deck has %(size)s cards, and the limit is %(most)s.") % {"size": size, "most": MAX_DECK})
    return found


def read_card(line: str, number: int, pokemon: bool = False) -> tuple[str, int]:
    first, last = _COUNT_FIRST.fullmatch(line), len(line) < 300 and _COUNT_LAST.fullmatch(line)
    name, copies = (first[2], int(first[1])) if first else (last[1], int(last[2])) if last else ("", 0)
    name = name[: 2 * LONGEST_NAME]
    while printing := _PRINTING.search(name) or (pokemon and _POKEMON_PRINTING.search(name)):
        name = name[: printing.start()]
    if not copies or len(name) > LONGEST_NAME:
        raise _unreadable(line, number)
    return name, copies


def _unreadable(line: str, number: int) -> ValidationError:
    message = _("Can't read line %(number)s, %(text)s. A line is a number of copies and a name, as in “4 Shock”.")
    return fault(message, line, number=number)


def _is(words: str, line: str) -> bool:
    return re.fullmatch(_HEADER.format(words), line, re.IGNORECASE) is not None


def _part_named(line: str) -> str | None:
    return None if line[:1].isdigit() else next((part for part, words in _PARTS.items() if _is(words, line)), None)


def _part_marked(line: str) -> str | None:
    """Deck-building sites can mark a card's own line. Of Archidekt's categories, the first one places the card."""
    if line.upper().endswith("*CMDR*"):
        return "commander"
    category = line.partition(" [")[2].partition("]")[0].partition(",")[0].lower()
    return _CATEGORIES.get(category.partition("{")[0], "other" if "{nodeck}" in category else None)


def _plain(lines: list[str], found: DeckList) -> Iterator[tuple[str, str, int]]:
    named = {_part_named(line) for line in lines if line} - {None}
    cards = [line for line in lines if _COUNT_FIRST.fullmatch(line)]
    pokemon = (
        any(_is(_POKEMON, line) for line in lines)
        or sum(bool(_POKEMON_PRINTING.search(line)) for line in cards) > len(cards) / 2
    )
    blocks = re.split(r"\n\n+", "\n".join(lines).strip())
    is_double_spaced = len(blocks) > 2 and not any("\n" in block for block in blocks)
    has_own_parts = "sideboard" in named or any(_is(_TYPES, line) or line[:3].upper() == "SB:" for line in lines)
    blank_ends_deck = not (pokemon or is_double_spaced or has_own_parts)

    part, part_has_cards = DECK, False
    for number, line in enumerate(lines, 1):
        if not line:
            if part in (ABOUT, "companion", "commander") and part_has_cards and not is_double_spaced:
                part, part_has_cards = DECK, False
            elif part == DECK and part_has_cards and blank_ends_deck:
                part = AFTER_BLANK
        elif header := _part_named(line):
            part, part_has_cards = header, header == ABOUT
        elif _is(_POKEMON, line) or _is(_TYPES, line):
            part = DECK if part in (ABOUT, "companion", "commander") else part
        elif total := _TOTAL.fullmatch(line):
            found.stated_total = int(total[1])
        elif line[:3].upper() == "SB:":
            yield "sideboard", *read_card(line[3:].strip(), number)
        elif not line.startswith(("#", "//", "***")) and (part != ABOUT or _COUNT_FIRST.fullmatch(line)):
            part, part_has_cards = DECK if part == ABOUT else part, True
            yield _part_marked(line) or part, *read_card(line, number, pokemon)


def _ydk(lines: list[str]) -> Iterator[tuple[str, str, int]]:
    part = "other"
    for number, line in enumerate(lines, 1):
        if line[:1] in ("#", "!"):
            part = {"main": DECK, "extra": "extra", "side": "sideboard"}.get(line[1:].strip().lower(), part)
        elif card := re.fullmatch(r"0*([0-9]{1,12})( ?(--|#).*)?", line):
            yield part, card[1], 1
        elif line:
            raise fault(
                _("Can't read line %(number)s, %(text)s. In a .ydk each line is one card's id."), line, number=number
            )


def _dek(text: str) -> Iterator[tuple[str, str, int]]:
    try:
        cards = list(fromstring(re.sub(r"^\s*<\?xml.*?\?>", "", text), forbid_dtd=True).iter("Cards"))
    except (ParseError, DefusedXmlException) as error:
        raise refusal(_("This looks like an MTGO .dek file, but it is damaged.")) from error
    for number, card in enumerate(cards, 1):
        part = "sideboard" if card.get("Sideboard", "").lower() == "true" else DECK
        yield part, *read_card(tidy_name(f"{card.get('Quantity', '')} {card.get('Name', '')}"), number)
