"""A calculator's inputs and result as JSON Schemas, in the current language."""

from typing import Literal

from django.utils.translation import gettext as _

from calculators.web.core.answers import CAUTION
from calculators.web.core.calculator import Declared
from calculators.web.core.shapes import Schema
from calculators.web.fields import ChoiceField, Field
from calculators.web.fields.files import FileField

_TEXTS = {"type": ["string", "array"], "items": {"type": "string"}}


def inputs_schema(declared: Declared, body: Literal["json", "form", "multipart"] = "json") -> Schema:
    fields = {
        name: own for name, own in declared.fields().items() if body == "multipart" or not isinstance(own, FileField)
    }
    stood_in = declared.form_class.has_stand_in
    needed_first = sorted(fields.items(), key=lambda entry: not (entry[1].required or entry[0] in stood_in))
    return {
        "type": "object",
        "properties": {name: _field_schema(own, name in stood_in, body == "json") for name, own in needed_first},
        "required": [name for name, own in fields.items() if own.required],
    }


def _field_schema(field: Field, has_stand_in: bool, in_json: bool) -> Schema:
    needed = _("Needed, unless cards or a file give it.") if has_stand_in else ""
    schema = field.schema() | {"description": " ".join(filter(None, [_about(field), field.accepts(), needed]))}
    if in_json and field.joint:
        schema |= _TEXTS
    return schema | ({"default": field.default} if field.default else {})


def _about(field: Field) -> str:
    if isinstance(field, ChoiceField):
        return f"{field.label}:"
    sentences = [field.about] if field.about else filter(None, [field.label, field.help_text])
    return " ".join(f"{str(sentence).rstrip('.')}." for sentence in sentences)


def result_schema(declared: Declared) -> Schema:
    shape, slow_shape = declared.shapes()
    schema = shape.schema()
    slow_keys = slow_shape.schema().get("properties", {}) if slow_shape else {}
    for key, each in slow_keys.items():
        schema["properties"][key] = each | {"description": _("Only with more=1.") + " " + each.get("description", "")}
    return schema


def answer_schema(result: Schema) -> Schema:
    parts = {
        "inputs": {
            "type": "object",
            "additionalProperties": _TEXTS,
            "description": _("The inputs as they were read, in canonical text that can be sent again."),
        },
        "result": result | {"description": _("The figures. A null means that there is no such value.")},
        "cautions": {
            "type": "array",
            "items": CAUTION.schema(),
            "description": _("The answer stands, but another reading of the inputs is likely."),
        },
    }
    return {"type": "object", "properties": parts, "required": list(parts)}
