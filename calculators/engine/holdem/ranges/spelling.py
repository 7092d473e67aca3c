"""Range text as people write it round the notation: decimal commas, weights after a space, and labels.

Each step respells one habit in the plain notation. Where the habit could mean something else, it also gives the
whole text under that other reading.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum


class Doubted(Enum):
    TINY_WEIGHT = "tiny_weight"  # JJ@0.5 was read as half a percent
    DECIMAL_COMMA = "decimal_comma"  # QQ:0,55 was read as a weight of 0.55
    SEPARATING_COMMA = "separating_comma"  # QQ:0,55 was read as no queens, and fives
    SPACED_WEIGHT = "spaced_weight"  # QQ 50% was read as a weight
    SHARE_AS_LABEL = "share_as_label"  # a leading 7% was dropped
    SHARE_AS_HANDS = "share_as_hands"  # a leading 7% was read as the best hands


@dataclass(frozen=True)
class Doubt:
    kind: Doubted
    token: str
    otherwise: str  # the whole range under the other reading


_ENDS = r"(?![^\s,;}\[)])"
_HAND = re.compile(r"[2-9]{2}")
_COMMA_IN_WEIGHT = re.compile(rf"([:@]\s?\d{{1,3}}),(\d{{1,20}})(%?){_ENDS}")
_POINT_IN_WEIGHT = re.compile(r"[:@]\s?\d*\.\d")
_COMMA_IN_SHARE = re.compile(r"(?<![\w.:@])(\d{1,2}),(\d{1,2})(?= ?%)")
_NUMBER = r"\d{1,3}(?:[.,]\d{1,20})? ?%|[01](?:[.,]\d{1,20})?"
_HAND_END = r"(?<![\w:@.%-])([\w+♣♦♥♠-]{2,9})"
_SPACED_WEIGHT = re.compile(rf"{_HAND_END}(?: [-–—=] | ?= ?| (?=[^(])| ?\()({_NUMBER})\)?{_ENDS}")
_BEFORE_SPACED_WEIGHT = re.compile(r"[ =(](?<!, )\d")  # far quicker to look for
_WEIGHT_FIRST = re.compile(r"(?<![\w.:@])(\d{1,3}(?:[.,]\d{1,20})?) ?% (\w[\w+-]{1,8})(?![^\s,;])")
_WEIGHT_FIRST_ALONE = re.compile(rf"(?:^|(?<=[,;\n])) ?{_WEIGHT_FIRST.pattern}(?=[,;\n]|$)")
_POSITION = re.compile(r"^(?:utg|mp|ep|lj|hj|co|btn|bu|sb|bb)(?:\+?\d)?(?::\s?|\s)(?=\S)", re.IGNORECASE)
_TINY_WEIGHT = re.compile(r"@\s?(0?\.\d{1,20}|1(?:\.0{0,20})?)(?![\d.]|\s?%)")
_SHARE = r"(?P<share>\d{1,3}(?:[.,]\d{1,3})?) ?%"
_AFTER_LABEL = r"(?:\s?[,;:]\s?| [-–—] |\s)(?![\d.]+ ?%)"  # a share labels no other share: 5% - 10% is a span
_LEADING_SHARE = re.compile(rf"\(?{_SHARE}\)?{_AFTER_LABEL}(?P<hands>[^\s–—-].*)", re.DOTALL)
_SHARE_AND_COLON = re.compile(rf"{_SHARE} ?:")
_TRAILING_SHARE = re.compile(rf"(?P<hands>.+)\s\({_SHARE}\)", re.DOTALL)


def single_spaced(text: str) -> str:
    """Lines stay apart, since a weight never stands on the line after its hand."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


@dataclass(frozen=True)
class Label:
    """A percentage beside hands, which may only say how many they are."""

    text: str
    hands: str
    is_certain: bool  # a colon follows it

    @property
    def percent(self) -> float:
        return float(self.text)

    @property
    def is_whole(self) -> bool:
        return "." not in self.text

    def is_rounding_of(self, percent: float) -> bool:
        """Programs round the last digit either way."""
        return abs(self.percent - percent) < (0.5 if self.is_whole else 0.1001)


def possible_label(text: str) -> Label | None:
    match = _LEADING_SHARE.fullmatch(text) or (text.endswith("%)") and _TRAILING_SHARE.fullmatch(text))
    return (
        Label(match["share"].replace(",", "."), match["hands"], bool(_SHARE_AND_COLON.match(text))) if match else None
    )


def without_position(text: str) -> str:
    """Charts head a range with its seat: «BTN: 22+»."""
    return _POSITION.sub("", text)


def leading_weights(text: str) -> tuple[str, list[Doubt]]:
    """«50% QQ», where the two stand apart from the rest, or the whole text is such pairs."""
    if "% " not in text:
        return text, []
    is_all_pairs = not _WEIGHT_FIRST.sub("", text).strip(" ,;\n")
    pattern = _WEIGHT_FIRST if is_all_pairs else _WEIGHT_FIRST_ALONE
    found = list(pattern.finditer(text))
    respelled = pattern.sub(lambda match: f" {match[2]}:{match[1].replace(',', '.')}%", text)
    if len(found) != 1:
        return respelled, []
    otherwise = pattern.sub(lambda match: f" {match[2]}, {match[1].replace(',', '.')}%", text).strip()
    return respelled, [Doubt(Doubted.SPACED_WEIGHT, found[0][0].strip(), otherwise)]


