import html
import re

from calculators.engine.holdem.notation import parse_cards
from calculators.engine.holdem.range_parser import parse_range

HTMX = {"HX-Request": "true"}


def plain(text):
    """With every kind of space as an ordinary one."""
    return " ".join(str(text).split())


def text_of(response):
    body = re.sub(r"<(template|head)\b.*?</\1>", "", response.text, flags=re.S)
    return plain(html.unescape(re.sub(r"<[^>]+>", " ", body)))


def spot_of(seats, board="", dead=""):
    return [parse_range(text).range for text in seats.split()], parse_cards(board), parse_cards(dead)
