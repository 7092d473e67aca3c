"""Starting points for a six-seat cash game with stacks of 100 big blinds. Model-made, and no solver's output.

To open is to raise first in, to about 2.5 big blinds. A call or a 3-bet answers one such raise: from an early seat
for HJ, CO and BTN, and from a late one for the blinds.
"""

from typing import Literal

Action = Literal["open", "call", "3bet"]
POSITIONS = ("UTG", "HJ", "CO", "BTN", "SB", "BB")

_RANGES: dict[Action, dict[str, str]] = {
    "open": {
        "UTG": "55+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KJo+",
        "HJ": "33+,A2s+,K7s+,Q9s+,J9s+,T8s+,98s,87s,76s,ATo+,KTo+,QJo",
        "CO": "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s+,86s+,76s,65s,54s,A8o+,KTo+,QTo+,JTo",
        "BTN": "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T9o,98o",
        "SB": "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K9o+,Q9o+,J9o+,T9o",
    },
    "call": {
        "HJ": "JJ-77,AJs-ATs,KJs,QJs,JTs",
        "CO": "TT-55,AJs-ATs,KTs,QTs+,JTs,T9s",
        "BTN": "TT-22,AJs-A8s,KTs,QTs+,JTs,T9s,98s,87s,76s,AJo",
        "SB": "88-44,A9s-A8s,QTs,T9s,98s",
        "BB": (
            "88-22,A9s-A6s,A3s-A2s,K9s-K2s,QTs-Q2s,J9s-J4s,T8s-T6s,97s-96s,85s+,74s+,63s+,53s+,43s,"
            "ATo-A3o,KJo-K8o,Q9o+,J9o+,T8o+,98o,87o"
        ),
    },
    "3bet": {
        "HJ": "QQ+,AQs+,A5s-A4s,KQs,AQo+",
        "CO": "JJ+,AQs+,A5s-A4s,KJs+,AQo+",
        "BTN": "JJ+,AQs+,A5s-A3s,KJs+,65s,AQo+,KQo",
        "SB": "99+,ATs+,A5s-A2s,KTs+,QJs,JTs,AJo+,KQo",
        "BB": "99+,ATs+,A5s-A4s,KTs+,QJs,JTs,T9s,98s,AJo+,KQo",
    },
}


def typical_range(position: str, action: Action) -> str | None:
    """In canonical text. None where there is no such play: UTG has no raise to answer, and BB never opens.

    >>> typical_range("HJ", "3bet"), typical_range("BB", "open")
    ('QQ+,AQs+,A5s-A4s,KQs,AQo+', None)
    """
    return _RANGES[action].get(position)
