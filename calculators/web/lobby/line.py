"""A whole list on one line, where a space or a comma may separate two amounts or stand inside one."""

import re
from itertools import pairwise

from django.utils.translation import gettext as _

from calculators.web.lobby.amounts import AMOUNT, SINGLE_WORD_AMOUNT, Amount
from calculators.web.lobby.rows import MOST_ROWS, Row, Rows, as_choice
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Question
from calculators.web.text.reading import fault, quoted

_SEPARATORS = re.compile(r"\t|, | ?/ ?|(?<=\d):(?=\d)|(?<=[\d%]) ?- ?(?=\D?\d)|(?<=\d),$")
_COMMA_LIST = re.compile(r"\d+(,\d+){2,}|\d{3,},\d{4,}|\d{4,},\d{3,}")
_TWO_SHARES = re.compile(r"(\d\d),(\d\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})*,0\d\d(,\d{3})*|[1-9]\d?(,\d{3}){2,}")
_NEXT_PLACE = re.compile(r" (?=#?\d{1,3}(?:[.):] |(?:st|nd|rd|th)\b| ?(?:-?е )?место))(?<!- )", re.IGNORECASE)
_NEXT_NAME = re.compile(r"(?<=[\d%])(?:(?:\t|, )(?=[^\W\d])| (?=[^\W\d]{3,40}:? \d))")
_GROUP = re.compile(r"\d{3}([.,]\d+)?")
_ZERO_GROUP = re.compile(r"0\d\d")
_OPEN_TO_GROUPS = re.compile(r"[1-9]\d{0,2}( \d{3}){0,4}")


def as_table(text: str) -> list[str] | None:
    """The rows of a line that has places or names in it. None if it is amounts alone."""
    if _NEXT_PLACE.match(f" {text}"):
        return [row.strip(", ") for row in _NEXT_PLACE.split(text.replace("\t", " "))]
    if text.startswith("«") or text.count(": ") == 1:
        return [text]
    has_words = re.search(r"[^\W\d]", SINGLE_WORD_AMOUNT.sub("", text.replace("-", " ")))
    return _NEXT_NAME.split(text) if has_words else None


def read_line(text: str, by_place: bool) -> Rows:
    if text.startswith("-"):
        raise fault(_("%(text)s: the value can't be less than %(limit)s."), text, Code.OUT_OF_RANGE, limit=0)
    pieces = [piece.strip() for piece in _SEPARATORS.split(text) if piece.strip()]
    if _COMMA_LIST.fullmatch(text) and not _THOUSANDS.fullmatch(text):
        pieces = text.split(",")
    elif by_place and (split := _TWO_SHARES.fullmatch(text)) and int(split[1]) + int(split[2]) == 100:
        pieces = list(split.groups())
    if len(pieces) != 1:
        return Rows([Row(amount) for piece in pieces for amount in _piece(piece)])
    return _read_marked(pieces[0]) or _read_spaced(pieces[0], by_place)


def _read_marked(text: str) -> Rows | None:
    """Where each amount has a sign or a unit, those show where it ends."""
    found = list(AMOUNT.finditer(text))
    is_marked = all(each["sign"] or each["unit"] or each["times"] for each in found)
    is_list = len(found) > 1 or any(each["sign"] for each in found)  # «50 200%» has one unit for two amounts
    if is_marked and is_list and not AMOUNT.sub("", text).strip():
        return Rows([Row(Amount.of(each)) for each in found])
    return None


def _piece(text: str) -> list[Amount]:
    whole = AMOUNT.fullmatch(text)
    return [Amount.of(whole)] if whole else _join(_words(text), lone_groups=False)


def _words(text: str) -> list[Amount]:
    if rest := SINGLE_WORD_AMOUNT.sub("", text).split():
        raise fault(_("%(text)s is not a number."), rest[0] if len(rest[0]) > 1 else text)
    return [Amount.of(each) for each in SINGLE_WORD_AMOUNT.finditer(text)]


def _join(words: list[Amount], lone_groups: bool) -> list[Amount]:
    """A group like 000 always belongs to the word before it; with `lone_groups` so does any after a short word."""
    if not any(_GROUP.fullmatch(word.digits) for word in words):
        return words
    has_zeros = any(_ZERO_GROUP.match(word.digits) for word in words)
    head = r"[1-9]\d{0,2}" if has_zeros else r"[1-9]\d?"
    joined: list[Amount] = []
    for word in words:
        before = joined[-1] if joined and not (joined[-1].power or joined[-1].unit) else Amount("")
        is_group = _GROUP.fullmatch(word.digits) and _OPEN_TO_GROUPS.fullmatch(before.digits)
        if is_group and (word.digits[0] == "0" or (lone_groups and re.fullmatch(head, before.digits))):
            joined[-1] = Amount(f"{before.digits} {word.digits}", word.power, word.unit)
        else:
            joined.append(word)
    return joined


def _read_spaced(text: str, by_place: bool) -> Rows:
    words = _words(text)
    apart, grouped = ([Row(each) for each in _join(words, lone_groups)] for lone_groups in (False, True))
    if len(grouped) > MOST_ROWS:  # too many either way
        return Rows(grouped)
    if apart == grouped:
        return Rows(apart)
    falling = [rows for rows in (apart, grouped) if _never_rises(rows)]
    if by_place and len(falling) == 1:
        return Rows(falling[0])
    if all(" " in row.amount.digits for row in grouped):
        message = _("%s: the spaces are read as standing between thousands.") % quoted(text)
        return Rows(grouped, cautions=[Caution("spaces_as_thousands", message, [as_choice(apart)])])
    raise Question(_("%s: where does one number end?") % quoted(text), as_choice(grouped), as_choice(apart))


def _never_rises(rows: list[Row]) -> bool:
    return all(first >= second for first, second in pairwise(row.amount.value(thousands=True) for row in rows))
