import html
import re

from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.playing_cards.notation import parse_cards

HTMX = {"HX-Request": "true"}


def plain(text):
    """With every kind of space as an ordinary one."""
    return " ".join(str(text).split())


def text_of(response):
    body = re.sub(r"<(template|head)\b.*?</\1>", "", response.text, flags=re.S)
    return plain(html.unescape(re.sub(r"<[^>]+>", " ", body)))


def spot_of(seats, board="", dead=""):
    return [parse_range(text).range for text in seats.split()], parse_cards(board), parse_cards(dead)


def headline_of(response):
    return plain(re.sub("<.*?>", "", re.search(r'class="headline-value.*?>(.*?)</strong>', response.text, re.S)[1]))


def answer_of(response):
    """The text from the headline to whatever follows the answer."""
    answer = re.search(r'<div class="headline">.*?<div id="(details|share)"', response.text, re.S)[0] + ">"
    return plain(html.unescape(re.sub(r"<[^>]+>", " ", answer)))


def meta(response, name):
    return plain(html.unescape(re.search(f'property="{name}" content="([^"]*)"', response.text)[1]))


def call_tool(client, name, /, **arguments):
    """The structured content of an MCP tool's result, by a bare request."""
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    reply = client.post("/mcp", call, "application/json", headers={"Accept": "application/json, text/event-stream"})
    result = reply.json()["result"]
    assert result["isError"] == ("errors" in result["structuredContent"])
    return result["structuredContent"]
