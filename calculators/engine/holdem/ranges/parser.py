"""Range notation in the dialects of the usual poker programs. docs/holdem.md has the grammar."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.caches import remembered
from calculators.engine.errors import EngineError
from calculators.engine.holdem.combos import COMBO_INDEX, COMBOS
from calculators.engine.holdem.ranges import spelling as spelling
from calculators.engine.holdem.ranges.model import CELL_COMBOS, Range, cell, every_hand
from calculators.engine.holdem.ranges.spelling import Doubt, Doubted
from calculators.engine.holdem.ranges.starting_hands import top_combos
from calculators.engine.playing_cards.deck import ACE, DECK, RANKS, write_cards
from calculators.engine.playing_cards.notation import CARD, RANK, meaning_of_te, parse_card, parse_rank, tidy
from calculators.engine.playing_cards.ranking import STANDARD, Rules

MAX_TOKENS = 4000  # each of the 1,326 combos in a bracket of its own
_LONGEST_TOKEN = 81  # a span of two percentages and a weight, with every digit
_NUMBER = r"(?:\d{1,3}(?:\.\d{0,20})?|\.\d{1,20})"
_HAND = rf"({RANK})({RANK})([sсoо]?)"
_TOKENS = re.compile(r"\[[^\[\]]{0,30}\]|[^ ,;{}\[\]]+|[\[\]]")
_BLOCK = re.compile(rf"\[ ?(/?) ?({_NUMBER})?%? ?\]", re.ASCII)
_WEIGHTED = re.compile(rf"([^:@]+)(?:([:@])({_NUMBER}(?:e-\d\d?)?)(%?))?", re.ASCII)
_COMBO = re.compile(rf"({CARD})({CARD})")
_SPLIT_COMBO = re.compile(rf"(?<![^ ,;{{\]])({CARD}) ({CARD})(?![^ ,;}}\[:@])", re.IGNORECASE)
_HANDS = re.compile(rf"{_HAND}(?:(\+)|-{_HAND})?")
_ANY_KICKER = re.compile(rf"({RANK})[xх]([sсoо]?)(\+?)")
_PERCENT = re.compile(rf"(?:({_NUMBER})%?-)?({_NUMBER})%", re.ASCII)
_RANDOM = re.compile(r"random|any|xx|\*\*|рандом|случайн(ая|ые)|люб(ая|ые)")
_CLOSINGS = dict.fromkeys("–—−", "-") | {f" {sign}": sign for sign in "-:@%+"} | {f"{sign} ": sign for sign in "-:@"}
_SUFFIXES = {"": "", "s": "s", "с": "s", "o": "o", "о": "o"}
_NONE = np.empty(0, np.int64)
_BY_RANKS = {
    (high, low, suffix): np.concatenate([CELL_COMBOS[cell(high, low, suited)] for suited in kinds])
    for high in range(13)
    for low in range(high + 1)
    for suffix, kinds in (("s", [True]), ("o", [False]), ("", [True, False] if low < high else [False]))
}


@dataclass
class UnreadableTokenError(EngineError):
    token: str


class WeightTooLargeError(UnreadableTokenError):
    pass


class UnmatchedBracketError(UnreadableTokenError):
    pass


class TooManyTokensError(EngineError):
    pass


class EmptyRangeError(EngineError):
    pass


@dataclass
class AbsentHandsError(EngineError):
    """The range holds hands that the game's deck lacks."""

    token: str  # the first that names one
    rest: Range  # what is left without them, which may be nothing


@dataclass(frozen=True)
class ParsedRange:
    range: Range
    text: str  # the same tokens, in ASCII
    climbing: tuple[str, ...]  # connectors with a plus, which programs read differently
    label: str = ""  # a percentage that only gave the share of the hands, and was dropped
    doubts: tuple[Doubt, ...] = ()


class _Token(NamedTuple):
    combos: Ints
    text: str
    climbs: bool = False


@dataclass(frozen=True, eq=False)
class _Setting:
    """What a token's meaning depends on, besides its text. Each is made once, so that it is quick as a cache's key."""

    te: int | None  # the rank of a Cyrillic Т
    rules: Rules


_setting = cache(_Setting)
_Weighted = tuple[_Token, float | None, str]  # a token, its own weight if it has one, and the two as text


def parse_range(text: str, other_fields: str = "", rules: Rules = STANDARD) -> ParsedRange:
    """
    >>> parsed = parse_range("{qq+; АКс@50}")
    >>> parsed.text, parsed.range.combos
    ('QQ+,AKs:0.5', 20.0)
    """
    text = spelling.without_position(spelling.single_spaced(tidy(text)))
    te = meaning_of_te(text, other_fields) if "т" in text.lower() else None
    setting = _setting(te, rules)
    parsed = _parse_labelled(text, setting)
    _check_in_deck(parsed, setting)
    return parsed


