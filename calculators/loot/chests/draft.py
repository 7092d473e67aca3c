"""What each reader of a chest gives: its rows, with their numbers read, before the tables are checked together."""

from dataclasses import dataclass, field
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.caches import cached_property
from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import MAX_ROWS, ONE, Span
from calculators.loot.reading.cells import over_limit
from calculators.loot.reading.notation import FRACTION
from calculators.loot.reading.values import Entry
from calculators.web.text.doubts import Caution


@dataclass(frozen=True)
class DraftRow:
    table: str
    name: str  # of an item, of another table, or a word for nothing
    number: Fraction | None  # None for «всегда»
    sign: str = ""  # as in an `Entry`: nothing for a weight, "%" for so many percent, "/" for a chance from 0 to 1
    amount: Span = ONE
    price: Fraction | None = None  # of one unit
    line: int = 0  # in the text that was read; 0 where that means nothing, as in JSON
    out_of: int = 0  # the denominator that a fraction was written with, so that 20/128 stays so

    @cached_property
    def entry(self) -> Entry:
        """Its value, as a single table's readers know one. «Всегда» takes no part in a roll, so it counts as 0."""
        return Entry(self.name, self.number or Fraction(0), self.sign, self.line)

    @property
    def text(self) -> str:
        """Of its value, which is not «всегда»."""
        if self.sign == FRACTION and (top := self.entry.number * self.out_of) and top.denominator == 1:
            return f"{top}/{self.out_of}"
        return self.entry.text


@dataclass
class Draft:
    rows: list[DraftRow] = field(default_factory=list)
    modes: dict[str, Mode] = field(default_factory=dict)  # of the tables whose format settles it
    cautions: list[Caution] = field(default_factory=list)
    root: str = ""  # if the text names another table than the first as the one that is opened
    remark: str = ""  # how it was read, for under the field


def too_many_rows() -> ValidationError:
    return over_limit(_("There are more than %s rows, which is the limit."), MAX_ROWS)
