import copy
from dataclasses import replace
from typing import Any, Self, TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Note, Prompt, Value, error_note
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Question, choices_of
from calculators.web.text.phrases import listed
from calculators.web.text.reading import refusal

Offer = TypeVar("Offer", Caution, Note)
LONGEST_SPARE_ROW = 200  # in a list with too many rows, a longer one is not read even for its note
MOST_OFFERED = 600_000  # characters in all the rows' buttons, each of which holds every row


def at_row(error: ValidationError, row: int) -> ValidationError:
    placed = Question(error.messages[0].replace("%", "%%"), *choices_of(error))
    placed.code, placed.params = error.code, {"row": row}
    return placed


def _with_few_buttons(offers: list[Offer], rows: list[str]) -> list[Offer]:
    """Of very long rows only the first get their buttons. The next get theirs once those are settled."""
    room, kept = MOST_OFFERED // (sum(map(len, rows)) + 1) or 1, []
    for offer in offers:
        kept.append(offer if room > 0 else replace(offer, choices=[]))
        room -= len(offer.choices)
    return kept


class RepeatedField(Field[tuple[Value, ...]]):
    """A parameter given several times, each read by `child`. Blank rows stay on the page and count for nothing."""

    absent = ()
    is_list = True

    def __init__(self, child: Field[Value], most: int) -> None:
        super().__init__(child.label or "", optional=not child.required, hint=child.help_text)
        self.child, self.most, self.assets = child, most, child.assets

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        own = copy.copy(self)
        own.child = copy.deepcopy(self.child, memo)
        return own

    def typed(self, texts: list[str]) -> list[str]:
        return texts or [""]

    def accepts(self) -> str:
        return self.child.accepts()

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.child.schema(), "maxItems": self.most}

    def too_many(self, count: int) -> str:
        return _("There are %(count)s rows here, and the limit is %(most)s.") % {"count": count, "most": self.most}

    def clean(self, value: list[str]) -> tuple[Any, ...]:
        rows = [(row, text) for row, text in enumerate(value) if text.strip()]
        if len(rows) > self.most:
            raise refusal(self.too_many(len(rows)), Code.OVER_LIMIT)
        if not rows and self.required:
            raise at_row(Prompt(self.child.missing()), 0)
        values, errors = [], []
        for row, text in rows:
            try:
                values.append(self.child.clean(text))
            except ValidationError as error:
                errors.append(at_row(error, row))
        if errors:
            raise ValidationError(errors)
        return tuple(values)

    def write(self, value: tuple[Any, ...]) -> list[str]:
        return [self.child.write(each) for each in value]

    def shrink(self, text: str) -> str:
        return self.child.shrink(text)

    def unshrink(self, text: str) -> str:
        return self.child.unshrink(text)

    def cautions_at(self, name: str, value: tuple[Any, ...], typed: list[str]) -> list[Caution]:
        rows = [(row, text) for row, text in enumerate(typed) if text.strip()]
        cautions = [
            replace(caution, field=name, choices=[choice.in_row(name, typed, row) for choice in caution.choices])
            for (row, text), each in zip(rows, value, strict=True)
            for caution in self.child.cautions(each, text)
        ]
        return _with_few_buttons(cautions, typed)

    def notes(self, name: str, typed: list[str], errors: list[ValidationError]) -> list[Note]:
        """The note of the whole list, then one for each row."""
        by_row: dict[int | None, list[ValidationError]] = {}
        for error in errors:
            by_row.setdefault((error.params or {}).get("row"), []).append(error)
        whole = [error_note(name, by_row[None], {}) if None in by_row else Note(f"note-{name}")]
        is_overfull = sum(bool(text.strip()) for text in typed) > self.most
        rows = [
            self.child.notes(f"{name}-{row}", text, by_row.get(row, []))[0]
            if row <= 2 * self.most and not (is_overfull and len(text) > LONGEST_SPARE_ROW)
            else Note(f"note-{name}-{row}")
            for row, text in enumerate(typed)
        ]
        return whole + _with_few_buttons(rows, typed)

    def in_words(self, value: tuple[Any, ...]) -> str:
        return listed([self.child.in_words(each) for each in value], "; ")
