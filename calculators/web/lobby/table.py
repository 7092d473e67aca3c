"""A row to a line: perhaps a place, perhaps a name, and an amount."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate

from django.utils.translation import gettext as _

from calculators.web.lobby.amounts import AMOUNT, Amount
from calculators.web.lobby.rows import ABOUT_THE_GAME, LONGEST_NAME, TOTAL, Row, Rows, as_choice, as_text
from calculators.web.text.doubts import Caution, Choice, Question
from calculators.web.text.reading import fault, quoted

MOST_COLUMNS = 4
_ORDINAL = r"(?:st|nd|rd|th|-?(?:ое|ье|ый|ий|ой|е|й))"
_PLACE_WORD = r"(?:мест[оа]|places?)"
_THROUGH = r"(?:[-~/&]|to|по|and|и|(?(ordinal),|-))"
_SPAN = rf"(?P<first>\d{{1,4}})(?P<ordinal>{_ORDINAL})?(?: ?{_THROUGH} ?[#№]?(?P<last>\d{{1,4}}){_ORDINAL}?)?"
_PLACE = re.compile(
    rf"(?P<before>[#№] ?|{_PLACE_WORD} ?[#№]?)?{_SPAN}(?P<after> ?{_PLACE_WORD}\b)?"
    r"(?:(?P<stop>[.)](?!\d)|\)| ?[:=]| -(?= ))[ \t]*|[ \t]+)(?P<rest>.+)",
    re.IGNORECASE,
)
_NAMED = re.compile(r"«(?P<quoted>.*)»: (?P<rest>[^»]+)|(?P<name>[^\W\d][^\t:]*)[\t:] ?(?P<after>.+)")
_NUMBERED_NAME = re.compile(r"([^\W\d][^\d:\t]*? \d{1,3}) (\D{0,2}\d.*)")
_AMOUNT_HEADING = re.compile(r"фиш|стек|приз|выплат|выигрыш|chip|stack|prize|payout", re.IGNORECASE)
_FRACTION = re.compile(r"\d+/\d+")  # as links spell a third


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    amounts: tuple[Amount, ...]
    name: str = ""
    places: range | None = None


def read_table(texts: list[str], by_place: bool) -> Rows:
    """`by_place` is for prizes, whose rows are places, and `texts` holds blank lines too, for their numbers."""
    numbered = [(number, text) for number, text in enumerate(texts, 1) if text]
    every = [_line(number, text) for number, text in numbered]
    totals = list(filter(_is_total, every))
    start = next((number for number, text in numbered if re.search(r"\d", text)), 0)  # past a title or a header
    rest = [line for line in every if line.number >= start and not _is_total(line)]
    asides = list(filter(_is_about_the_game, rest))
    body = [(line.number, line.text) for line in rest if not _is_about_the_game(line)]
    cells = _joined_cells(body) or _joined_cells(numbered) or _under_header(texts[: start - 1], body)
    lines, cautions = _lines(cells, by_place, {(line.number, line.text): line for line in every})
    lines, strays = _amount_lines(lines, by_place)
    if left_out := sorted(asides + strays, key=lambda line: line.number):
        cautions.append(_left_out_caution(lines, left_out, by_place))
    return Rows(_one_column(lines), totals[-1].amounts[0] if totals else None, cautions)


def _is_total(line: Line) -> bool:
    return bool(line.amounts and TOTAL.fullmatch(line.name)) and not line.text.startswith("«")


def _is_about_the_game(line: Line) -> bool:
    return bool(ABOUT_THE_GAME.fullmatch(line.name)) and not (line.places or line.text.startswith("«"))


def _left_out_caution(kept: list[Line], left_out: list[Line], by_place: bool) -> Caution:
    listed = ", ".join(quoted(line.text) for line in left_out[:3]) + ", …" * (len(left_out) > 3)
    every = sorted(kept + left_out, key=lambda line: line.number)
    can_count = all(len(line.amounts) == 1 for line in every)
    rows = _one_column([replace(line, name="") if by_place else line for line in every]) if can_count else []
    choices = [Choice(_("Count them too"), as_text(rows))] if rows else []
    return Caution("lines_left_out", _("Lines left out: %s.") % listed, choices)


def _under_header(above: list[str], body: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Where the header names the column of amounts, the numbers after it are dropped: bounties, say."""
    header = next((text for text in reversed(above) if "\t" in text), "").split("\t")
    column = next((place for place, cell in enumerate(header) if _AMOUNT_HEADING.match(cell)), None)
    if column is None or any(text.count("\t") + 1 != len(header) for _number, text in body):
        return body
    return [(number, "\t".join(text.split("\t")[: column + 1])) for number, text in body]


