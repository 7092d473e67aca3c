"""One line of a list as a card: its count, its name, and what deck builders write around the name."""

import re
from collections.abc import Sequence
from functools import lru_cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.cards.lists.headings import part_named
from calculators.cards.lists.model import COMMANDER, COMPANION, OTHER, SIDEBOARD, Card, Line
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault, refusal

MOST_LINES = 1000
KEPT_BLANKS = 2  # in a row; more mean nothing new
LONGEST_NAME = 150
LONGEST_LINE = 400  # before the tags; it bounds the work of each pattern
PITCH = re.compile(r" [(\[](red|yellow|yel|blue|blu)[)\]]", re.IGNORECASE)
_PITCHES = {"r": "red", "y": "yellow", "b": "blue"}
_COPIES, _TIMES, _PIECES = "(?P<copies>[0-9]{1,6})", "[xXхХ×]", r"шт\.?"
_COUNT_STYLES = [
    re.compile(style)
    for style in (
        rf"{_COPIES}(?:{_TIMES}(?: |(?=[A-ZА-Я]))| [xх×*] | ?{_PIECES} | [-–—|] | ?[,;] ?| )(?P<name>.+)",
        rf"[(\[]{_COPIES}{_TIMES}?[)\]] (?P<name>.+)",
        rf"[xх×]{_COPIES} (?P<name>.+)",
        rf"(?P<name>.+?)(?: [-–—])? {_TIMES} ?{_COPIES}",
        rf"(?P<name>.+?) \({_TIMES}{_COPIES}\)",
        rf"(?P<name>.+?) \({_COPIES} ?{_PIECES}\)",
        rf"(?P<name>.+?)(?: [-–—])? {_COPIES}(?:{_TIMES}| ?{_PIECES})",
    )
]
_SPREADSHEET_ERROR = re.compile(r"#(N/A|Н/Д|[A-ZА-Я/0]{3,6}[!?])")
_CODE_FENCE = re.compile(r"```[a-z]*$|^```")
_BULLET = re.compile(r"[*•·–—-] ")
_SIDEBOARD_MARK = re.compile(r"SB: ?", re.IGNORECASE)
_TAGS = re.compile(r" #(?![0-9]+(?: |$))")  # but "Robot #7" is a name
_COMMANDER_TAG = re.compile(r"# ?!?commander(?= #|$)", re.IGNORECASE)
_SET_PREFIX = re.compile(r"(?:\[[\w:#*★+ -]{0,20}\]|\([A-Z0-9]{3,5}\)) (?=\S)")
_ART_NUMBER = re.compile(r" \([0-9]\)$")
_DECORATION = "|".join(
    [
        r"\((?!(?i:red|yellow|blue)\))(?:[A-Za-z0-9_]{2,6}(?::\w+)?|F|)\)(?: [^ 0-9]{0,8}[0-9]\S*){0,2}",  # (M21) 187
        r"\*[\w:-]+\*",  # *F*
        r"\[[^\[\]]*\](?: [0-9]\S*)?",  # a set, or Archidekt's categories
        r"\^[^^]*\^",  # Archidekt's labels
        r"`[^`]*`",  # its categories in an older export
        r"<[^<>]*>",  # MTGGoldfish's variants
        r"[$€] ?[0-9][0-9.,]*",
    ]
)
_DECORATIONS = re.compile(rf"(?: (?>{_DECORATION}))++$")


def lines_of(text: str) -> list[Line]:
    """From the first that isn't blank, and without the fences that a chat puts round code."""
    lines, blanks, filled = [], KEPT_BLANKS, 0
    for number, raw in enumerate(text.splitlines(), 1):
        raw = _CODE_FENCE.sub("", raw) if "```" in raw else raw
        tidy = raw and tidy_name(raw)
        blanks, filled = (0, filled + 1) if tidy else (blanks + 1, filled)
        if filled > MOST_LINES:
            raise refusal(_("The list has more than %s lines, which is the limit.") % MOST_LINES, Code.OVER_LIMIT)
        if blanks <= KEPT_BLANKS:
            lines.append(Line(number, tidy, raw))
    return lines


def with_text(line: Line, text: str) -> Line:
    return Line(line.number, text, text)


def is_comment(line: Line) -> bool:
    return line.text.startswith(("#", "//", "***")) and not _SPREADSHEET_ERROR.match(line.text)


def are_most(matches: Sequence[object]) -> bool:
    return 2 * sum(map(bool, matches)) > len(matches)


def read_card(line: Line) -> Card | None:
    """None if the line has no count."""
    text, tags = _split_tags(_after(_BULLET, line.text))
    card = None if is_comment(line) or len(text) > LONGEST_LINE else _counted(text)
    return card._replace(part=COMMANDER) if card and _COMMANDER_TAG.search(tags) else card


@lru_cache(maxsize=4096)  # every reader asks about every line
def _counted(text: str) -> Card | None:
    bare = _after(_SIDEBOARD_MARK, text)
    if counted := next(filter(None, (style.fullmatch(bare) for style in _COUNT_STYLES)), None):
        part = SIDEBOARD if bare != text else _part_marked(bare)
        return Card(plain_name(counted["name"]), int(counted["copies"]), part)
    return None


def as_one_copy(line: Line) -> Line:
    """A line that has no count, with one."""
    text = _after(_BULLET, line.text)
    bare = _after(_SIDEBOARD_MARK, text)
    return with_text(line, f"{'SB: ' * (bare != text)}1x {bare}")


def plain_name(text: str) -> str:
    """Without the printing. A pitch colour stays, because it makes another card."""
    if prefix := _SET_PREFIX.match(text):
        text = _ART_NUMBER.sub("", text[prefix.end() :])
    return _DECORATIONS.sub("", PITCH.sub(lambda pitch: f" ({_PITCHES[pitch[1][0].lower()]})", text[:LONGEST_LINE]))


def checked(card: Card | None, line: Line) -> Card:
    if card is None or not 0 < len(card.name) <= LONGEST_NAME:
        raise unreadable(line)
    return card


def unreadable(line: Line) -> ValidationError:
    message = _("Can't read line %(number)s, %(text)s. A line is a number of copies and a name, as in “4 Shock”.")
    return fault(message, line.text, number=line.number)


def part_of_category(categories: str) -> str | None:
    """Of Archidekt's categories, the first one places the card."""
    first = categories.partition(",")[0].lower()
    name = first.partition("{")[0].strip()
    if name in ("commander", "companion", "sideboard", "maybeboard"):
        return part_named(name)
    return OTHER if "{nodeck}" in first else None


def _after(mark: re.Pattern[str], text: str) -> str:
    found = mark.match(text)
    return text[found.end() :] if found else text


def _split_tags(text: str) -> tuple[str, str]:
    start = _TAGS.search(text)
    return (text[: start.start()], text[start.start() :]) if start else (text, "")


def _part_marked(text: str) -> str | None:
    if "*CMDR*" in text.upper() or "`Commander" in text:
        return COMMANDER
    if "*CMPN*" in text.upper():
        return COMPANION
    return part_of_category(text.partition(" [")[2].partition("]")[0])
