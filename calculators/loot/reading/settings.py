"""What the visitor has said about how to read the table. Whatever is left unsaid is worked out, or asked."""

from dataclasses import dataclass
from enum import StrEnum

from calculators.engine.loot.table import Mode
from calculators.web.text.doubts import Choice, Question, Text

POOLED = "*"  # as a `part`: all the tables of a file as one
MOST_BUTTONS = 8


class Scale(StrEnum):
    """What a plain number is, as a chance."""

    UNIT = "unit"
    PERCENT = "percent"
    ONE_IN = "one_in"


class Marks(StrEnum):
    """What 1,500 is."""

    THOUSANDS = "thousands"
    DECIMAL = "decimal"


class OddRows(StrEnum):
    KEEP = "keep"  # a line with a name and a number is an item, even if it looks like a total
    SKIP = "skip"  # a line with no number is left out


class Rolls(StrEnum):
    """What «2 × 1/128» is."""

    ONCE = "once"  # the chance of at least one drop in two rolls
    SUM = "sum"


@dataclass(frozen=True)
class Settings:
    name_column: str | None = None
    value_column: str | None = None
    part: str | None = None
    mode: Mode | None = None
    scale: Scale | None = None
    marks: Marks | None = None
    odd_rows: OddRows | None = None
    rolls: Rolls | None = None


class SettingNeeded(Question):
    """A question that belongs at a setting's field, rather than at the table."""

    def __init__(self, field: str, message: Text, *choices: Choice) -> None:
        super().__init__(message, *choices[:MOST_BUTTONS])
        self.field = field
