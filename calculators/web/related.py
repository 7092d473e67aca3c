from dataclasses import dataclass

from calculators.web.fields import RepeatedField
from calculators.web.fields.base import Inputs, Text
from calculators.web.forms import as_list
from calculators.web.registry import calculators


@dataclass(frozen=True)
class Link:
    name: Text
    summary: Text
    address: str


class Related:
    """Another calculator, and the inputs that go along: by their own name, or as `theirs="ours"`.

    Several of ours, separated by spaces, fill a repeated field. The other's example fills what it still needs.
    """

    def __init__(self, page: str, *same: str, **renamed: str) -> None:
        self.page, self.carried = page, {name: name for name in same} | renamed

    def link(self, offered: Inputs) -> Link:
        view = calculators()[self.page]
        inputs: Inputs = {}
        for theirs, ours in self.carried.items():
            if texts := [text for name in ours.split() for text in as_list(offered.get(name, []))]:
                inputs[theirs] = texts if isinstance(view.fields()[theirs], RepeatedField) else texts[0]
        if inputs:
            example = view.example_inputs()
            inputs = {
                name: example[name]
                for name, field in view.fields().items()
                if field.required or name in view.form_class.has_stand_in
            } | inputs
            inputs = {name: texts for name, texts in inputs.items() if texts != view.fields()[name].default} or inputs
        return Link(view.name, view.summary, view.address(inputs) or view.path())
