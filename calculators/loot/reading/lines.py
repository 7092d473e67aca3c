"""Which lines of a table are items, and which are totals, comments and notes."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from calculators.engine.loot.table import MAX_ROWS
from calculators.loot.reading.cells import Line, Sheet, over_limit
from calculators.loot.reading.layout import Layout, is_marked_as_note, is_prose
from calculators.loot.reading.notation import is_value, roughly
from calculators.loot.reading.settings import OddRows
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.reading import quoted

MOST_LISTED = 5
_TOTAL = re.compile(r"(итого?|всего|общий итог|(grand )?totals?):?", re.IGNORECASE)
_SUM = re.compile(
    r"(итого?|всего|подытог)\b.*|((sub)?total|sum|сумма)( (weights?|chances?|весов|шансов))?:?|[σ∑]", re.IGNORECASE
)
_MAYBE_SUM = re.compile(r"((сумма|(sub)?total|sum)\b.*|)", re.IGNORECASE)


@dataclass
class Sorted:
    items: list[Line] = field(default_factory=list)
    left_out: list[Line] = field(default_factory=list)
    with_numbers: list[Line] = field(default_factory=list)  # left out, though they might be items
    without_numbers: list[Line] = field(default_factory=list)  # the same, and they lack a value

    @property
    def cautions(self) -> list[Caution]:
        found = []
        if self.with_numbers:
            message = _("Left out as titles or totals, though they have numbers, rows: %s.") % listed(self.with_numbers)
            found.append(Caution("rows_left_out", message, [Choice(_("Count them as items"), odd_rows=OddRows.KEEP)]))
        if self.without_numbers:
            message = _("Left out for want of a number, rows: %s.") % listed(self.without_numbers)
            found.append(Caution("rows_without_values", message))
        return found


def listed(lines: list[Line]) -> str:
    shown = [f"{line.number} {quoted(line.filled[0])}" for line in lines[:MOST_LISTED]]
    return ", ".join(shown + ["…"] * (len(lines) > MOST_LISTED))


def is_named_like_a_total(name: str) -> bool:
    return bool(_TOTAL.fullmatch(name) or _SUM.fullmatch(name))


class _Totals:
    """The sums that a total may repeat: of the whole table so far, and since the last total."""

    def __init__(self) -> None:
        self.count, self.whole, self.section = 0, 0.0, 0.0

    def add(self, amount: float | None) -> None:
        self.count, self.whole, self.section = self.count + 1, self.whole + (amount or 0), self.section + (amount or 0)

    def include(self, amount: float | None) -> bool:
        """A total of 100% may stand under fractions, and a total of 1 under percentages."""
        sums = (each * scale for each in (self.whole, self.section) for scale in (1, 100, 0.01))
        return amount is not None and any(abs(amount - each) <= 0.011 * each for each in sums)


def sort_lines(
    sheet: Sheet, layout: Layout, name: int, value: int, odd_rows: OddRows | None, most_rows: int = MAX_ROWS
) -> Sorted:
    found, totals = Sorted(), _Totals()
    _sort_titles(found, layout, name, value, odd_rows)
    is_sheet = sheet.is_file or layout.header is not None or not sheet.is_as_the_editor_writes
    is_foreign = is_sheet and not layout.heading(value).mode
    notes = _notes(layout, name, value, sheet.is_file or layout.header is not None)
    for line in layout.body:
        amount, label = roughly(line[value]), _label(line, name, value)
        adds_up = totals.include(amount) or line[value].upper().startswith("=SUM(")
        may_be_sum = _SUM.fullmatch(label) or (_MAYBE_SUM.fullmatch(label) and (is_foreign if label else is_sheet))
        is_total = _TOTAL.fullmatch(label) or (may_be_sum and adds_up and totals.count > 1)
        if is_total and not (odd_rows is OddRows.KEEP and line[name] and amount is not None):
            found.left_out.append(line)
            found.with_numbers += [line] if line[name] and amount is not None and not adds_up else []
            totals.section = 0
        elif line.number in notes:
            found.left_out.append(line)
            found.without_numbers += [line] if _is_like_a_name(layout, line, name) else []
        elif odd_rows is OddRows.SKIP and not is_value(line[value]):
            found.left_out.append(line)
            found.without_numbers.append(line)
        else:
            found.items.append(line)
            totals.add(amount)
    if len(found.items) > most_rows:
        raise over_limit(_("The table has more than %s rows, which is the limit."), most_rows)
    return found


def _sort_titles(found: Sorted, layout: Layout, name: int, value: int, odd_rows: OddRows | None) -> None:
    for line in layout.titles:
        may_be_item = line[name] and roughly(line[value]) is not None
        if may_be_item and odd_rows is OddRows.KEEP:
            found.items.append(line)
        else:
            found.left_out.append(line)
            found.with_numbers += [line] if may_be_item else []


def _label(line: Line, name: int, value: int) -> str:
    return line[name] or (line.filled[0] if line.filled[0] != line[value] else "")


def _notes(layout: Layout, name: int, value: int, is_headed_or_saved: bool) -> set[int]:
    """The numbers of comments, of notes under the table, and of lines that only a table beside this one fills."""
    lines = layout.body
    last = max((place for place, line in enumerate(lines) if is_value(line[value])), default=len(lines))
    notes: set[int] = set()
    for place, line in enumerate(lines):
        if is_value(line[value]):
            continue
        above = lines[place - 1]
        is_set_apart = not line.follows(above) or above.number in notes or is_named_like_a_total(above.filled[0])
        is_footer = place > last and (line.is_lone or is_prose(line)) and (is_set_apart or is_prose(line))
        is_comment = is_marked_as_note(line) and (line.is_lone or (place > last and not line.has_value))
        is_beside = place > last and not (line[name] or line[value])
        if (is_headed_or_saved or len(line.cells) == 1) and (is_footer or is_comment or is_beside):
            notes.add(line.number)
    return notes


def _is_like_a_name(layout: Layout, line: Line, name: int) -> bool:
    """A word or two in the column of names could be an item whose value was forgotten."""
    is_short = 0 < len(line[name].split()) <= 2 and not any(sign.isdigit() or sign == ":" for sign in line[name])
    return is_short and line.is_lone and len(line.cells) >= layout.width and not is_marked_as_note(line)
