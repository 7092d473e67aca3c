"""Long values in few words."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

MOST_LISTED = 6


def shortened(text: str, longest: int) -> str:
    """Cut between words where there are any, so that no number is left with half its digits."""
    if len(text) <= longest:
        return text
    return text[:longest].rsplit(" ", 1)[0].rstrip(",;:/ ") + "…"


def listed(items: Sequence[str], joint: str = " / ") -> str:
    """The first few, and how many are left out."""
    shown, more = joint.join(items[:MOST_LISTED]), len(items) - MOST_LISTED
    return _("%(shown)s and %(more)s more") % {"shown": shown, "more": more} if more > 0 else shown


def spaced(notation: str) -> str:
    """Canonical text has no spaces, for the sake of links."""
    signs = notation.replace(">=", "≥").replace("<=", "≤")
    return re.sub(r"([,:]) ?", r"\1 ", re.sub(r" ?([+=≥≤]) ?", r" \1 ", signs))
