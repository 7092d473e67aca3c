"""Cards and hands in templates."""

import json
import re
from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from calculators.engine.holdem.ranges.model import CELL_SIZES, HAND_NAMES
from calculators.engine.holdem.ranges.starting_hands import ranking
from calculators.engine.playing_cards.deck import DECK, SUITS, Card, Cards
from calculators.engine.playing_cards.notation import parse_cards
from calculators.engine.playing_cards.ranking import STANDARD, Rules
from calculators.web.poker import words
from calculators.web.poker.grids import HandGrid
from calculators.web.poker.library import typical_groups
from calculators.web.text import card_names
from calculators.web.text.languages import per_language
from calculators.web.text.markup import escaped

register = template.Library()
register.filter("kind_name", words.kind_name)
register.filter("hand_name", words.hand_name)
register.filter("card_signs", card_names.card_signs)
register.simple_tag(typical_groups)


@register.filter
def in_four_colours(prose: str) -> SafeString:
    """With each card that it names, such as 10♥, in its suit's colour."""

    def coloured(card: re.Match[str]) -> str:
        return f'<b class="suit-{SUITS[card_names.SUIT_SIGNS.index(card[1])]}">{card[0]}</b>'

    return SafeString(re.sub(rf"\w+([{card_names.SUIT_SIGNS}])", coloured, escaped(prose)))


@register.filter
def street_name(board_size: int) -> str:
    return str(words.STREETS[board_size])


@per_language
def _faces() -> dict[Card, SafeString]:
    return {card: _face(card) for card in DECK}


def _face(card: Card) -> SafeString:
    return format_html(
        '<span class="card suit-{}" role="img" aria-label="{}">{}<span>{}</span></span>',
        SUITS[card.suit],
        card_names.card_name(card),
        card_names.rank_sign(card.rank),
        card_names.SUIT_SIGNS[card.suit],
    )


@register.simple_tag
def show_cards(cards: Iterable[Card] | Card | str, size: str = "", marked: Cards = ()) -> SafeString:
    shown = parse_cards(cards) if isinstance(cards, str) else [cards] if isinstance(cards, Card) else cards
    faces = _faces()
    drawn = [f"<mark>{faces[card]}</mark>" if marked and card in marked else faces[card] for card in shown]
    return SafeString(f'<span class="cards {escaped(size)}">{"".join(drawn)}</span>')


@register.simple_tag
@per_language
def deck_buttons(rules: Rules = STANDARD) -> SafeString:
    """A row to a suit, from the ace down."""
    cards = sorted(rules.deck, key=lambda card: (-card.suit, -card.rank))
    button = '<button type="button" tabindex="-1" data-card="{!r}">{}</button>'
    return mark_safe("".join(button.format(card, _faces()[card]) for card in cards))


@register.simple_tag
def hand_grid(grid: HandGrid) -> SafeString:
    return grid.__html__()


@register.simple_tag
def ranked_hands(rules: Rules = STANDARD) -> str:
    """For the top-percent slider: each starting hand and its combos, best first."""
    return json.dumps([[HAND_NAMES[place], int(CELL_SIZES[place])] for place in ranking(rules)], separators=(",", ":"))


@register.filter
def spaced(range_text: str) -> str:
    return range_text.replace(",", ", ")
