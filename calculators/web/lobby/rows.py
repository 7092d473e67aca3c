import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, islice, repeat

from calculators.web.lobby.amounts import Amount
from calculators.web.text.doubts import Caution, Choice

LONGEST_NAME = 40
MOST_ROWS = 1000  # that any list takes
MOST_IN_A_LABEL = 4
TOTAL = re.compile(r"(итого?|всего|сумма|(общий )?(призовой )?фонд|total|sum|(total )?prize ?pool)\b\D*", re.I)
ABOUT_THE_GAME = re.compile(
    r"(гарант\w*|gtd|guarantee\w*|бай-?ин|buy-?in|entries|entrants|players|участник\w*|игроков|осталось|bounty|баунти|"
    r"(средн\w*|avg\.?|average)( (стек|stack))?|анте|ante|блайнды|blinds|level|уровень|стол|table|pot|банк)\W*",
    re.IGNORECASE,
)
_PLAIN_NAME = re.compile(r"(?!мест|place|seat)[^\W\d][\w.]*( [^\W\d][\w.]*)*( \d+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    amount: Amount
    name: str = ""
    places: range | None = None


@dataclass(frozen=True)
class Rows:
    rows: list[Row]
    total: Amount | None = None  # as the list itself states it
    cautions: list[Caution] = field(default_factory=list)
    is_by_seat: bool = False


def named_line(name: str, amount: str) -> str:
    """In quotation marks a name can hold anything and still read back."""
    if not name:
        return amount
    is_plain = _PLAIN_NAME.fullmatch(name) and not (TOTAL.fullmatch(name) or ABOUT_THE_GAME.fullmatch(name))
    return f"{name}: {amount}" if is_plain else f"«{name}»: {amount}"


def as_text(rows: Iterable[Row]) -> str:
    """A value to a line, and one line for each place of a span. It stops once it is too long for any list."""
    lines = (repeat(named_line(row.name, row.amount.text), len(row.places or [0])) for row in rows)
    return "\n".join(islice(chain.from_iterable(lines), MOST_ROWS + 1))


def as_choice(rows: list[Row]) -> Choice:
    """A button that shows the first amounts of this reading."""
    label = "; ".join(row.amount.text for row in rows[:MOST_IN_A_LABEL]) + "; …" * (len(rows) > MOST_IN_A_LABEL)
    return Choice(label, as_text(rows))