def _check_in_deck(parsed: ParsedRange, setting: _Setting) -> None:
    rest = parsed.range.without(setting.rules.absent)
    if rest is parsed.range:
        return
    is_absent = parsed.range.weights != rest.weights
    tokens = (token for token, weight, _text in _weighted_tokens(parsed.text, setting) if weight)
    raise AbsentHandsError(next(token.text for token in tokens if is_absent[token.combos].any()), rest)


def _parse_labelled(text: str, setting: _Setting) -> ParsedRange:
    label, hands = spelling.possible_label(text), None
    if label:
        with suppress(EngineError):
            hands = _parse_respelled(label.hands, setting)
    if not (label and hands):
        return _parse_respelled(text, setting)

    percent, token = 100 * hands.range.share_in(setting.rules), f"{label.text}%"
    if label.is_certain:
        return replace(hands, label=label.text)
    is_own_share = label.is_rounding_of(percent)
    if is_own_share or label.is_rounding_of(100 * hands.range.share):  # a program for 52 cards may have written it
        doubt = Doubt(Doubted.SHARE_AS_LABEL, token, f"{hands.text}, {token}")
        return replace(hands, label=label.text, doubts=hands.doubts + (doubt,) * (label.is_whole or not is_own_share))
    whole = _parse_respelled(text, setting)
    if not (text.endswith(")") or whole.doubts) and abs(percent - label.percent) <= label.percent / 3:
        return replace(whole, doubts=(*whole.doubts, Doubt(Doubted.SHARE_AS_HANDS, token, hands.text)))
    return whole


def _parse_respelled(text: str, setting: _Setting) -> ParsedRange:
    lowest = RANKS[setting.rules.ranks[0]]
    text, leading = spelling.leading_weights(text)
    text, spaced = spelling.spaced_weights(text)
    text, commas = spelling.decimal_commas(text, lambda other: _zeros_remove_hands(other, setting), lowest)
    text, shares = spelling.share_commas(text, lowest)
    doubts = (*leading, *spaced, *commas, *shares, *spelling.tiny_weights(text))
    return replace(_parse_plain(text, setting), doubts=doubts)


def _zeros_remove_hands(text: str, setting: _Setting) -> bool:
    """Whether a weight of zero takes out a hand that an earlier token put in."""
    named = np.zeros(len(COMBOS), bool)
    unmarked: dict[int, Ints] = {}  # they are marked only once a zero comes
    for token, weight, _text in _weighted_tokens(text, setting, skips_unknown=True):
        if not weight:
            while unmarked:
                named[unmarked.popitem()[1]] = True
            if named[token.combos].any():
                return True
        unmarked[id(token.combos)] = token.combos
    return False


def _parse_plain(text: str, setting: _Setting) -> ParsedRange:
    weights, written, climbing = np.zeros(len(COMBOS)), [], []
    latest: dict[int, tuple[Ints, float]] = {}  # tokens for the same hands share an array, and only the last counts
    for token, weight, token_text in _weighted_tokens(text, setting):
        latest.pop(id(token.combos), None)
        latest[id(token.combos)] = token.combos, weight
        written.append(token_text)
        if token.climbs:
            climbing.append(token.text)
    for combos, weight in latest.values():
        weights[combos] = weight
    if not weights.any():
        raise EmptyRangeError
    return ParsedRange(Range(weights), spelling.joined(written), tuple(dict.fromkeys(climbing)))


def write_weight(weight: float) -> str:
    if 1e-4 <= weight < 1:  # where the much faster repr has no exponent
        return f":{float(weight)!r}"
    return "" if weight == 1 else ":" + np.format_float_positional(weight, precision=20, trim="-")


@cache
def _usual_combos() -> dict[str, _Token]:
    """Every combo in ASCII, since a solver's export lists them by the thousand."""
    tokens = (
        _Token(COMBO_INDEX[first, second : second + 1], write_cards((first, second)))
        for first, second in permutations(DECK, 2)
    )
    return {token.text.lower(): token for token in tokens}


def _closed_up(text: str) -> str:
    """With plain dashes, and no space inside a token."""
    text = " ".join(text.split())
    for loose, tight in _CLOSINGS.items():
        text = text.replace(loose, tight)
    return _SPLIT_COMBO.sub(r"\1\2", text) if text.count(" ") > text.count(", ") else text


