"""A chest's rows as cells of text, from a sheet or from wikitext, and their numbers read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import ONE, Span
from calculators.loot.chests.amounts import price_figure, read_amount, read_listed_amounts, read_prices
from calculators.loot.chests.draft import Draft, DraftRow
from calculators.loot.chests.settings import ChestSettings, PriceFor, written_modes
from calculators.loot.reading import marks
from calculators.loot.reading.cells import Line, Sheet
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.lines import listed
from calculators.loot.reading.notation import Written, not_a_value, number_in, without_footnote, written
from calculators.loot.reading.rows import infer_mode, is_nothing
from calculators.loot.reading.scales import plain_numbers, scale_question, scaled
from calculators.loot.reading.settings import Marks, OddRows, Scale
from calculators.loot.reading.values import LONGEST_NAME, Entry, naming, not_negative
from calculators.web.fields import Prompt
from calculators.web.text.doubts import Caution, Choice, Question, offering
from calculators.web.text.reading import fault, quoted, refusal

_DENOMINATOR = re.compile(r"[0-9]{1,9} ?(?:/|из|in) ?([0-9]{1,9})")
WIKI_MARKS = {",": marks.Verdict(Marks.THOUSANDS), ".": marks.Verdict(Marks.DECIMAL)}


@dataclass(frozen=True)
class Cells:
    line: int
    table: str
    name: str
    value: str
    amount: str = ""
    price: str = ""
    has_note: bool = False  # that the value leaves out


@dataclass(frozen=True)
class Source:
    """What the rows came from."""

    sheet: Sheet
    heading: Heading = field(default_factory=Heading)  # of the values
    is_wiki: bool = False
    is_typed: bool = False  # into the editor, where a row may be unfinished
    price_for: PriceFor = PriceFor.UNIT


def named(rows: Iterable[Cells]) -> str:
    return listed([Line(row.line, [row.name]) for row in rows])


def names_in(rows: Iterable[Cells | DraftRow]) -> set[str]:
    return {name for row in rows for name in (row.table, row.name)}


def unused_name(wanted: str, taken: set[str]) -> str:
    """It is added to those taken."""
    name, count = wanted[: LONGEST_NAME - 6].strip(), 1
    while (numbered := name if count == 1 else f"{name} ({count})") in taken:
        count += 1
    taken.add(numbered)
    return numbered


def read_cells(rows: Sequence[Cells], source: Source, settings: ChestSettings, draft: Draft) -> None:
    """Adds them to the draft."""
    reader = _Reader(rows, source, settings)
    entries = [reader.entry(row) for row in rows]
    values = [reader.values[row.value] for row in rows]
    entries = _scaled(rows, entries, [value.is_always for value in values], source, settings, draft)
    adding = _Adding(draft, rows, settings)
    for row, value, entry in zip(rows, values, entries, strict=True):
        spans, price = reader.amounts_and_price(row)
        number = None if value.is_always else entry.number
        read = DraftRow(row.table, row.name, number, entry.sign, spans[0], price, row.line, _out_of(value))
        adding.add(read, value.rolls, spans)
    draft.cautions += reader.cautions + adding.cautions + _of_asides(rows, values)


class _Reader:
    """Each distinct text is read once, for the first row that has it."""

    def __init__(self, rows: Sequence[Cells], source: Source, settings: ChestSettings) -> None:
        self._source, self.values = source, dict[str, Written]()
        for row in rows:
            if row.value not in self.values or not (row.table and row.name):
                self.values[row.value] = _value_in(row, source)
        self._prices = {text: Written(price_figure(text)) for text in dict.fromkeys(row.price for row in rows)}
        self._of_values = _verdicts([*self.values.values()], source, settings)
        self._of_prices = _verdicts([*self._prices.values(), *self.values.values()], source, settings)
        own = _verdicts([*self._prices.values()], source, settings)  # the values settle only what the prices leave open
        self._of_prices |= {mark: verdict for mark, verdict in own.items() if verdict.marks and verdict.is_sure}
        self._numbers: dict[str, tuple[Fraction, str]] = {}
        self._spans: dict[str, list[Span]] = {}
        self._price_ends: dict[str, tuple[Fraction, Fraction] | None] = {}

    def entry(self, row: Cells) -> Entry:
        if row.value not in self._numbers:
            with naming(row.line):
                value = self.values[row.value]
                self._numbers[row.value] = (
                    not_negative(number_in(marks.settled(value, self._of_values)), row.value),
                    value.sign,
                )
        return Entry(row.name, *self._numbers[row.value], row.line)

    def amounts_and_price(self, row: Cells) -> tuple[list[Span], Fraction | None]:
        with naming(row.line):
            if row.amount not in self._spans:
                is_wiki = self._source.is_wiki
                self._spans[row.amount] = read_listed_amounts(row.amount) if is_wiki else [read_amount(row.amount)]
            if row.price not in self._price_ends:
                figure = marks.settled(self._prices[row.price], self._of_prices)
                self._price_ends[row.price] = read_prices(row.price, figure) if figure else None
            spans, ends = self._spans[row.amount], self._price_ends[row.price]
            return spans, ends and _unit_price(row, ends, spans, self._source)

    @property
    def cautions(self) -> list[Caution]:
        of_values = marks.cautions(self.values.values(), self._of_values)
        return of_values or marks.cautions(self._prices.values(), self._of_prices)


def _out_of(value: Written) -> int:
    return int(denominator[1]) if (denominator := _DENOMINATOR.fullmatch(value.figure)) else 0


def _value_in(row: Cells, source: Source) -> Written:
    with naming(row.line):
        if not (row.table and row.name and row.value):
            raise _unfinished(row, source)
        if (found := written(row.value)) is None:
            advice = _("Write a weight, a chance such as 5% or 1/128, or the word “always”.")
            raise offering(refusal(f"{not_a_value(row.value).messages[0]} {advice}"), *_skipping(source))
        return found


def _unfinished(row: Cells, source: Source) -> ValidationError:
    if not row.table:
        message = _("Give this table a name.")
    elif row.name:
        message = _("%s needs a weight, a chance, or the word “always”.") % quoted(row.name)
    else:
        message = _("Name an item or a table in %s.") % quoted(row.table)
    return (
        Prompt(message) if source.is_typed else offering(ValidationError(message), *_skipping(source)[: not row.value])
    )


def _skipping(source: Source) -> list[Choice]:
    return [] if source.is_typed else [Choice(_("Leave out the rows with no number"), odd_rows=OddRows.SKIP)]


def _verdicts(figures: list[Written], source: Source, settings: ChestSettings) -> dict[str, marks.Verdict]:
    if source.is_wiki and source.heading.is_english and not settings.marks:
        return WIKI_MARKS
    heading = source.heading
    column = marks.Column(figures, source.sheet, are_odds=heading.is_one_in, is_english=heading.is_english)
    return column.verdicts(settings.marks)


def _scaled(
    rows: Sequence[Cells],
    entries: list[Entry],
    always: list[bool],
    source: Source,
    settings: ChestSettings,
    draft: Draft,
) -> list[Entry]:
    """Each table's plain numbers are settled as those of a single table are."""
    places: dict[str, list[int]] = {}
    for place, row in enumerate(rows):
        if not always[place]:
            places.setdefault(row.table, []).append(place)
    settled, largest = list(entries), max((float(entry.number) for entry in plain_numbers(entries)), default=0)
    for table, own_places in places.items():
        own, mode = [entries[place] for place in own_places], settings.mode_of(table) or draft.modes.get(table)
        own, cautions = _scaled_table(table, own, mode, source, settings, largest)
        draft.cautions += [each for each in cautions if each.code not in {said.code for said in draft.cautions}]
        for place, entry in zip(own_places, own, strict=True):
            settled[place] = entry
    return settled


