"""An answer as a student says it, respelled in the figures that the site's readers know."""

import re

from calculators.web.poker.bets import PARTS_IN_WORDS

_HEDGE = (
    r"^(?:(?:около|примерно|приблизительно|больше|более|от|не меньше|не менее|about|roughly|over|at least)\b|±|\+-)"
)
_UNIT = (
    r"(?:бб|bb|комб\w*|аут\w*|карт\w*|фиш\w*|пункт\w*|п\. ?п\.?|эквити|случаев|рук|(?:от )?(?:банка|пота|банкролла)"
    r"|combos?|outs?|cards?|chips?|points?|pp|equity|(?:of )?(?:the )?(?:pot|bankroll))$"
)
_RESPELLINGS = [
    (re.compile(pattern), figures)
    for pattern, figures in [
        (_HEDGE, ""),
        (r"^(?:банк|пот|pot)$", "1/1"),
        (_UNIT, ""),
        (r"(?:процент\w*|per ?cent)$", "%"),
        (r"^(?:минус|minus)", "-"),
        (r"^(?:плюс|plus)", "+"),
        (r"(?:к одному|to one)$", "к 1"),
        (r"^(?:(?:один|1) )?раз (?=из)", "1 "),
        *((f"^(?:{words})$", figures) for words, figures in PARTS_IN_WORDS.items()),
    ]
]


def as_figures(said: str) -> str:
    text = " ".join(said.lower().split())
    for pattern, figures in _RESPELLINGS:
        text = pattern.sub(figures, text).strip()
    return text or said
