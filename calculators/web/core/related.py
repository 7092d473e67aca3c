"""Links from one calculator to another that take the visitor's inputs along."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from calculators.web.core.companions import FROM_EXAMPLE
from calculators.web.core.forms import as_list
from calculators.web.core.registry import calculators
from calculators.web.fields import Field, RepeatedField
from calculators.web.fields.base import Inputs, Text

if TYPE_CHECKING:
    from calculators.web.views import CalculatorView


@dataclass(frozen=True)
class Link:
    name: Text
    summary: Text
    address: str
    path: str


class Related:
    """Another calculator, and the inputs that go along: by their own name, or as `theirs="ours"`.

    Several of ours, separated by spaces, fill a repeated field. The other's example fills what it still needs,
    and is marked as such there.
    """

    def __init__(self, page: str, *same: str, **renamed: str) -> None:
        self.page, self.carried = page, {name: name for name in same} | renamed

    @classmethod
    def by_meaning(cls, source: type["CalculatorView[Any]"], target: type["CalculatorView[Any]"]) -> "Related":
        """The declared link, or else one that carries the fields that both pages name, read and measure alike."""
        declared = next((each for each in source.related if each.page == target.page()), None)
        theirs = target.fields()
        alike = (name for name, field in source.fields().items() if _meaning(field) == _meaning(theirs.get(name)))
        return declared or cls(target.page(), *alike)

    def link(self, offered: Inputs, from_example: Collection[str] = ()) -> Link:
        """`from_example` names the offered values that the visitor didn't give."""
        view = calculators()[self.page]
        carried = self._carried(view, offered)
        filled = _still_needed(view, carried) if carried else {}
        kept = {name: offered[name] for name in view.keeps if name in offered}
        borrowed = [name for name in carried if set(self.carried[name].split()) <= set(from_example)]
        marked = [*filled, *borrowed, *(name for name in kept if name in from_example)]

        inputs = filled | carried
        inputs = {name: texts for name, texts in inputs.items() if texts != view.fields()[name].default} or inputs
        address = view.address(inputs) or view.path()
        beside = urlencode(kept | ({FROM_EXAMPLE: ",".join(marked)} if marked else {}), safe=",:/")
        joint = "&" if "?" in address else "?"
        return Link(view.name, view.summary, address + joint + beside if beside else address, view.path())

    def _carried(self, view: type["CalculatorView[Any]"], offered: Inputs) -> Inputs:
        inputs: Inputs = {}
        for theirs, ours in self.carried.items():
            if texts := [text for name in ours.split() for text in as_list(offered.get(name, []))]:
                inputs[theirs] = texts if isinstance(view.fields()[theirs], RepeatedField) else texts[0]
        return inputs


def _still_needed(view: type["CalculatorView[Any]"], carried: Inputs) -> Inputs:
    example, stood_in = view.example_inputs(), view.form_class.stood_in_for(carried)
    needed = [name for name, field in view.fields().items() if field.required or name in view.form_class.has_stand_in]
    return {name: example[name] for name in needed if name not in carried and name not in stood_in}


def _meaning(field: Field | None) -> tuple[object, ...]:
    return () if field is None else (type(field), str(field.label), str(field.unit))
