from fractions import Fraction
from typing import Any, Unpack

from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Options, Text
from calculators.web.fields.numbers import NumberField
from calculators.web.fields.options import tidy_name
from calculators.web.lobby.listing import Listing, read_listing
from calculators.web.lobby.rows import LONGEST_NAME
from calculators.web.text.doubts import Caution
from calculators.web.text.formats import number
from calculators.web.text.phrases import listed

MOST_SHOWN = 10


class NumberListField(Field[tuple[Fraction, ...]]):
    """Numbers as a repeated parameter, or pasted from a lobby. With `by_place` they are prizes."""

    template_name = "fields/textarea.html"
    longest = 30_000
    keeps_margins = True
    absent = ()
    is_list = True
    _last: tuple[str, Listing] | None = None  # the names and the cautions come with the values

    def __init__(self, label: Text, most: int, *, by_place: bool = False, **options: Unpack[Options]) -> None:
        super().__init__(label, **options)
        self.most, self.by_place, self.each = most, by_place, NumberField("")

    def typed(self, texts: list[str]) -> str:
        return "\n".join(texts)

    def accepts(self) -> str:
        return _("Amounts, all in the same unit.")

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.each.schema() | {"maxLength": self.longest}, "maxItems": self.most}

    def listing(self, text: str) -> Listing:
        if not self._last or self._last[0] != text.strip():
            self._last = text.strip(), read_listing(text, self.most, self.by_place)
        return self._last[1]

    def parse(self, text: str) -> tuple[Fraction, ...]:
        values = self.listing(text).values
        for value in values:
            self.each.check_limits(value, self.each.write(value))
        return values

    def write(self, value: tuple[Fraction, ...]) -> list[str]:
        return [self.each.write(each) for each in value]

    def cautions(self, value: tuple[Fraction, ...], text: str) -> list[Caution]:
        return list(self.listing(text).cautions) if value else []

    def reading(self, value: tuple[Fraction, ...], text: str) -> str:
        shown = zip(self.listing(text).names[:MOST_SHOWN], value, strict=False)
        rows = [f"{row}) {name and f'{name}: '}{number(each, 4)}" for row, (name, each) in enumerate(shown, 1)]
        if len(value) > MOST_SHOWN:
            rows.append(_("…and %s more") % (len(value) - MOST_SHOWN))
        return "\n".join([*rows, _("Total: %s") % number(sum(value))])

    def in_words(self, value: tuple[Fraction, ...]) -> str:
        return listed([self.each.in_words(each) for each in value])


class NamesField(Field[tuple[str, ...]]):
    """The names that go with a list's numbers. In an address they stand apart, so that the numbers stay numbers."""

    absent = ()
    is_list = True

    def __init__(self, label: Text) -> None:
        super().__init__(label, optional=True)

    def typed(self, texts: list[str]) -> list[str]:
        return [tidy_name(text)[:LONGEST_NAME].strip() for text in texts]

    def accepts(self) -> str:
        return _("One for each number of the list, in the same order.")

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": {"type": "string"}}

    def clean(self, value: list[str]) -> tuple[str, ...]:
        return tuple(value)

    def write(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def notes(self, name: str, typed: Any, errors: list[Any]) -> list[Any]:
        return super().notes(name, "", errors)

    def in_words(self, value: tuple[str, ...]) -> str:
        return ""
