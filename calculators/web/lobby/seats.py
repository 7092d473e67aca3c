"""The seat lines of a hand history: «Seat 1: name (4200 in chips)»."""

import re
from dataclasses import replace
from itertools import groupby

from django.utils.translation import gettext as _

from calculators.web.lobby.amounts import AMOUNT, Amount
from calculators.web.lobby.rows import LONGEST_NAME, Row, Rows, as_text
from calculators.web.text.doubts import Caution, Choice

_SEAT_NUMBER = re.compile(r"(?:seat|место|platz|siège|asiento|lugar) #?\d{1,2}(?::| -) ", re.IGNORECASE)
_SEAT = re.compile(rf"{_SEAT_NUMBER.pattern}(.+) \( ?(\D{{0,4}}\d[^()%]*)\)[^()]*", re.IGNORECASE)
_SUMMARY = re.compile(r"\*+ ?(summary|итог\w*) ?\*+", re.IGNORECASE)


def read_seats(lines: list[str]) -> Rows | None:
    """None if no line is a seat. Of several hands, the first."""
    hands, in_summary = [], False
    for is_seat, block in groupby(lines, key=lambda line: bool(_SEAT_NUMBER.match(line))):
        if not is_seat:  # a summary lists the seats again, with what they won; the next hand's heading ends it
            for line in block:
                in_summary = bool(_SUMMARY.search(line)) or (in_summary and "#" not in line)
        elif not in_summary and (rows := list(filter(None, map(_seat, block)))):
            hands.append(rows)
    if not hands:
        return None
    if len(hands) == 1:
        return Rows(hands[0])
    message = _("The text holds several hands. The stacks are from the first.")
    last = Choice(_("Take the last hand"), as_text(hands[-1]))
    return Rows(hands[0], cautions=[Caution("several_hands", message, [last])])


def _seat(line: str) -> Row | None:
    seat = _SEAT.fullmatch(line)
    stack = seat and AMOUNT.search(seat[2])
    if not (seat and stack):
        return None
    amount = Amount.of(stack)
    return Row(replace(amount, is_english="," in amount.digits), seat[1][:LONGEST_NAME])