def spaced_weights(text: str) -> tuple[str, list[Doubt]]:
    """«QQ 50%», «QQ (50%)», «QQ = 0.5» and a spreadsheet's two columns."""
    found = list(_SPACED_WEIGHT.finditer(text)) if _BEFORE_SPACED_WEIGHT.search(text) else []
    if not found:
        return text, []
    respelled = _SPACED_WEIGHT.sub(lambda match: f"{match[1]}:{match[2].replace(',', '.').replace(' ', '')}", text)
    only = found[0]
    could_be_hands = len(found) == 1 and only[0] == f"{only[1]} {only[2]}" and only[2].endswith("%")
    if could_be_hands and not only[2].startswith("100"):
        otherwise = f"{text[: only.start()]}{only[1]}, {only[2].replace(',', '.')}{text[only.end() :]}"
        return respelled, [Doubt(Doubted.SPACED_WEIGHT, only[0], otherwise)]
    return respelled, []


def decimal_commas(text: str, zeros_remove_hands: Callable[[str], bool], lowest: str = "2") -> tuple[str, list[Doubt]]:
    """A comma is decimal where what follows can't be a hand. The rest of the text settles «QQ:0,55».

    `lowest` is the deck's lowest rank.
    """
    found = list(_COMMA_IN_WEIGHT.finditer(text))
    doubtful = next((match[0] for match in found if _is_doubtful(match, lowest)), None)

    def respelled(doubtful_as: str) -> str:
        def one(match: re.Match[str]) -> str:
            mark = "." if _is_decimal(match, lowest) else doubtful_as if _is_doubtful(match, lowest) else ","
            return f"{match[1]}{mark}{match[2]}{match[3]}"

        return _COMMA_IN_WEIGHT.sub(one, text)

    as_weights = respelled(".") if found else text
    if not doubtful or any(_is_decimal(match, lowest) for match in found):
        return as_weights, []
    as_hands = respelled(", ")
    if _POINT_IN_WEIGHT.search(text):
        return as_hands, []
    if zeros_remove_hands(as_hands):
        return as_hands, [Doubt(Doubted.SEPARATING_COMMA, doubtful, as_weights)]
    return as_weights, [Doubt(Doubted.DECIMAL_COMMA, doubtful, as_hands)]


def _is_hand(digits: str, lowest: str) -> bool:
    return bool(_HAND.fullmatch(digits)) and min(digits) >= lowest


def _is_decimal(weight: re.Match[str], lowest: str) -> bool:
    """«:0,5» has no hand after its comma, and «:33,5%» has no weight before it."""
    before, after, percent = weight.groups()
    if percent:
        return before[0] == ":" and int(before[1:]) > 1
    # After a whole weight, as in «AK@50,55», a hand that the deck lacks is still a hand, and is refused as one.
    return not (_HAND.fullmatch(after) if int(before[1:]) else _is_hand(after, lowest))


def _is_doubtful(weight: re.Match[str], lowest: str) -> bool:
    return weight[1].replace(" ", "") == ":0" and not weight[3] and not _is_decimal(weight, lowest)


def share_commas(text: str, lowest: str = "2") -> tuple[str, list[Doubt]]:
    """«7,5%» is one number. «22,5%» is deuces and the best 5%, unless it is spaced as the site shows a share."""
    doubts: list[Doubt] = []
    without_sign = text.rstrip("%")

    def one(match: re.Match[str]) -> str:
        joined, apart = f"{match[1]}.{match[2]}", f"{match[1]}, {match[2]}"
        if not _is_hand(match[1], lowest) or match[1][0] < match[1][1] or text.startswith(" ", match.end()):
            return joined
        is_alone = without_sign == match[0] and match[1][0] != match[1][1]  # «73,5%» is hardly seven-three
        if not doubts:
            kind, other = (Doubted.DECIMAL_COMMA, apart) if is_alone else (Doubted.SEPARATING_COMMA, joined)
            doubts.append(Doubt(kind, f"{match[0]}%", text[: match.start()] + other + text[match.end() :]))
        return joined if is_alone else apart

    return _COMMA_IN_SHARE.sub(one, text) if "%" in text else text, doubts


def tiny_weights(text: str) -> list[Doubt]:
    match = _TINY_WEIGHT.search(text)
    return [Doubt(Doubted.TINY_WEIGHT, match[0], _TINY_WEIGHT.sub(r":\1", text))] if match else []


def joined(tokens: list[str]) -> str:
    """By commas, with a space after any that could be taken for a decimal one."""
    text = ",".join(tokens)
    return re.sub(r",(?:(?<=:0,)(?=\d)|(?<=\d,)(?=[\d.]+%))", ", ", text)
