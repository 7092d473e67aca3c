"""A tool that a subject offers to AI agents, beside the general `calculate`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import pydantic

from calculators.web.core.answers import Answer


class Arguments(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid")

    language: Literal["ru", "en"] = pydantic.Field("ru", description="Of messages, descriptions and the link.")


@dataclass(frozen=True)
class Tool:
    """The function's name and docstring are the tool's."""

    function: Callable[[Any], Answer[Any] | dict[str, Any]]
    arguments: type[Arguments]
    gives_answer: bool = True
