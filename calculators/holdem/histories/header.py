"""A hand's first line: the game and the stakes."""

import re
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.holdem.histories.faults import at_line
from calculators.holdem.histories.wording import amount_of, pattern

HOLDEM = "(?:Hold['’`]?em|Холдем)"
OTHER_GAMES = {
    "Omaha|Омаха|PLO|Courchevel|Fusion": _("a game of Omaha"),
    rf"Short ?Deck(?: {HOLDEM})?|(?<![0-9.$])6\+ ?{HOLDEM}": _("short deck (6+)"),
    "Stud|Стад|Razz|Разз": _("stud"),
    "Draw|Дро|Badugi|Бадуги": _("draw poker"),
    f"(?:Split|Showtime|Swap) {HOLDEM}": _("a variant of hold'em with other rules"),
}
_GAMES = re.compile(
    r"\b(?:" + "".join(f"({names})|" for names in OTHER_GAMES) + HOLDEM + r")(?![^\W\d])", re.IGNORECASE
)
_STAKES = pattern(r"[(,] ?(?:(?P<small>{chips})/)?{amount}(?: ?\({chips}\))?(?:\)| [A-Z-])")
_NO_LIMIT = re.compile("(?i)No Limit|Безлимитный")
_FIXED_LIMIT = re.compile("(?i) (?:Fixed )?Limit| Лимитный")
_DIGITS = pattern("{amount}")


@dataclass(frozen=True)
class Header:
    big_blind: Fraction | None
    is_no_limit: bool


def read_header(text: str, line: int) -> Header:
    """The last game that it names is the one played: a tournament's, a club's or a mixed game's name comes first."""
    games = list(_GAMES.finditer(text))
    if not games:
        raise at_line(line, _("the header doesn't say that the game is hold'em, and only hold'em is read."))
    game = games[-1]
    if game.lastindex:
        name = list(OTHER_GAMES.values())[game.lastindex - 1]
        raise at_line(line, _("this hand is %s, and only Texas hold'em is read.") % name)
    rest = text[game.end() :]
    is_no_limit = bool(_NO_LIMIT.search(rest)) and "Pot Limit" not in rest
    return Header(_big_blind(rest), is_no_limit)


def _big_blind(text: str) -> Fraction | None:
    """A fixed-limit game is named by its bets, of which the smaller is the big blind."""
    stakes = _STAKES.search(text)
    if stakes and stakes["small"] and _FIXED_LIMIT.match(text):
        stakes = _DIGITS.match(stakes["small"])
    return amount_of(stakes["amount"]) if stakes else None
