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

    def warm_up(self) -> None:
        holdem.warm_up()
        omaha.warm_up()
        warm_up_solver()

    def warm_up_steps(self) -> Sequence[Callable[[], object]]:
        return (*holdem.STEPS, *omaha.STEPS, warm_up_solver)
