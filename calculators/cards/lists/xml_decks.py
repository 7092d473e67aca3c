"""Decks saved as XML: MTGO's .dek, Cockatrice's .cod and OCTGN's .o8d."""

import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from django.utils.translation import gettext as _

from calculators.cards.lists.card_lines import checked, read_card
from calculators.cards.lists.headings import as_heading
from calculators.cards.lists.model import DECK, OTHER, SIDEBOARD, DeckList, Entry, Line
from calculators.web.fields.options import tidy_name
from calculators.web.text.reading import refusal

_Cards = Iterator[tuple[str, str, str]]  # the part, the count and the name


def knows(lines: Sequence[Line]) -> bool:
    return bool(re.match(r"<(\?xml|deck\b|cockatrice_deck\b)", lines[0].text, re.IGNORECASE))


def read(lines: Sequence[Line]) -> DeckList:
    try:
        root = fromstring(re.sub(r"^<\?xml.*?\?>", "", "\n".join(line.text for line in lines)), forbid_dtd=True)
    except (ParseError, DefusedXmlException) as error:
        raise refusal(_("This looks like a .dek or .cod file, but it is damaged.")) from error
    entries = []
    for number, (part, count, name) in enumerate([*_mtgo(root), *_zones(root)], 1):
        line = Line(number, tidy_name(f"{count}x {name}"), "")
        card = checked(read_card(line), line)
        entries += [Entry(part, card.name, card.copies)] * bool(card.copies)
    return DeckList(entries, read_card)


def _mtgo(root: Element) -> _Cards:
    for card in root.iter("Cards"):
        part = SIDEBOARD if card.get("Sideboard", "").lower() == "true" else DECK
        yield part, card.get("Quantity", ""), card.get("Name", "")


def _zones(root: Element) -> _Cards:
    for zone in root.findall("zone") + root.findall("section"):
        part = as_heading(zone.get("name", "")).part or OTHER
        for card in zone.findall("card"):
            yield part, card.get("number") or card.get("qty", ""), card.get("name") or card.text or ""
