"""A calculator as the first release declared one: `form_class`, `engine`, and `self.inputs` as a dict."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, get_args

from calculators.compat.serialise import to_json
from calculators.engine.caches import cached_property
from calculators.web.core.calculator import Calculator, Context, Declared
from calculators.web.core.calculator import Result as Result
from calculators.web.core.registry import Subject, subject_of
from calculators.web.core.shapes import Key, Shape


class UncheckedShape(Shape):
    """`repr=False` keeps a field out of the JSON, and nothing holds a value to its annotation."""

    def keys(self, declared: Any) -> Iterator[Key]:
        return (key for key in super().keys(declared) if key.field.repr)

    def plain_type(self, hint: Any) -> Any:
        try:
            return super().plain_type(hint)
        except TypeError:
            return Any

    def dump(self, value: Any) -> dict[str, Any]:
        return to_json(value)  # type: ignore[no-any-return]


class CalculatorView(Calculator[Result]):
    engine: Callable[..., Result]  # called with the form's values by name

    @cached_property
    def inputs(self) -> dict[str, Any]:
        return dict(self.form.cleaned_data)

    @property
    def surface(self) -> str:
        return self.companions.surface

    def compute(self) -> Result:
        return type(self).engine(**self.inputs)

    def report(self, result: Result) -> Any:
        return to_json(result)

    def slow_report(self) -> Context:
        return self.slow_figures()

    @classmethod
    def subject(cls) -> Subject:
        return subject_of(cls)

    @classmethod
    @cache
    def shapes(cls) -> tuple[Shape, Shape | None]:
        has_slow_part = cls.slow_figures is not CalculatorView.slow_figures
        return UncheckedShape(_declared_result(cls)), UncheckedShape(Context) if has_slow_part else None


def _declared_result(declared: Declared) -> Any:
    """The Raked of CalculatorView[Raked]."""
    results = [result for base in getattr(declared, "__orig_bases__", ()) for result in get_args(base)]
    return results[0] if results and isinstance(results[0], type) else Context
