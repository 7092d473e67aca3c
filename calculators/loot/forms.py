from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.loot.table import AllZeroError
from calculators.loot.fields import TableField
from calculators.web.fields import CountField, Field
from calculators.web.forms import CalculatorForm
from calculators.web.reading import quoted


class TableForm(CalculatorForm):
    method = "post"

    table = TableField(_("Loot table"))
    item = Field(_("Item to follow"), optional=True)
    pity = CountField(_("Hard pity, on try"), 1, optional=True)

    def check(self, inputs: dict[str, Any]) -> None:
        if inputs["item"] and inputs["item"] not in {row.name for row in inputs["table"]}:
            self.refuse("item", _("The table has no item %s.") % quoted(inputs["item"]))

    def explain(self, error: EngineError) -> None:
        if not isinstance(error, AllZeroError):
            raise error
        self.refuse("table", _("Every value is zero, so nothing can drop."))