def _scaled_table(
    table: str, entries: list[Entry], mode: Mode | None, source: Source, settings: ChestSettings, largest: float
) -> tuple[list[Entry], list[Caution]]:
    """Under a heading that says «chance», the whole column has one scale. Otherwise weights stay weights."""
    heading = source.heading
    is_of_weights = (mode or infer_mode(entries)) is Mode.WEIGHTS
    if is_of_weights and (mode or not heading.is_chance):
        return entries, []
    if not heading.is_chance:
        largest = max((float(entry.number) for entry in plain_numbers(entries)), default=0)
    try:
        if (
            is_of_weights
            and largest > 1
            and _is_about_one(entries)
            and not (settings.scale or heading.whole or heading.is_one_in)
        ):
            raise scale_question(entries, plain_numbers(entries), mode)
        return scaled(entries, heading, mode, settings.scale, largest, source.is_typed)
    except Question as question:
        as_weights = written_modes(settings.modes | {"" if heading.is_chance else table: Mode.WEIGHTS})
        possible = [each for each in question.choices if largest <= 1 or each.inputs.get("scale") != Scale.UNIT]
        choices = [Choice(each.label, mode=as_weights) if "mode" in each.inputs else each for each in possible]
        has_sure_row = any(entry.sign and entry.chance == 1 for entry in entries)
        advice = [_("For a sure drop beside weights, write “always” in place of 100%.")] * has_sure_row
        raise Question(" ".join([in_table(table, question.messages[0]), *advice]), *choices) from None