def _joined_cells(lines: list[tuple[int, str]]) -> list[tuple[int, str]] | None:
    """A web page's table may be copied a cell to a line: a place or a name or both, and then the amount."""
    if all(re.fullmatch(r"[\d./]+", text) for _number, text in lines):
        return None
    for width in 2, 3:
        rows = [lines[start : start + width] for start in range(0, len(lines), width)]
        if len(rows) > 1 and all(
            _is_row(place, [text for _number, text in row], width) for place, row in enumerate(rows, 1)
        ):
            return [(row[0][0], "\t".join(text for _number, text in row)) for row in rows]
    return None


def _is_row(place: int, cells: list[str], width: int) -> bool:
    *labels, amount = cells
    are_labels = all(cell.rstrip(".") == str(place) or not AMOUNT.search(cell) for cell in labels)
    return len(cells) == width and are_labels and bool(AMOUNT.fullmatch(amount))


def _lines(
    body: list[tuple[int, str]], by_place: bool, known: dict[tuple[int, str], Line]
) -> tuple[list[Line], list[Caution]]:
    """A bare number at the start is a place if such numbers count the rows, and so is one that ends a name."""
    plain = [known.get(each) or _line(*each) for each in body]
    if len(body) < 2:
        return plain, []
    if not (counted := _counted_rows(body)):
        return (by_place and _scattered_places(body, plain)) or _with_numbered_names(plain), []
    if any(len(line.amounts) != 1 or line.name or line.places for line in plain):
        return counted, []
    with_places, without = (as_text(Row(line.amounts[0]) for line in lines) for lines in (counted, plain))
    whole = Choice(_("One number: %s") % plain[0].amounts[0].digits, without)
    if by_place:  # as whole numbers these prizes would rise
        message = _("The first number of each line is read as the place.")
        return counted, [Caution("places_or_thousands", message, [whole])]
    message = _("%s: is the first number the row's, or thousands?") % quoted(body[0][1])
    raise Question(message, Choice(_("A row's number, then %s") % counted[0].amounts[0].digits, with_places), whole)


def _counted_rows(body: list[tuple[int, str]]) -> list[Line]:
    """With bare numbers as places. Empty unless those run from 1 with no gap."""
    lines, expected = [], 1
    for number, text in body:
        line = _line(number, text, bare_place=True)
        if not (line.places and line.amounts and line.places.start == expected):
            return []
        lines.append(line)
        expected = line.places.stop
    return lines


def _scattered_places(body: list[tuple[int, str]], plain: list[Line]) -> list[Line]:
    """Bare places that skip some or run backwards. Empty unless each stands apart from one amount, and one is first."""
    if not all(line.places or (len(line.amounts) == 2 and line.amounts[1].unit) for line in plain):
        return []
    lines = [_line(number, text, bare_place=True) for number, text in body]
    are_rows = all(line.places and len(line.amounts) == 1 for line in lines)
    return lines if are_rows and any(1 in (line.places or ()) for line in lines) else []


def _with_numbered_names(lines: list[Line]) -> list[Line]:
    """«Игрок 1 12 500», where the names differ only by their numbers."""
    matches = [match for line in lines if (match := _NUMBERED_NAME.fullmatch(line.text))]
    names = {match[1] for match in matches}
    if len(names) < len(lines) or len({name.rpartition(" ")[0] for name in names}) > 1:
        return lines
    pairs = zip(lines, matches, strict=True)
    return [replace(line, name=match[1], amounts=_amounts(match[2])[1]) for line, match in pairs]


