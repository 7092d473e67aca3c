"""The tools that AI agents get over the Model Context Protocol. Their own descriptions are in English."""

from functools import cache
from typing import Any

import pydantic
from django.utils.translation import gettext as _

from calculators.web.core import answers
from calculators.web.core.answers import Answer, RefusedError
from calculators.web.core.calculator import Declared
from calculators.web.core.descriptions import inputs_schema, result_schema
from calculators.web.core.registry import calculators, subjects
from calculators.web.core.tools import Arguments, Tool
from calculators.web.text.codes import Code
from calculators.web.text.reading import quoted


class OnePage(Arguments):
    page: str = pydantic.Field(description="A calculator from list_calculators, such as poker-math/pot-odds.")

    @property
    def declared(self) -> Declared:
        if declared := calculators().get(self.page.strip("/ ")):
            return declared
        message = _("There is no calculator %s. The tool list_calculators names them all.") % quoted(self.page)
        raise RefusedError.at("page", message, Code.NOT_FOUND)


class Calculation(OnePage):
    inputs: dict[str, Any] = pydantic.Field(
        default_factory=dict,
        description="Numbers, strings and lists by field name, as describe_calculator gives them. A chance as a plain "
        'number is a percentage: 30 is 30%, and 0.3 is 0.3%. Strings such as "30%" and "1/128" leave no doubt.',
    )
    more: bool = pydantic.Field(False, description="Add the slow part of the result, such as equity by street.")


def list_calculators(arguments: Arguments) -> dict[str, Any]:
    """List the calculators for hold'em equity, poker mathematics, card draws and loot drops, by their `page`."""
    return {"calculators": [_in_brief(declared) for declared in calculators().values()]}


def describe_calculator(arguments: OnePage) -> dict[str, Any]:
    """Give JSON Schemas of a calculator's inputs and result, with units and limits, and an example of its inputs."""
    declared = arguments.declared
    schemas = {"inputs": inputs_schema(declared), "result": result_schema(declared)}
    return _in_brief(declared) | {"example": declared.example_inputs()} | schemas


def calculate(arguments: Calculation) -> Answer[Any]:
    """Work out a calculator's answer. In `result` a probability runs from 0 to 1. Check `inputs` for how yours were
    read and `cautions` for other likely readings, and give the user the `link`, which shows the working."""
    return answers.calculate(arguments.declared, arguments.inputs, arguments.more)


def _in_brief(declared: Declared) -> dict[str, Any]:
    texts = {"name": declared.name, "title": declared.title, "summary": declared.summary}
    return {"page": declared.page()} | {key: str(text) for key, text in texts.items()}


@cache
def tools() -> dict[str, Tool]:
    general = [
        Tool(list_calculators, Arguments, gives_answer=False),
        Tool(describe_calculator, OnePage, gives_answer=False),
        Tool(calculate, Calculation),
    ]
    of_subjects = [tool for subject in subjects() for tool in subject.tools]
    return {tool.function.__name__: tool for tool in general + of_subjects}
