"""The glossary's words for somebody who has hardly played."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculators.web.core.glossary import Term

BASIC_TERMS = (
    Term(
        "streets",
        pgettext_lazy("term", "Preflop, flop, turn and river"),
        pgettext_lazy("spellings", "street*"),
        _("The rounds of betting, or streets: before any shared cards, then with three, four and five."),
        "holdem/equity",
        is_linked=False,
    ),
    Term(
        "board",
        pgettext_lazy("term", "Board"),
        pgettext_lazy("spellings", "board*"),
        _("The shared cards in the middle of the table. Each player makes a hand from them and their own."),
        "holdem/equity",
        is_linked=False,
    ),
    Term(
        "blinds",
        pgettext_lazy("term", "Blinds, bb"),
        pgettext_lazy("spellings", "blind*, bb"),
        _("The two forced bets before the deal. Stacks and winnings are counted in big blinds, or bb."),
        "poker-math/push-fold",
        is_linked=False,
    ),
    Term(
        "actions",
        pgettext_lazy("term", "Fold, check, call and raise"),
        pgettext_lazy("spellings", "folding, checking, calling, raising"),
        _("To give up the hand, to pass without betting, to match a bet, and to put in more than it."),
        "poker-math/fold-call-raise",
        is_linked=False,
    ),
    Term(
        "all-in",
        pgettext_lazy("term", "All-in"),
        pgettext_lazy("spellings", "all-in, all in"),
        _("A bet of the whole stack. That player makes no more decisions, and stays until the showdown."),
        "holdem/all-in",
        is_linked=False,
    ),
    Term(
        "button",
        pgettext_lazy("term", "Button and cutoff"),
        pgettext_lazy("spellings", "button, cutoff"),
        _("The best seats. The button acts last after the flop, and the cutoff sits just before it."),
        "holdem/shove",
    ),
    Term(
        "tight",
        pgettext_lazy("term", "Tight and loose"),
        pgettext_lazy("spellings", "tight, tighter, loose"),
        _("A tight player plays few hands, and a loose one plays many."),
        "poker-math/dealt-hands",
    ),
    Term(
        "regular",
        pgettext_lazy("term", "Regular"),
        pgettext_lazy("spellings", "regular, regulars"),
        _("Somebody who plays often and seriously, usually at a profit."),
        "poker-math/variance",
    ),
    Term(
        "hit",
        pgettext_lazy("term", "To hit"),
        pgettext_lazy("spellings", "get there"),
        _("To catch the card that completes a draw."),
        "poker-math/draws",
    ),
    Term(
        "notation",
        pgettext_lazy("term", "AKs, AKo, QQ+"),
        pgettext_lazy("spellings", "notation, suited, offsuit"),
        _(
            "How hands are written: s is of one suit, o is of two, T is a ten, and a plus adds the better hands of "
            "that kind."
        ),
        "holdem/range",
        is_linked=False,
    ),
)
