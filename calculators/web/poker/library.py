"""The typical ranges as the range editor lists them."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.holdem.ranges.typical import POSITIONS, Action, typical_range
from calculators.engine.playing_cards.ranking import STANDARD, Rules
from calculators.web.text.formats import percent
from calculators.web.text.languages import per_language


class Entry(NamedTuple):
    name: str
    text: str


@per_language
def typical_groups(rules: Rules = STANDARD) -> list[tuple[str, list[Entry]]]:
    """They are hold'em's, and no other game has any."""
    if rules != STANDARD:
        return []
    groups: list[tuple[Action, str, str]] = [
        ("open", _("Typical: raise first in"), _("%(position)s opens · %(share)s")),
        ("call", _("Typical: call a raise"), _("%(position)s calls · %(share)s")),
        ("3bet", _("Typical: 3-bet"), _("%(position)s 3-bets · %(share)s")),
    ]
    return [(title, _entries(action, name)) for action, title, name in groups]


def _entries(action: Action, name: str) -> list[Entry]:
    return [
        Entry(name % {"position": position, "share": percent(parse_range(text).range.share, 0)}, text)
        for position in POSITIONS
        if (text := typical_range(position, action))
    ]
