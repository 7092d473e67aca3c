"""Texts that are no history of ours, known well enough to be named."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.holdem.histories.faults import at_line
from calculators.web.text.reading import quoted, refusal

FIRST_LINES, LONGEST_START = 40, 200
ROOMS = {
    "888poker": r"888poker|888\.[a-z]+ |Pacific Poker|Cassava|^#Game No ?:",
    "partypoker": r"(?i)^\*{5} Hand History for Game|^Game #\d+ starts",
    "Winamax": "^Winamax Poker",
    "Full Tilt": "^Full ?Tilt ?Poker",
    "iPoker (RedStar)": r"<session sessioncode|^GAME #\d+",
    "Winning Poker Network (PokerKing, ACR)": r"^Game started at:|^(?:Game )?Hand #\d+ - .*(?:Holdem|Omaha)",
    "Ignition (Bovada)": "^(?:Ignition|Bovada|Bodog).* Hand #",
    "CoinPoker": "^CoinPoker Hand",
    "BetOnline (Chico)": "^(?:BetOnline|TigerGaming|SportsBetting).* (?:Game|Hand) #",
    "Unibet": r"^Unibet Hand|^Game #\d+: Table ",
    "Betfair": "Betfair Poker Hand History",
    "OnGame": r"^\*{5} History for hand",
    "Microgaming": "<Game hhversion",
    "Merge": "^<description type=",
    "Absolute Poker": r"^Stage #C?\d+",
    "PokerBros": "^PokerBros Hand",
    "PPPoker": "^PPPoker Hand",
    "Pokerdom": "(?i)^Pokerdom",
    "WPT Global": "^WPT ?Global",
}
_ROOMS = {room: re.compile(sign) for room, sign in ROOMS.items()}
_SUMMARY = re.compile("(?:PokerStars )?Tournament #[0-9]+, ")
_TRANSLATED = re.compile("PokerStars.*[0-9]{8}")
_MIDDLE = re.compile(r"(?:Seat|Место) [0-9]+: |\*\*\* \w|Table '|Dealt to ")
_ONE_WORD = re.compile(r"[^\s0-9:]+")


def not_a_history(text: str) -> ValidationError:
    starts = [line[:LONGEST_START].strip() for line in text.lstrip().split("\n", FIRST_LINES)[:FIRST_LINES]]
    lines = list(enumerate(starts, text.count("\n", 0, len(text) - len(text.lstrip())) + 1))
    for number, line in lines:
        if room := next((room for room, sign in _ROOMS.items() if sign.search(line)), None):
            cause = _("this is a history from %s. Only PokerStars and GGPoker (PokerOK) are read.")
            return at_line(number, cause % room)
    for number, line in lines:
        if cause := _near_miss(line):
            return at_line(number, cause)
    advice = _("A hand starts with “PokerStars Hand #” or, from GGPoker (PokerOK), with “Poker Hand #”.")
    what = quoted(text.strip()) if _ONE_WORD.fullmatch(text.strip()) else _("This text")
    return refusal(_("%s is not a hand history that can be read.") % what + " " + advice)


def _near_miss(line: str) -> str:
    if _SUMMARY.match(line):
        return _("this is a tournament's results, with no hands in it. Take the hand history instead.")
    if _TRANSLATED.search(line):
        return _("this kind of PokerStars header is not known. Have the client save its histories in English.")
    if _MIDDLE.match(line):
        return _("no PokerStars or GGPoker header comes before it. The start is cut off, or the room is another.")
    return ""
