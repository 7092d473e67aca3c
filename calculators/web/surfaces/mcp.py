"""The Model Context Protocol at /mcp: the SDK's server, stateless, inside an ordinary Django view.

docs/architecture.md says why the SDK's ASGI application runs for one request at a time in a gunicorn thread.
"""

import asyncio
import inspect
import json
from functools import cache
from importlib.metadata import version
from typing import Any

import pydantic
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from calculators.engine import effort
from calculators.web.core.answers import Answer, RefusedError
from calculators.web.core.descriptions import answer_schema
from calculators.web.core.shapes import Schema
from calculators.web.core.tools import Arguments, Tool
from calculators.web.surfaces.agents import tools
from calculators.web.text.codes import Code
from calculators.web.transport.asgi import exchange
from calculators.web.transport.bodies import is_large
from calculators.web.transport.busy import BusyError
from calculators.web.transport.cors import open_to_all
from calculators.web.transport.gate import AbandonedError
from calculators.web.transport.origins import origin_of

INSTRUCTIONS = (
    "Exact probability calculators for poker, card games and loot. Find one with list_calculators, read its fields "
    "with describe_calculator, and run it with calculate."
)
VERSION = version("rasklad")
HARMLESS = types.ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
ARGUMENT_CODES = {"missing": Code.INCOMPLETE, "extra_forbidden": Code.UNKNOWN_FIELD, "too_long": Code.OVER_LIMIT}
MOST_FAULTS = 10


@open_to_all
@never_cache
@require_http_methods(["POST", "OPTIONS"])  # with no sessions there is no stream to open by GET, and none to DELETE
def endpoint(request: HttpRequest) -> HttpResponse:
    if request.method == "OPTIONS":
        return HttpResponse(headers={"Allow": "POST, OPTIONS"})
    if is_large(request):
        effort.heavy()
    return asyncio.run(_serve(request, request.body, origin_of(request)))


async def _serve(request: HttpRequest, body: bytes, origin: str) -> HttpResponse:
    async def call_tool(context: ServerRequestContext[Any], call: types.CallToolRequestParams) -> types.CallToolResult:
        return _call(call.name, call.arguments or {}, origin)

    server = Server(
        "rasklad", version=VERSION, instructions=INSTRUCTIONS, on_list_tools=_list_tools, on_call_tool=call_tool
    )
    manager = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
    async with manager.run():
        return await exchange(manager.handle_request, request, body)


async def _list_tools(context: ServerRequestContext[Any], page: Any) -> types.ListToolsResult:
    return types.ListToolsResult(tools=listed_tools())


@cache
def listed_tools() -> list[types.Tool]:
    return [
        types.Tool(
            name=name,
            description=" ".join(str(inspect.getdoc(tool.function)).split()),
            input_schema=tool.arguments.model_json_schema(),
            output_schema=_answer_with_link() if tool.gives_answer else None,
            annotations=HARMLESS,
        )
        for name, tool in tools().items()
    ]


def _answer_with_link() -> Schema:
    with translation.override("en"):
        schema = answer_schema({"type": "object"})
    link = {"type": ["string", "null"], "description": "The page with this answer; null if the inputs fit in no link."}
    return schema | {"properties": schema["properties"] | {"link": link}, "required": [*schema["required"], "link"]}


def _call(name: str, given: dict[str, Any], origin: str) -> types.CallToolResult:
    if name not in tools():
        raise MCPError(types.INVALID_PARAMS, f"Unknown tool. The tools are: {', '.join(tools())}.")
    try:
        content = _run(tools()[name], given, origin)
    except RefusedError as refusal:
        return _tool_result(refusal.as_json(), str(refusal))
    return _tool_result(content)


def _run(tool: Tool, given: dict[str, Any], origin: str) -> dict[str, Any]:
    arguments = _checked(tool.arguments, given)
    with translation.override(arguments.language):
        try:
            found = tool.function(arguments)
        except (BusyError, AbandonedError) as error:  # an agent can read a tool's error, but not a status
            raise RefusedError.at(NON_FIELD_ERRORS, str(BusyError()), Code.BUSY) from error
        if not isinstance(found, Answer):
            return found
        return found.as_json() | {"link": (address := found.address) and origin + address}


def _checked(arguments: type[Arguments], given: dict[str, Any]) -> Arguments:
    try:
        return arguments.model_validate(given)
    except pydantic.ValidationError as error:
        faults = {str(fault["loc"][0]): fault for fault in error.errors()[:MOST_FAULTS]}
        messages = {name: [fault["msg"]] for name, fault in faults.items()}
        codes = {name: [ARGUMENT_CODES.get(fault["type"], Code.WRONG_TYPE)] for name, fault in faults.items()}
        raise RefusedError(messages, codes, []) from error


def _tool_result(content: dict[str, Any], error: str = "") -> types.CallToolResult:
    """The JSON goes as text too, for clients that don't read structured content."""
    texts = filter(None, [error, json.dumps(content, ensure_ascii=False)])
    blocks: list[types.ContentBlock] = [types.TextContent(text=text) for text in texts]
    return types.CallToolResult(content=blocks, structured_content=content, is_error=bool(error))
