"""Links from one calculator to another that take the visitor's inputs along."""

from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import urlencode

from calculators.web.core import links
from calculators.web.core.calculator import Declared
from calculators.web.core.companions import FROM_EXAMPLE
from calculators.web.core.registry import calculators
from calculators.web.core.related import Related
from calculators.web.fields import Field
from calculators.web.text.doubts import Inputs, Text, as_list
from calculators.web.text.languages import per_language


@dataclass(frozen=True)
class Link:
    name: Text
    summary: Text
    address: str
    path: str


@per_language
def by_meaning(source: Declared, target: Declared) -> Related:
    """The declared link, or else one that carries the fields that both pages name, read and measure alike."""
    declared = next((each for each in source.related if each.page == target.page()), None)
    theirs = target.fields()
    alike = (name for name, field in source.fields().items() if _meaning(field) == _meaning(theirs.get(name)))
    return declared or Related(target.page(), *alike)


def link_to(related: Related, offered: Inputs, from_example: Collection[str] = ()) -> Link:
    """`from_example` names the offered values that the visitor didn't give."""
    target = calculators()[related.page]
    carried = _carried(related, target, offered)
    filled = _still_needed(target, carried) if carried else {}
    kept = {name: offered[name] for name in target.keeps if name in offered}
    borrowed = [name for name in carried if set(related.carried[name].split()) <= set(from_example)]
    marked = [*filled, *borrowed, *(name for name in kept if name in from_example)]

    inputs = filled | carried
    inputs = {name: texts for name, texts in inputs.items() if texts != target.fields()[name].default} or inputs
    beside = kept | ({FROM_EXAMPLE: ",".join(marked)} if marked else {})
    queries = inputs and links.query_for(inputs, target.fields()), beside and urlencode(beside, safe=",:/")
    path, query = target.path(), "&".join(each for each in queries if each)
    return Link(target.name, target.summary, f"{path}?{query}" if query else path, path)


def _carried(related: Related, target: Declared, offered: Inputs) -> Inputs:
    inputs: Inputs = {}
    for theirs, ours in related.carried.items():
        if texts := [text for name in ours.split() for text in as_list(offered.get(name, []))]:
            inputs[theirs] = texts if target.fields()[theirs].is_list else texts[0]
    return inputs


def _still_needed(target: Declared, carried: Inputs) -> Inputs:
    form = target.form_class
    example, stood_in = target.example_inputs(), form.stood_in_for(carried)
    needed = [name for name, field in target.fields().items() if field.required or name in form.has_stand_in]
    return {name: example[name] for name in needed if name not in carried and name not in stood_in}


def _meaning(field: Field | None) -> tuple[object, ...]:
    return () if field is None else (type(field), str(field.label), str(field.unit))