def _line(number: int, text: str, bare_place: bool = False) -> Line:
    places, rest = _place(text, bare_place)
    if _FRACTION.fullmatch(rest):
        return Line(number, text, (Amount(rest),))
    if named := _NAMED.fullmatch(rest):
        rest = named["rest"] or named["after"]
        amounts = (Amount(rest),) if _FRACTION.fullmatch(rest) else _amounts(rest)[1]
        return Line(number, text, amounts, named["name"] or named["quoted"], places)
    name, amounts = _amounts(rest)
    return Line(number, text, amounts, name, places)


def _place(text: str, bare: bool) -> tuple[range | None, str]:
    match = _PLACE.fullmatch(text)
    if not match:
        return None, text
    is_marked = any(match[part] for part in ("before", "ordinal", "last", "after", "stop"))
    precedes_name = re.match(r"[^\W\d]", match["rest"]) and not AMOUNT.fullmatch(text) and AMOUNT.search(match["rest"])
    if not (is_marked or bare or precedes_name):
        return None, text
    first = int(match["first"])
    return range(first, max(int(match["last"] or 0), first) + 1), match["rest"]


def _amounts(text: str) -> tuple[str, tuple[Amount, ...]]:
    """The name, and the amounts. One in brackets or in percent only restates the one beside it."""
    found = list(AMOUNT.finditer(text))
    outside = _outside_brackets(text, found) if "(" in text else found
    kept = [each for each in outside if each["unit"] != "%"] or outside or found
    if not kept:
        return text, ()
    name = text[: found[0].start()].strip(" \t-:=(,.") or text[found[-1].end() :].strip(" \t-:=),.")
    return name, tuple(map(Amount.of, kept))


def _outside_brackets(text: str, found: list[re.Match[str]]) -> list[re.Match[str]]:
    depths = list(accumulate(((sign == "(") - (sign == ")") for sign in text), initial=0))
    return [each for each in found if depths[each.start()] <= 0]


def _amount_lines(lines: list[Line], by_place: bool) -> tuple[list[Line], list[Line]]:
    """Those that give a row, and the strays: labelled lines among places, or among bare prizes."""
    placed = sum(bool(line.places and line.amounts) for line in lines)
    bare = sum(not (line.name or line.places) for line in lines)
    has_strays = by_place and (placed or bare > 1)

    def is_stray(line: Line) -> bool:
        if line.places:
            return placed > 1 and not line.amounts and by_place  # a summary's unpaid places
        return bool(has_strays and line.name and (line.amounts or placed > 1))

    kept = [line for line in lines if not is_stray(line)]
    for line in kept:
        if not line.amounts or re.search(r"(^|[\t(:=] ?)-\d", line.text):
            raise fault(_("Line %(number)s, %(text)s, has no amount that can be read."), line.text, number=line.number)
    return kept, list(filter(is_stray, lines))


def _one_column(lines: list[Line]) -> list[Row]:
    def column(place: int) -> list[Row]:
        return [Row(line.amounts[place], line.name[:LONGEST_NAME], line.places) for line in lines]

    wide = next((line for line in lines if len(line.amounts) > 1), None)
    if wide is None:
        return column(0)
    shared = min(MOST_COLUMNS, *(len(line.amounts) for line in lines))
    readings = [column(place) for place in range(shared)] + [column(-1)]
    if not any(line.name or line.places for line in lines):
        readings.append([Row(amount) for line in lines for amount in line.amounts])
    choices = {choice.text: choice for choice in map(as_choice, readings)}
    message = _("Line %(number)s, %(text)s, has several numbers. Which are meant?")
    facts = {"number": wide.number, "text": quoted(wide.text)}
    raise Question(message % facts, *choices.values())
