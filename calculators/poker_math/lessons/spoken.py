"""An answer as a student says it, respelled in the figures that the site's readers know."""

import re

_HEDGE = (
    r"^(?:(?:около|примерно|приблизительно|больше|более|от|не меньше|не менее|about|roughly|over|at least)\b|±|\+-)"
)
_UNIT = (
    r"(?:бб|bb|комб\w*|аут\w*|карт\w*|фиш\w*|пункт\w*|п\. ?п\.?|эквити|случаев|рук|(?:от )?(?:банка|пота)"
    r"|combos?|outs?|cards?|chips?|points?|pp|equity|(?:of )?(?:the )?pot)$"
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
        (r"^(?:пол-?|половин[ау]|half)$", "1/2"),
        (r"^(?:треть|(?:a )?third)$", "1/3"),
        (r"^(?:две трети|two thirds)$", "2/3"),
        (r"^(?:четверть|(?:a )?quarter)$", "1/4"),
        (r"^(?:три четверти|three quarters)$", "3/4"),
    ]
]


def as_figures(said: str) -> str:
    text = " ".join(said.lower().split())
    for pattern, figures in _RESPELLINGS:
        text = pattern.sub(figures, text).strip()
    return text or said