def _is_about_one(entries: list[Entry]) -> bool:
    """Alone they would pass for all of a table's chances, but other tables show that the column is not from 0 to 1."""
    return 0.99 < sum(float(entry.number) for entry in entries) < 1.01


def in_table(table: str, message: str) -> str:
    return _("Table %(table)s. %(fault)s") % {"table": quoted(table), "fault": message}


def _unit_price(row: Cells, prices: tuple[Fraction, Fraction], spans: list[Span], source: Source) -> Fraction | None:
    low, high = prices
    if source.price_for is PriceFor.STACK:
        ends = min(span.low for span in spans) + max(span.high for span in spans)
        return (low + high) / ends if ends else None
    if low != high:
        raise fault(_("%(text)s: give one price, for one unit."), row.price)
    return low


class _Adding:
    """What one row can't say goes in a table of its own: «2 × 1/128», and a list of amounts."""

    def __init__(self, draft: Draft, rows: Sequence[Cells], settings: ChestSettings) -> None:
        self._draft, self._settings, self._listing = draft, settings, list[Line]()
        self._taken = names_in(rows) | names_in(draft.rows)
        self._repeated: dict[tuple[str, int], str] = {}

    def add(self, row: DraftRow, rolls: int, spans: list[Span]) -> None:
        if rolls > 1:
            row = replace(row, table=self._rolled_often(row, rolls))
        if len(spans) == 1 or is_nothing(row.name):
            self._draft.rows.append(row)
            return
        options = unused_name(_("%s: how many") % row.name, self._taken)
        self._draft.rows.append(replace(row, name=options, amount=ONE, price=None))
        self._draft.rows += [DraftRow(options, row.name, Fraction(1), "", each, row.price, row.line) for each in spans]
        self._listing.append(Line(row.line, [row.name]))

    def _rolled_often(self, row: DraftRow, rolls: int) -> str:
        if (row.table, rolls) not in self._repeated:
            table = self._repeated[row.table, rolls] = unused_name(_("%s: one roll") % row.table[:70], self._taken)
            self._draft.rows.append(DraftRow(row.table, table, None, amount=Span(rolls, rolls), line=row.line))
            if mode := self._settings.mode_of(row.table) or self._draft.modes.get(row.table):
                self._draft.modes[table] = mode
        return self._repeated[row.table, rolls]

    @property
    def cautions(self) -> list[Caution]:
        message = _("Several amounts are listed, and are taken as equally likely, in rows: %s.")
        return [Caution("amounts_alike", message % listed(self._listing))] if self._listing else []


def _of_asides(rows: Sequence[Cells], values: list[Written]) -> list[Caution]:
    asides = [
        row
        for row, value in zip(rows, values, strict=True)
        if value.has_aside or row.has_note or without_footnote(row.amount) != row.amount
    ]
    message = _("Only the number is taken, without its footnote, condition or “less than”, in rows: %s.")
    return [Caution("aside_left_out", message % named(asides))] if asides else []
