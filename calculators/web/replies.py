"""The two shapes of a JSON reply."""

from typing import Any

from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Note


def answer(form: CalculatorForm, result: Any) -> dict[str, Any]:
    cautions = [{"field": each.field, "code": each.code, "message": str(each.message)} for each in form.cautions]
    return {"inputs": form.canonical, "result": result, "cautions": cautions}


def refusal(form: CalculatorForm) -> dict[str, Any]:
    errors = {"errors": {name: list(texts) for name, texts in form.errors.items()}}
    questions = [_question(name, note) for name, note in form.questions]
    return errors | {"questions": questions} if questions else errors


def _question(name: str, note: Note) -> dict[str, Any]:
    choices = [{"label": str(choice.label), "inputs": choice.inputs} for choice in note.choices]
    return {"field": name, "message": note.text, "choices": choices}
