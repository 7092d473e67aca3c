"""The API for people to read: the same declarations as in the OpenAPI document, as tables."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from calculators.web.core.descriptions import answer_schema, inputs_schema, result_schema
from calculators.web.core.links import query_for
from calculators.web.core.registry import calculators
from calculators.web.core.shapes import Schema
from calculators.web.surfaces.agents import tools
from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.transport.caching import cached

MEANINGS = {
    Code.INCOMPLETE: _("A needed value is missing or unfinished."),
    Code.AMBIGUOUS: _("It can be read in more than one way; see questions."),
    Code.UNREADABLE: _("The text or file is not what the field takes."),
    Code.OUT_OF_RANGE: _("The value was read, but the field can't have it."),
    Code.OVER_LIMIT: _("It is longer, larger or more work than the site allows."),
    Code.UNKNOWN_NAME: _("There is no such choice, item, group or sheet."),
    Code.CONFLICT: _("It contradicts another value."),
    Code.IMPOSSIBLE: _("The inputs together allow no outcome."),
    Code.WRONG_TYPE: _("The JSON value is of a type that the field doesn't take."),
    Code.UNKNOWN_FIELD: _("The calculator has no such field."),
    Code.DAMAGED_LINK: _("The packed inputs are cut off or damaged."),
    Code.BAD_REQUEST: _("The request itself could not be read."),
    Code.NOT_FOUND: _("There is no such address or calculator."),
    Code.BUSY: _("Too many heavy calculations are waiting; try again shortly."),
    Code.SERVER_ERROR: _("The server failed."),
}


@dataclass(frozen=True)
class Entry:
    name: str
    types: str
    description: str
    values: list[str]  # those that it may have, or their limits
    default: str = ""
    is_required: bool = False


@cached
def overview(request: HttpRequest) -> HttpResponse:
    context = {"parts": answer_schema({})["properties"], "codes": MEANINGS, "tools": tools()}
    return render(request, "api/overview.html", context)


@cached
def reference(request: HttpRequest, page: str) -> HttpResponse:
    if not (declared := calculators().get(page)):
        raise Http404
    inputs, example = inputs_schema(declared), declared.example_inputs()
    fields = inputs_schema(declared, "multipart")["properties"] | inputs["properties"]
    context = {
        "declared": declared,
        "address": declared.path("api"),
        "query": query_for(example, declared.fields()),
        "body": json.dumps(example, ensure_ascii=False).replace("'", "\\u0027"),  # it stands in a shell's quotes
        "fields": [_field(name, each, name in inputs["required"]) for name, each in fields.items()],
        "keys": list(_keys(result_schema(declared))),
    }
    return render(request, "api/reference.html", context)


def _field(name: str, schema: Schema, is_required: bool) -> Entry:
    return Entry(name, _types(schema), schema["description"], _limits(schema), schema.get("default", ""), is_required)


def _limits(schema: Schema) -> list[str]:
    signs = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
    return [f"{sign} {number(schema[word])}" for word, sign in signs.items() if word in schema]


def _keys(schema: Schema, path: str = "") -> Iterator[Entry]:
    """Every key at any depth, by a path such as players[].equity."""
    for variant in schema.get("anyOf", [schema]):
        for name, each in variant.get("properties", {}).items():
            own = f"{path}.{name}".lstrip(".")
            yield Entry(own, _types(each), each.get("description", ""), _choices(each))
            yield from _keys(each, own)
        yield from _keys(variant["items"], f"{path}[]") if "items" in variant else ()
        yield from _keys(values, f"{path}.*") if isinstance(values := variant.get("additionalProperties"), dict) else ()


def _types(schema: Schema) -> str:
    if "anyOf" in schema:
        return " | ".join(map(_types, schema["anyOf"]))
    types = schema.get("type", "any")
    names = [types] if isinstance(types, str) else types
    return " | ".join(_list_of(schema.get("items", {})) if name == "array" else name for name in names)


def _list_of(items: Schema) -> str:
    inner = _types(items)
    return f"({inner})[]" if "|" in inner else f"{inner}[]"


def _choices(schema: Schema) -> list[str]:
    """The values that it may have, or a mapping's keys."""
    variants = [each.get("propertyNames", each) for each in schema.get("anyOf", [schema])]
    return list(dict.fromkeys(str(value) for variant in variants for value in variant.get("enum", ())))
