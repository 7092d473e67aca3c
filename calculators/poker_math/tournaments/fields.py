import re
from fractions import Fraction
from typing import Any, Unpack

from django.utils.translation import gettext as _

from calculators.poker_math.tournaments.spin_table import MOST_ROWS, SpinTable, read_spin_table
from calculators.web.fields import Caution, ChanceField, NumberField
from calculators.web.fields.base import Options, Text
from calculators.web.fields.lists import MOST_SHOWN
from calculators.web.fields.numbers import Bound
from calculators.web.fields.texts import LinesField
from calculators.web.text.formats import Figure, number, percent, ratio
from calculators.web.text.reading import Odds

MOST_ROI = 100  # 10,000%
MOST_PARTS = 3
_IN_BUY_INS = re.compile(r"(.*[0-9]) ?(?:а?би|a?bi|ба[йи][- ]?ин(?:а|ов)?|buy[- ]?ins?)", re.IGNORECASE)


class BuyInField(NumberField):
    """Also as a lobby writes it: $10+$1."""

    def parts(self, text: str) -> list[Fraction]:
        """Empty unless it is written as a sum."""
        parts = text.split("+")
        is_sum = 1 < len(parts) <= MOST_PARTS and all(part.strip() for part in parts)
        return [self.read(self.settled(part)) for part in parts] if is_sum else []

    def checked(self, text: str) -> Fraction:
        if not (parts := self.parts(text)):
            return super().checked(text)
        value = sum(parts, Fraction(0))
        self.check_limits(value, text)
        return value

    def cautions(self, value: Bound, text: str) -> list[Caution]:
        if text.count("+") < MOST_PARTS - 1:
            return super().cautions(value, text)
        message = _("The buy-in seems to include a bounty. Bounties are not modelled: all winnings come from places.")
        return [Caution("bounty_left_out", message)]


class BankrollField(NumberField):
    """Money, or a number of buy-ins marked as such, which the form turns into money."""

    def is_in_buy_ins(self, text: str) -> bool:
        return bool(_IN_BUY_INS.fullmatch(text.strip()))

    def settled(self, text: str) -> str:
        marked = _IN_BUY_INS.fullmatch(text.strip())
        return super().settled(marked[1] if marked else text)


class RoiField(ChanceField):
    """A percentage that may be negative, or pass 100."""

    def __init__(self, label: Text, **options: Unpack[Options]) -> None:
        super().__init__(label, Odds.SHARE, **options)
        self.least, self.most = -1, MOST_ROI

    def show(self, value: Bound) -> Figure:
        return ratio(value, 4)

    def accepts(self) -> str:
        return _("The mean profit as a percentage of the buy-in: 20 is 20%. It may be negative.")


class SpinTableField(LinesField[SpinTable | None]):
    """Rows as a repeated parameter, or a table pasted whole."""

    longest = 10_000
    is_list = True

    def typed(self, texts: list[str]) -> str:
        return "\n".join(texts)

    def accepts(self) -> str:
        return _("Rows of prize;chance, such as 10;60% or x2;3 in 4, where x marks a multiple of the buy-in.")

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": super().schema(), "maxItems": MOST_ROWS}

    def parse(self, text: str) -> SpinTable:
        table, limits = read_spin_table(text), NumberField("")
        for row in table.rows:
            limits.check_limits(row.amount, row.text)
        return table

    def write(self, value: SpinTable) -> list[str]:
        return [row.text for row in value.rows]

    def cautions(self, value: SpinTable, text: str) -> list[Caution]:
        return list(value.cautions)

    def reading(self, value: SpinTable, text: str) -> str:
        rows = [f"{'×' * row.is_multiplier}{number(row.amount, 4)} — {percent(row.chance, 4)}" for row in value.rows]
        if len(rows) > MOST_SHOWN:
            rows[MOST_SHOWN:] = [_("…and %s more") % (len(rows) - MOST_SHOWN)]
        return "\n".join(rows)
