"""The source of a RuneScape wiki's page, or a part of it: its {{DropsLine}} templates, under their headings."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from calculators.engine.loot.tree import MAX_ROWS
from calculators.loot.chests.draft import Draft, too_many_rows
from calculators.loot.chests.sections import Section, as_tables
from calculators.loot.chests.settings import ChestSettings, PriceFor
from calculators.loot.chests.written import Cells, Source, named, read_cells
from calculators.loot.reading.cells import LONGEST_CELL, Line, Sheet, over_limit
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.lines import listed
from calculators.loot.reading.notation import is_value
from calculators.web.fields.options import tidy_name
from calculators.web.text.doubts import Caution
from calculators.web.text.reading import refusal

MOST_MARKS, MOST_SECTIONS = 100_000, 10_000
_DROP = re.compile(r"\{\{\s{0,9}drops ?line\w{0,20}\s{0,9}\|", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_MARK = re.compile(r"\{\{|\}\}|\[\[|\]\]|\||^(={2,6})([^=\n]{1,200})=+[ \t]*$", re.MULTILINE)
_REFERENCE = re.compile(r"<ref\b.*|\{\{(?:named ?ref|refn|cite|efn).*", re.IGNORECASE | re.DOTALL)
_NOTE = re.compile(r"<ref|\{\{(?:named ?ref|refn|efn)", re.IGNORECASE)
_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")
_OTHER_TABLE = re.compile(r"(?!drops).*drop ?(?:table|lines)(?!.*info).*")
_PLAIN_HEADING = re.compile(r"drops?|loot|rewards?|drop tables?", re.IGNORECASE)


@dataclass
class Template:
    line: int
    name: str
    fields: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Title:
    level: int
    text: str


def is_wikitext(text: str) -> bool:
    return _DROP.search(text) is not None


def read_wikitext(text: str, settings: ChestSettings) -> Draft:
    draft, page = Draft(remark=_("Read as a wiki's source.")), _Page()
    for part in _parts(_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)):
        page.add(part)
    if not (rows := as_tables(page.sections, draft)):
        raise refusal(_("No drop here has its rarity as a number. Put numbers such as 1/128 in place of the words."))
    source = Source(Sheet([], "|"), Heading("rarity"), is_wiki=True, price_for=PriceFor.UNIT)
    read_cells(rows, source, settings, draft)
    draft.cautions += page.cautions
    return draft


def _parts(text: str) -> Iterator[Template | Title]:
    """The outermost templates and the headings, in one pass. A general parser backtracks on unclosed braces."""
    depth, is_in_link, cuts, line, counted = 0, False, list[int](), 1, 0
    for count, mark in enumerate(_MARK.finditer(text)):
        if count > MOST_MARKS:
            raise over_limit(_("The text has more than %s brackets and bars, which is the limit."), MOST_MARKS)
        if mark[0] == "{{" and (depth := depth + 1) == 1:
            line, counted = line + text.count("\n", counted, mark.start()), mark.start()
            cuts, is_in_link = [mark.end()], False
        elif mark[0] == "}}" and depth and not (depth := depth - 1):
            ends = [*(cut - 1 for cut in cuts[1:]), mark.start()]
            yield _template(line, [text[start:end] for start, end in zip(cuts, ends, strict=True)])
        elif mark[0] in ("[[", "]]"):
            is_in_link = mark[0] == "[["
        elif mark[0] == "|" and depth == 1 and not is_in_link:
            cuts.append(mark.end())
        elif mark[1] and not depth:
            yield Title(len(mark[1]), _plain(mark[2]))
    if depth and _DROP.search(text, counted):
        raise refusal(_("The template that opens on line %s is never closed with }}.") % line)


def _template(line: int, pieces: list[str]) -> Template:
    pairs = (piece[:LONGEST_CELL].partition("=") for piece in pieces[1:])
    return Template(line, pieces[0][:100].strip(), {key.strip().lower(): value.strip() for key, _is, value in pairs})


def _plain(text: str) -> str:
    return tidy_name(html.unescape(_LINK.sub(r"\1", _REFERENCE.sub("", text)).replace("'''", "").replace("''", "")))


def _as_cells(drop: Template) -> Cells:
    """A clue scroll has a template of its own, with a type in place of a name. `altvalue` is the price of one."""
    fields = defaultdict(str, drop.fields)
    name, rarity, amount, rolls, price = (
        _plain(fields[key]) for key in ("name", "rarity", "quantity", "rolls", "altvalue")
    )
    return Cells(
        line=drop.line,
        table="",
        name=name or (f"Clue scroll ({_plain(fields['type'])})" if "clue" in drop.name.lower() else ""),
        value=rarity if rolls in ("", "1") else f"{rolls} × {rarity}",
        amount=amount,
        price=price if price.isdecimal() else "",
        has_note=bool(
            fields["altrarity"] or fields["quantitynotes"] or _NOTE.search(fields["raritynotes"] + fields["rarity"])
        ),
    )


class _Page:
    def __init__(self) -> None:
        self.sections = [Section("", "", [])]
        self._titles: list[Title] = []
        self._unrated: list[Cells] = []
        self._other_tables: list[Line] = []
        self._drops = 0

    def add(self, part: Template | Title) -> None:
        if isinstance(part, Title):
            self._titles = [*(title for title in self._titles if title.level < part.level), part]
            self._start_section()
        elif (name := part.name.lower().replace(" ", "")).startswith("dropsline"):
            self._add_drop(part)
        elif name == "dropstablehead":
            self._start_section(_plain(part.fields.get("dropversion") or part.fields.get("version", "")))
        elif _OTHER_TABLE.fullmatch(name):
            self._other_tables.append(Line(part.line, [part.name]))

    def _start_section(self, version: str = "") -> None:
        """The nearest heading names the section, and those above it the monster."""
        if len(self.sections) > MOST_SECTIONS:
            raise over_limit(_("The text has more than %s headings, which is the limit."), MOST_SECTIONS)
        *above, own = self._titles or [Title(3, "")]
        names = [
            title.text for title in (above if own.level > 2 else [own]) if not _PLAIN_HEADING.fullmatch(title.text)
        ]
        self.sections.append(Section(" · ".join(names) or version, own.text, []))

    def _add_drop(self, template: Template) -> None:
        self._drops += 1
        if self._drops > MAX_ROWS:
            raise too_many_rows()
        row = _as_cells(template)
        is_rated = is_value(row.value) and (not row.amount or row.amount[0].isdigit())
        (self.sections[-1].rows if is_rated else self._unrated).append(row)

    @property
    def cautions(self) -> list[Caution]:
        found = []
        if self._unrated:
            found.append(
                Caution("rows_without_values", _("Left out for want of a number, rows: %s.") % named(self._unrated))
            )
        if self._other_tables:
            message = _("These templates call tables that the text doesn't hold, and are left out: %s.")
            found.append(Caution("tables_left_out", message % listed(self._other_tables)))
        return found
