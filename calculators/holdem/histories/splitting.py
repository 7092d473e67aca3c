"""A text as a list of hands, none of them read yet."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from django.utils.translation import gettext as _

from calculators.engine.playing_cards.deck import DECK, Cards
from calculators.holdem.histories.anonymous import ANONYMOUS
from calculators.holdem.histories.ggpoker import GGPOKER, SHOWDOWN
from calculators.holdem.histories.other_rooms import not_a_history
from calculators.holdem.histories.pokerstars import POKERSTARS
from calculators.holdem.histories.pokerstars_russian import POKERSTARS_RUSSIAN
from calculators.holdem.histories.wording import WHO, Wording, amount_of
from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.text.reading import refusal

MOST_HANDS = 3000
STREET_MARK = "*** "
WORDINGS = (POKERSTARS, POKERSTARS_RUSSIAN, GGPOKER, ANONYMOUS)
_HEADER = re.compile(r"^[ \t]{0,40}(?:" + "|".join(f"({each.header})" for each in WORDINGS) + ")", re.MULTILINE)
_CARDS = {repr(card): card for card in DECK}
_RESPELLED = {"\r\n": "\n", "\r": "\n", "\u00a0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", WHO: ""}


def cards_of(text: str) -> Cards:
    return tuple(_CARDS[word.strip("[]")] for word in text.split())


@dataclass(frozen=True)
class HandText:
    wording: Wording
    first_line: int
    text: str
    follows_a_fragment: bool  # of a hand with no header that is known

    def glance(self) -> tuple[Cards, Cards, Fraction | None]:
        """The hero's cards, the board and the pot, unchecked: enough to find the hand in a list."""
        wording = self.wording
        play, _, summary = self.text.partition(wording.summary)
        dealt, board = wording.dealt.search(play), wording.board.search(summary)
        total = wording.total.search(summary)
        held, laid = (cards_of(found["cards"]) if found else () for found in (dealt, board))
        return held, laid, amount_of(total["amount"]) if total else None


def split_hands(text: str) -> list[HandText]:
    for odd, plain in _RESPELLED.items():
        text = text.replace(odd, plain)
    headers = list(islice(_HEADER.finditer(text), MOST_HANDS + 1))
    if not headers:
        raise not_a_history(text)
    if len(headers) > MOST_HANDS:
        raise refusal(
            _("There are more than %s hands here. Take a part of them.") % number(MOST_HANDS), Code.OVER_LIMIT
        )
    hands: list[HandText] = []
    line = 1 + text.count("\n", 0, headers[0].start())
    for header, end in zip(headers, [*(each.start() for each in headers[1:]), len(text)], strict=True):
        own, wording = text[header.start() : end], WORDINGS[(header.lastindex or 1) - 1]
        wording = GGPOKER if wording is POKERSTARS and SHOWDOWN in own else wording
        hands.append(HandText(wording, line, own, not hands and f"\n{STREET_MARK}" in text[: header.start()]))
        line += own.count("\n")
    return hands
