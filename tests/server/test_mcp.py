"""The SDK's own client against the real server."""

import asyncio
import json
import urllib.error
import urllib.request

import pytest
from mcp import Client, MCPError

from calculators.web.core.registry import calculators

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
PROTOCOLS = {"2026-07-28": "2026-07-28", "auto": "2026-07-28", "legacy": "2025-11-25"}


@pytest.fixture(params=["2026-07-28", "legacy"])
def use(request, site):
    """Runs a conversation, which is a coroutine function of the client."""

    async def converse(conversation):
        async with Client(f"{site}/mcp", mode=request.param) as client:
            return await conversation(client)

    return lambda conversation: asyncio.run(converse(conversation))


@pytest.fixture
def call(use):
    return lambda name, /, **arguments: use(lambda client: client.call_tool(name, arguments))


@pytest.mark.parametrize(("mode", "protocol"), PROTOCOLS.items())
def test_it_connects_and_lists_its_tools(site, mode, protocol):
    async def converse():
        async with Client(f"{site}/mcp", mode=mode) as client:
            return client.protocol_version, (await client.list_tools()).tools

    version, tools = asyncio.run(converse())

    assert version == protocol
    assert [tool.name for tool in tools] == ["list_calculators", "describe_calculator", "calculate", "analyze_drops"]
    assert all(tool.description and tool.annotations.read_only_hint for tool in tools)


def test_an_agent_can_find_describe_and_run_every_calculator(use, client):
    async def converse(agent):
        answers = {}
        for entry in (await agent.call_tool("list_calculators")).structured_content["calculators"]:
            asked = {"page": entry["page"]}
            described = (await agent.call_tool("describe_calculator", asked)).structured_content
            found = await agent.call_tool("calculate", asked | {"inputs": described["example"]})
            assert set(found.structured_content["result"]) <= set(described["result"]["properties"])
            assert json.loads(found.content[0].text) == found.structured_content
            answers[entry["page"]] = found.structured_content
        return answers

    answers = use(converse)

    assert list(answers) == list(calculators())
    for page, found in answers.items():
        query = found.pop("link").partition(f"/{page}/?")[2]
        assert found == client.get(f"/api/{page}/?{query}").json()


def test_the_link_opens_the_answer_in_the_language_asked(call, site):
    found = call("calculate", page="poker-math/pot-odds", inputs={"pot": 5, "call": 15}, language="en")

    assert found.structured_content["link"] == f"{site}/en/poker-math/pot-odds/?pot=5&call=15"
    assert found.structured_content["cautions"][0]["message"].startswith("The call is larger")
    with DIRECT.open(found.structured_content["link"]) as page:
        assert "75%" in page.read().decode()


def test_a_rebalance(call):
    found = call("analyze_drops", table="Монета;99\nКорона;1", item="Корона", tries=1, changes={"Корона": 11})

    assert found.structured_content["result"]["items"][1]["within_tries"] == pytest.approx(0.1)


@pytest.mark.parametrize(
    ("arguments", "field", "code"),
    [
        ({"page": "poker-math/pot-odds", "inputs": {"pot": "много", "call": 1}}, "pot", "unreadable"),
        ({"page": "poker-math/pot-odds", "inputs": {"pot": 5, "call": 1, "equty": 3}}, "equty", "unknown_field"),
        ({"page": "holdem/equity", "inputs": {"p": ["random"] * 11}}, "p", "over_limit"),
        ({"page": "poker-math/nothing"}, "page", "not_found"),
        ({"inputs": {}}, "page", "incomplete"),
        ({"page": "cards/draw", "language": "de"}, "language", "wrong_type"),
    ],
)
def test_bad_input_is_a_tool_error_that_names_the_field(call, arguments, field, code):
    refusal = call("calculate", **arguments)

    assert refusal.is_error
    assert refusal.content[0].text.startswith(f"{field}: ")
    assert refusal.structured_content["codes"] == {field: [code]}


def test_an_unknown_tool_is_a_protocol_error(use):
    async def converse(client):
        with pytest.raises(MCPError, match="list_calculators") as raised:
            await client.call_tool("guess")
        return raised.value.code

    assert use(converse) == -32602


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [(None, {}, 405), (b"{", {}, 400), (b"{}", {"Host": "elsewhere.example"}, 400)],
    ids=["no stream", "damaged", "another host"],
)
def test_what_is_not_a_call_is_refused_at_once(site, body, headers, status):
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    with pytest.raises(urllib.error.HTTPError) as raised:
        DIRECT.open(urllib.request.Request(f"{site}/mcp", body, usual | headers), timeout=30)

    with raised.value as reply:
        assert reply.code == status
