"""The API's description, generated from the calculators' declarations."""

from functools import lru_cache
from importlib.metadata import version
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculators.web.core.answers import REFUSAL
from calculators.web.core.calculator import Declared
from calculators.web.core.descriptions import answer_schema, inputs_schema, result_schema
from calculators.web.core.links import PACKED
from calculators.web.core.registry import calculators, subject_of, subjects
from calculators.web.core.shapes import Schema
from calculators.web.transport.bodies import JSON, MULTIPART, URL_ENCODED
from calculators.web.transport.caching import cached
from calculators.web.transport.cors import open_to_all
from calculators.web.transport.errors import json_reply
from calculators.web.transport.origins import origin_of


@open_to_all
@cached
def openapi(request: HttpRequest) -> HttpResponse:
    server = origin_of(request) + reverse("home").rstrip("/")
    return json_reply(document(get_language()) | {"servers": [{"url": server}]})


@lru_cache
def document(language: str) -> dict[str, Any]:
    """The language must be the current one."""
    about = _(
        "Inputs are numbers, or text as people type it. A chance given as a plain number is a percentage; in a "
        "result, a probability runs from 0 to 1."
    )
    schemas = {"Refusal": REFUSAL.schema() | {"required": ["errors", "codes"]}}
    for declared in calculators().values():
        schemas[f"{_name(declared)}Inputs"] = inputs_schema(declared)
        schemas[f"{_name(declared)}Answer"] = answer_schema(result_schema(declared))
    return {
        "openapi": "3.1.0",
        "info": {"title": _("Rasklad API"), "version": version("rasklad"), "description": about},
        "tags": [{"name": subject.slug, "description": str(subject.summary)} for subject in subjects()],
        "paths": {f"/api/{page}/": _operations(declared) for page, declared in calculators().items()},
        "components": {"schemas": schemas},
    }


def _name(declared: Declared) -> str:
    """Such as PokerMathPotOdds."""
    return "".join(filter(str.isalnum, declared.page().title()))


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _operations(declared: Declared) -> Schema:
    name, switches = _name(declared), _switches(declared)
    shared = {
        "tags": [subject_of(declared).slug],
        "summary": str(declared.title),
        "description": str(declared.summary),
        "responses": _responses(name),
    }
    return {
        "get": shared | {"operationId": f"get{name}", "parameters": _query_fields(declared) + switches},
        "post": shared | {"operationId": f"post{name}", "parameters": switches, "requestBody": _body(declared)},
    }


def _parameter(name: str, schema: Schema, **more: Any) -> Schema:
    return {"name": name, "in": "query", "description": schema["description"], "schema": schema, **more}


def _query_fields(declared: Declared) -> list[Schema]:
    inputs, example = inputs_schema(declared, "form"), declared.example_inputs()
    return [
        _parameter(name, schema, required=name in inputs["required"])
        | ({"example": example[name]} if name in example else {})
        for name, schema in inputs["properties"].items()
    ]


def _switches(declared: Declared) -> list[Schema]:
    on: Schema = {"type": "integer", "enum": [1]}
    switches = {
        PACKED: {"type": "string", "description": _("The packed inputs of a long link. Fields override them.")},
        "download": on | {"description": _("Reply with a file: CSV for the loot table, and JSON elsewhere.")},
    }
    if declared.shapes()[1]:
        switches["more"] = on | {"description": _("Add the slow part of the result.")}
    return [_parameter(name, schema) for name, schema in switches.items()]


def _body(declared: Declared) -> Schema:
    as_json = {"schema": _reference(f"{_name(declared)}Inputs"), "example": declared.example_inputs()}
    as_form, with_files = inputs_schema(declared, "form"), inputs_schema(declared, "multipart")
    content = {JSON: as_json, URL_ENCODED: {"schema": as_form}}
    if with_files != as_form:
        content[MULTIPART] = {"schema": with_files}
    return {"required": True, "content": content}


def _responses(name: str) -> Schema:
    def reply(description: str, schema: str) -> Schema:
        return {"description": description, "content": {JSON: {"schema": _reference(schema)}}}

    return {
        "200": reply(_("The answer."), f"{name}Answer"),
        "422": reply(_("The inputs have no answer, or can be read in more than one way."), "Refusal"),
        "default": reply(_("The request could not be read, or the server failed."), "Refusal"),
    }
