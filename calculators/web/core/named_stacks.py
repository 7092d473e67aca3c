import re
from typing import cast

from django.http import QueryDict
from django.utils.translation import gettext as _

from calculators.web.core.forms import CalculatorForm
from calculators.web.fields.lists import NumberListField
from calculators.web.lobby.rows import named_line


class NamedStacksForm(CalculatorForm):
    """With a list `stack` and a `name` for each. On the page the names stand in the list, and in an address apart."""

    def full_clean(self) -> None:
        stacks, names = self.sent("stack"), self["name"].data
        if len(names) == len(stacks) and all(re.fullmatch(r"[0-9./]+", stack) for stack in stacks):
            cast(QueryDict, self.data).setlist("stack", list(map(named_line, names, stacks)))
        elif any(names):
            self.caution("name", "names_left_out", _("The names are left out: there must be one for each stack."))
        cast(QueryDict, self.data).setlist("name", [])
        super().full_clean()

    def cross_check(self) -> None:
        names = cast(NumberListField, self.fields["stack"]).listing(self["stack"].data).names
        self.cleaned_data["name"] = names if any(names) else ()
