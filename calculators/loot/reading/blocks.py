"""Where a sheet's tables lie: each block of rows, with the titles and the header above it."""

import re
from itertools import pairwise

from calculators.loot.reading.cells import Line, Sheet
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.layout import MOST_JUDGED, Layout
from calculators.loot.reading.notation import is_value

HEADER_WITHIN = 20  # lines from the top
FEWEST_JUDGED = 10  # cells of a line, to tell whether it is a later header in a very large sheet
_TITLE_MARK = re.compile(r"#.*|.*:|\[.*\]|[=*-]{2}.*")


def lay_out(sheet: Sheet, columns_chosen: bool) -> list[Layout]:
    """One for each block of a sheet that stacks several, with a title or a header over each."""
    whole = _find_header(sheet, columns_chosen)
    blocks = [block for headed in _split_at_headers(whole) for block in _split_at_titles(sheet, headed)]
    return blocks if len(blocks) > 1 else [Layout(whole.header, blocks[0].body, blocks[0].titles)]


def can_pool(blocks: list[Layout]) -> bool:
    return len({tuple(map(str.lower, block.header.filled)) for block in blocks if block.header}) <= 1


def pool(blocks: list[Layout]) -> Layout:
    header = next((block.header for block in blocks if block.header), None)
    body, titles = [line for each in blocks for line in each.body], [line for each in blocks for line in each.titles]
    return Layout(header, body, titles)


_FIGURES_ALONE = re.compile(r"[~<>≈]? ?\d[\d\W]*%")  # such as 5-10%: a value, though not one that can be read


def is_header(line: Line) -> bool:
    if len(line.filled) == 2 and line.has_value:  # the usual row
        return False
    if line.is_lone or any(_FIGURES_ALONE.fullmatch(cell) and not is_value(cell) for cell in line.filled):
        return False
    headings = [Heading.of(cell) for cell in line.filled if not is_value(cell)]
    names = any(heading.is_just_a_name for heading in headings)
    values = [heading.may_be_value for heading in headings]
    if line.has_value:  # such as «Предмет; Вес; 10; 50; 100», where the numbers head further columns
        return names and any(values) and len(headings) > 1
    if any(values[1:]) or (values[0] and (names or headings[0].is_just_a_value)):
        return True
    return names and (len(headings) > 2 or headings[1].is_amount)


def _find_header(sheet: Sheet, columns_chosen: bool) -> Layout:
    """A header is known by its words. Other words where a number belongs are a fault, until the columns are chosen."""
    lines = sheet.lines
    places = [place for place, line in enumerate(lines[:HEADER_WITHIN]) if is_header(line)]
    start = next((place for place in places if not _is_overruled(lines, place)), None)
    if start is not None and sum(line.is_like_an_item for line in lines[:start]) <= 2 * sheet.is_file:
        return Layout(lines[start], lines[start + 1 :], lines[:start])
    start = 0
    while start + 1 < len(lines) and _is_top_title(sheet, lines[start], lines[start + 1]):
        start += 1
    if lines[start:] and not lines[start].has_value and _may_be_header(lines[start], columns_chosen):
        return Layout(lines[start], lines[start + 1 :], lines[:start])
    return Layout(None, lines[start:], lines[:start])


def _may_be_header(line: Line, columns_chosen: bool) -> bool:
    return len(line.filled) > (1 if columns_chosen else 2)


def _is_overruled(lines: list[Line], place: int) -> bool:
    """Of two header lines, the lower names the columns."""
    return any(is_header(line) and not line.has_value for line in lines[place + 1 : place + 2])


def _is_top_title(sheet: Sheet, line: Line, following: Line) -> bool:
    stands_apart = not following.follows(line) or len(line.cells) == 1 or following.is_lone
    return line.is_lone and (sheet.is_file or sheet.separator == "\t") and stands_apart


def _is_next_header(line: Line, first: Line | None, most_cells: int) -> bool:
    if first and line.filled == first.filled:
        return True
    cells = line.filled[:most_cells]
    if line.is_lone or any(map(is_value, cells)):
        return False
    headings = [Heading.of(cell) for cell in cells]
    return any(each.is_just_a_name for each in headings) and any(each.may_be_value for each in headings[1:])


def _split_at_headers(whole: Layout) -> list[Layout]:
    blocks = [Layout(whole.header, [], whole.titles)]
    captions = {line.filled[0] for line in whole.titles}  # as in «Monster: | Goblin»
    most_cells = max(MOST_JUDGED // (len(whole.body) or 1), FEWEST_JUDGED)
    for line in whole.body:
        above = blocks[-1].body
        if not _is_next_header(line, whole.header, most_cells):
            above.append(line)
            continue
        titles = []
        while above and (above[-1].is_lone or above[-1].filled[0] in captions):
            titles.append(above.pop())
        blocks.append(Layout(line, [], titles[::-1]))
    return [block for block in blocks if block.body] or blocks[:1]


def _split_at_titles(sheet: Sheet, block: Layout) -> list[Layout]:
    starts = _title_places(sheet, block)
    blocks = [Layout(block.header, [], list(block.titles))]
    for place, line in enumerate(block.body):
        if place not in starts:
            blocks[-1].body.append(line)
        elif blocks[-1].body:
            blocks.append(Layout(block.header, [], [line]))
        else:
            blocks[-1].titles.append(line)
    return blocks


def _title_places(sheet: Sheet, block: Layout) -> set[int]:
    """A name alone on its line may also be an item that lacks its value, so a title must show itself otherwise."""
    if sheet.is_as_the_editor_writes and not block.header:
        return set()
    lines = block.body
    lone = {
        place
        for place, (line, following) in enumerate(pairwise(lines))
        if line.is_lone and not line.has_value and following.is_like_an_item
    }
    opens_with_one = 0 in lone or bool(block.titles and not block.header)
    later = {
        place
        for place in lone - {0}
        if opens_with_one or not lines[place].follows(lines[place - 1]) or _TITLE_MARK.fullmatch(lines[place].filled[0])
    }
    return later | (lone & {0}) if later else set()
