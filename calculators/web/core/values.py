"""A program's numbers, strings and lists as the text that a visitor would have typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.utils.translation import gettext as _

from calculators.web.core.forms import CalculatorForm
from calculators.web.core.links import MOST_VALUES
from calculators.web.fields import Field
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Inputs
from calculators.web.text.reading import LONGEST_NUMBER, as_decimals, quoted, refusal

MOST_NAMED = 5


@dataclass
class Given:
    fields: Mapping[str, Field]
    inputs: Inputs = field(default_factory=dict)
    faults: dict[str, ValidationError] = field(default_factory=dict)
    cautions: list[Caution] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)

    @property
    def unknown_message(self) -> str:
        names = {"names": ", ".join(map(quoted, self.unknown[:MOST_NAMED])), "fields": ", ".join(self.fields)}
        return _("This calculator has no field %(names)s. Its fields are: %(fields)s.") % names

    def tell(self, form: CalculatorForm) -> None:
        """Add what was found in the values to what the form finds in their text."""
        if self.faults:
            form.errors.clear()  # the others may only follow from the values that are missing
        for name, fault in self.faults.items():
            form.add_error(name, fault)
        for caution in self.cautions:
            form.caution(caution.field, caution.code, caution.message)
        if self.unknown and form.errors and NON_FIELD_ERRORS not in form.errors:
            form.refuse(None, self.unknown_message, code=Code.UNKNOWN_FIELD)
        elif self.unknown:
            form.caution(NON_FIELD_ERRORS, Code.UNKNOWN_FIELD, self.unknown_message)


def read_values(fields: Mapping[str, Field], values: Mapping[str, Any]) -> Given:
    """A null is a field left out."""
    given = Given(fields, unknown=[name.encode(errors="replace").decode() for name in values if name not in fields])
    for name, own in fields.items():
        if (value := values.get(name)) is None:
            continue
        try:
            given.inputs[name] = _texts(own, value)
        except ValidationError as error:
            given.faults[name] = error
        else:
            given.cautions += (
                [each.at(name) for each in own.number_cautions(_number(value))] if _is_number(value) else []
            )
    return given


def _texts(own: Field, value: Any) -> list[str]:
    if isinstance(value, bool) and "boolean" in own.json_types:
        return [str(int(value))]
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > MOST_VALUES:
        facts = {"count": len(items), "most": MOST_VALUES}
        raise refusal(_("There are %(count)s values here, and the limit is %(most)s.") % facts, Code.OVER_LIMIT)
    return own.from_items([as_text(item) for item in items])


def as_text(value: Any) -> str:
    """A number is spelled so that it can't be taken for thousands."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can spell half of a surrogate pair
    if isinstance(value, Fraction):
        return f"{value.numerator}/{value.denominator}"
    if not _is_number(value):
        raise refusal(_("A value, or an item of a list, must be a number or a string."), Code.WRONG_TYPE)
    number = _number(value)
    if not number.is_finite() or abs(number.adjusted()) > LONGEST_NUMBER:
        return str(number)  # for the field to refuse
    digits = f"{number:f}"
    return as_decimals(digits.rstrip("0").rstrip(".") if "." in digits else digits)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _number(value: int | float | Decimal) -> Decimal:
    return Decimal(str(value) if isinstance(value, float) else value)
