from collections.abc import Callable, Sequence

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem import warm_up as holdem
from calculators.engine.omaha import warm_up as omaha
from calculators.engine.shove.warm_up import warm_up as warm_up_solver
from calculators.web.core import registry
from calculators.web.poker.glossary import TERMS


class HoldemConfig(registry.Subject):
    name = "calculators.holdem"
    slug = "holdem"
    verbose_name = _("Texas hold'em")
    short_name = _("Hold'em")
    summary = _("Equity of hands and ranges on any street, outs, and what a range has on a board.")
    glossary = TERMS
    search_title = _("Poker calculators: equity, ranges, push or fold")
    purposes = (
        registry.Purpose(
            "equity",
            _("Equity"),
            _("Any poker player"),
            _("Weigh up a hand"),
            ["holdem/equity", "holdem/omaha", "holdem/short-deck", "holdem/starting-hands", "poker-math/hand-rankings"],
        ),
        registry.Purpose(
            "cash",
            _("Cash games"),
            _("A cash player"),
            _("Review a hand"),
            ["holdem/history", "poker-math/pot-odds", "poker-math/outs", "poker-math/call-ev", "holdem/all-in"],
        ),
        registry.Purpose(
            "tournaments",
            _("Tournaments"),
            _("A tournament player"),
            _("Play a short stack and a final table"),
            ["holdem/shove", "poker-math/push-fold", "poker-math/icm", "poker-math/deal"],
        ),
        registry.Purpose(
            "ranges",
            _("Ranges"),
            _("A regular or a coach"),
            _("Study ranges"),
            [
                "holdem/versus",
                "holdem/range",
                "poker-math/hand-vs-range",
                "poker-math/blockers",
                "poker-math/half-street",
            ],
        ),
    )

    def warm_up(self) -> None:
        holdem.warm_up()
        omaha.warm_up()
        warm_up_solver()

    def warm_up_steps(self) -> Sequence[Callable[[], object]]:
        return (*holdem.STEPS, *omaha.STEPS, warm_up_solver)
