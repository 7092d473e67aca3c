"""Forms whose list of stacks may carry the players' names."""

import re
from typing import cast

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.poker.icm import NoChipsError
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields.lists import NumberListField
from calculators.web.lobby.rows import MOST_ROWS, named_line
from calculators.web.text.codes import Code


def stacks_field(most: int) -> NumberListField:
    hint = _("One to a line, or from a lobby or a hand history.")
    return NumberListField(_("Stacks"), most, hint=hint, about=_("Stacks"))


def prizes_field() -> NumberListField:
    return NumberListField(_("Prizes"), MOST_ROWS, by_place=True, hint=_("From first place down."))


class NamedStacksForm(CalculatorForm):
    """A subclass declares `stack` with `stacks_field` and `name` as a NamesField, and calls `keep_names`.

    On the page the names stand in the list of stacks. In an address and in JSON they stand apart.
    """

    def full_clean(self) -> None:
        stacks, names = self.sent("stack"), self["name"].data
        if len(names) == len(stacks) and all(re.fullmatch(r"[0-9./]+", stack) for stack in stacks):
            cast(QueryDict, self.data).setlist("stack", list(map(named_line, names, stacks)))
        elif any(names):
            self.caution("name", "names_left_out", _("The names are left out: there must be one for each stack."))
        cast(QueryDict, self.data).setlist("name", [])
        super().full_clean()

    def keep_names(self) -> tuple[str, ...]:
        """For `cross_check`: gives `name` its value, and returns a name for each stack, empty where there is none."""
        names = cast(NumberListField, self.fields["stack"]).listing(self["stack"].data).names
        self.cleaned_data["name"] = names if any(names) else ()
        return names

    def explain(self, error: EngineError) -> None:
        if not isinstance(error, NoChipsError):
            raise error
        self.refuse(
            "stack", _("Every stack is empty, so there is nothing to divide the prizes by."), code=Code.IMPOSSIBLE
        )
