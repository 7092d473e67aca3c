"""The equity after each next card, as a table with a row for each suit."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from django.utils.safestring import SafeString

from calculators.engine.playing_cards.deck import SUITS, Card, Cards, write_cards
from calculators.engine.playing_cards.ranking import STANDARD, Rules
from calculators.web.poker.grids import level
from calculators.web.text.card_names import SUIT_SIGNS, card_name, rank_sign
from calculators.web.text.formats import percent
from calculators.web.text.markup import escaped


def whole_percent(share: float, is_exact: bool = True) -> str:
    """With no sign. Only the certain reads 100."""
    whole = round(100 * share)
    return str(whole) if (is_exact and share in (0, 1)) or 0 < whole < 100 else "<1" if whole == 0 else ">99"


def next_card_rows(
    shares: Mapping[Card, float], now: float, is_exact: bool = True, board: Cards = (), rules: Rules = STANDARD
) -> dict[str, Any]:
    """A cell is tinted by how far that card moves the equity. With a board, it is a button that deals the card."""
    if not shares:
        return {}
    widest = max(0.1, *(abs(share - now) for share in shares.values()))

    @cache  # suits that make no flush give the same shares
    def look(share: float) -> tuple[str, str]:
        tint = f"{'up' if share >= now else 'down'} level-{level(abs(share - now) / widest)}"
        title = escaped(percent(share)) if is_exact else ""
        return f'<td class="{tint}" title="{title}">', escaped(whole_percent(share, is_exact))

    def cell(card: Card) -> str:
        if card not in shares:
            return "<td></td>"
        opening, text = look(shares[card])
        if board:
            dealt = escaped(json.dumps({"board": write_cards((*board, card))}))
            label = f"{escaped(card_name(card))}: {text}"
            text = f'<button type="button" data-set="{dealt}" aria-label="{label}">{text}</button>'
        return f"{opening}{text}</td>"

    def row(suit: int) -> dict[str, str]:
        cells = "".join(map(cell, reversed(rules.deck[suit::4])))
        return {"suit": SUITS[suit], "sign": SUIT_SIGNS[suit], "cells": SafeString(cells)}

    return {"ranks": tuple(map(rank_sign, reversed(rules.ranks))), "rows": list(map(row, reversed(range(4))))}
