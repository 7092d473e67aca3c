"""Long values in few words."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import npgettext

from calculators.web.text.formats import Number, plural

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


def with_noun(shown: str, value: Number, forms: str) -> str:
    """`forms` holds the noun's plural forms between bars, of which Russian has three."""
    place = int(npgettext("the number of a plural form", "0", "1", plural(value)))
    return f"{shown}\u00a0{forms.split('|')[place]}"