def _weighted_tokens(text: str, setting: _Setting, skips_unknown: bool = False) -> Iterator[tuple[_Token, float, str]]:
    """Each token, its weight, and the two as text."""
    block: tuple[str, float] | None = None
    if len(tokens := _TOKENS.findall(_closed_up(text))) > MAX_TOKENS:
        raise TooManyTokensError
    for typed in tokens:
        if typed[0] == "[" and (bracket := _BLOCK.fullmatch(typed)):
            closing, percent = bracket.groups()
            if bool(closing) != bool(block) or not (closing or percent):
                raise UnmatchedBracketError(typed)
            if block and percent and _weight(typed, percent, True) != block[1]:
                raise UnmatchedBracketError(typed)
            block = None if closing else (typed, _weight(typed, percent, True))
        elif found := (_remembered_token if len(typed) <= _LONGEST_TOKEN else _weighted_token)(typed, setting):
            token, weight, written = found
            if weight is None and block:
                yield token, block[1], written + write_weight(block[1])
            else:
                yield token, 1 if weight is None else weight, written
        elif not skips_unknown:
            raise UnreadableTokenError(typed)
    if block:
        raise UnmatchedBracketError(block[0])


def _weighted_token(typed: str, setting: _Setting) -> _Weighted | None:
    body, weight = typed.lower(), None
    if ":" in body or "@" in body:
        if not (parts := _WEIGHTED.fullmatch(body)):
            raise UnreadableTokenError(typed)
        body, sign, number, percent = parts.groups()
        weight = _weight(typed, number, sign == "@" or bool(percent))
    if token := _usual_combos().get(body) or _read_token(body, setting):
        return token, weight, token.text if weight is None else token.text + write_weight(weight)
    return None


_remembered_token = remembered(_weighted_token, MAX_TOKENS)  # a doubtful range is tried under each reading


def _weight(typed: str, number: str, in_percent: bool) -> float:
    weight = round(float(number) / 100, 15) if in_percent else round(float(number), 20)
    if weight > 1:
        raise WeightTooLargeError(typed)
    return weight


def _read_token(body: str, setting: _Setting) -> _Token | None:
    te, rules = setting.te, setting.rules
    if match := _PERCENT.fullmatch(body):
        start, end = sorted(map(float, match.groups())) if match[1] else (0, float(match[2]))
        combos = top_combos(end, rules)
        return _Token(combos[len(top_combos(start, rules)) :] if start else combos, body) if end <= 100 else None
    if match := _COMBO.fullmatch(body):
        first, second = parse_card(match[1], te), parse_card(match[2], te)
        return (
            _Token(COMBO_INDEX[first, second : second + 1], write_cards((first, second))) if first != second else None
        )
    if match := _HANDS.fullmatch(body):
        return _read_hands(match, te)
    if match := _ANY_KICKER.fullmatch(body):
        high, suffix = parse_rank(match[1], te), _SUFFIXES[match[2]]
        highs = range(high, (ACE if match[3] else high) + 1)  # Qx+ takes in Kx and Ax
        return _Token(_with_any_kicker(highs, suffix, rules.ranks[0]), f"{RANKS[high]}x{suffix}{match[3]}")
    return _Token(every_hand(rules).held, "random") if _RANDOM.fullmatch(body) else None


def _read_hands(match: re.Match[str], te: int | None) -> _Token | None:
    low, high = sorted((parse_rank(match[1], te), parse_rank(match[2], te)))
    suffix, gap = _SUFFIXES[match[3]], high - low
    text = RANKS[high] + RANKS[low] + suffix
    if suffix and not gap:
        return None
    if match[4]:
        last_high, last_low, text = *((ACE, ACE - gap) if gap <= 1 else (high, high - 1)), text + "+"
    elif match[5]:
        last_low, last_high = sorted((parse_rank(match[5], te), parse_rank(match[6], te)))
        if _SUFFIXES[match[7]] != suffix:
            return None
        text += f"-{RANKS[last_high]}{RANKS[last_low]}{suffix}"
    else:
        last_high, last_low = high, low
    lows = range(min(low, last_low), max(low, last_low) + 1)
    if last_high - last_low == gap:
        climbs = bool(match[4]) and gap == 1 and high != ACE
        return _Token(_with_gap(lows, gap, suffix), text, climbs)
    if last_high == high and high not in lows:
        return _Token(_with_kickers(high, lows, suffix), text)
    return None


@cache  # this and the next two have under 3,000 possible arguments in all
def _with_gap(lows: range, gap: int, suffix: str) -> Ints:
    return _hands([(low + gap, low) for low in lows], suffix)


@cache
def _with_kickers(high: int, lows: range, suffix: str) -> Ints:
    return _hands([(high, low) for low in lows], suffix)


@cache
def _with_any_kicker(highs: range, suffix: str, lowest: int) -> Ints:
    """The kickers are the deck's. A high card that it lacks keeps all its own, and so is refused, not left out."""
    return _hands([(high, low) for high in highs for low in range(lowest if high >= lowest else 0, high)], suffix)


def _hands(ranks: list[tuple[int, int]], suffix: str) -> Ints:
    return np.concatenate([_NONE, *[_BY_RANKS[high, low, suffix] for high, low in ranks]])
