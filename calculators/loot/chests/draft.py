"""What each reader of a chest gives: its rows, with their numbers read, before the tables are checked together."""

from dataclasses import dataclass, field
from fractions import Fraction

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import ONE, Span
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


@dataclass
class Draft:
    rows: list[DraftRow] = field(default_factory=list)  # the first row's table is the one that is opened
    modes: dict[str, Mode] = field(default_factory=dict)  # of the tables whose format settles it
    cautions: list[Caution] = field(default_factory=list)
    remark: str = ""  # how it was read, for under the field
