"""The form of the all-in page, where each seat's row has a hand and a stack."""

import re
from collections.abc import Collection
from fractions import Fraction
from itertools import zip_longest
from typing import Any, NamedTuple

from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.spots.spot import MAX_SEATS, MIN_SEATS
from calculators.holdem.forms import SeatsField, TableForm, dead_cards, too_many_seats
from calculators.web.fields import Note, NumberField, Prompt, RepeatedField
from calculators.web.fields.numbers import Bound
from calculators.web.fields.repeated import at_row
from calculators.web.poker.card_fields import BoardField
from calculators.web.poker.range_fields import SeatField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs, as_list
from calculators.web.text.phrases import listed
from calculators.web.text.reading import quoted

_BLINDS = re.compile(r"(?<=[0-9]) ?(bb|бб)$", re.IGNORECASE)
_MONEY = re.compile(r"[$€£₽]")


class AmountField(NumberField):
    """Chips, money or big blinds."""

    def settled(self, text: str) -> str:
        return super().settled(_BLINDS.sub("", text.strip()))


class StackField(AmountField):
    def reading(self, value: Bound, text: str) -> str:
        if value:
            return super().reading(value, text)
        return str(_("No chips left: this player is all-in already, and plays only for what is in the pot."))


class StacksField(RepeatedField[Fraction]):
    blank_note = Note("note-stack-new")

    def too_many(self, count: int) -> str:
        return too_many_seats(count)

    def clean(self, value: list[str]) -> tuple[Any, ...]:
        """With no stack at all, the form still names the seats that need one."""
        return super().clean(value) if any(map(str.strip, value)) else ()

    def in_words(self, value: tuple[Any, ...]) -> str:
        return listed([self.child.in_words(each) for each in value])


class Row(NamedTuple):
    hand: str
    hand_note: Note
    stack: str
    stack_note: Note


class AllInForm(TableForm):
    p = SeatsField(SeatField(_("Hands")), MAX_SEATS)
    stack = StacksField(
        StackField(_("Stacks"), about=_("The chips that each seat has now, not yet in the pot; one for each hand.")),
        MAX_SEATS,
    )
    pot = AmountField(
        _("Already in the pot"),
        default="0",
        hint=_("Blinds, antes and earlier bets, yours too. It all joins the main pot."),
    )
    board = BoardField(_("Board"))
    dead = dead_cards()

    def __init__(self, inputs: Inputs, files: MultiValueDict[str, Any] | None = None) -> None:
        """Both lists get a place in every row, so that a missing hand or stack has a field to be asked for at."""
        rows = list(zip_longest(*(as_list(inputs.get(name, [])) for name in ("p", "stack")), fillvalue=""))
        rows += [("", "")] * (MIN_SEATS - len(rows))
        super().__init__(inputs | {"p": [row[0] for row in rows], "stack": [row[1] for row in rows]}, files)

    @classmethod
    def stood_in_for(cls, inputs: Inputs) -> Collection[str]:
        """The example's stacks belong to its own seats."""
        return ("stack",) if "p" in inputs else ()

    @property
    def rows(self) -> list[Row]:
        pairs = zip(self.bound("p").rows, self.bound("stack").rows, strict=True)
        return [Row(*hand, *stack) for hand, stack in pairs]

    def cross_check(self) -> None:
        self._check_rows()
        if not self.errors:
            self._check_units()
        if not self.errors:
            self._check_something_at_stake()

    def _check_rows(self) -> None:
        """A hand goes with the stack in its own row, so a gap in either list never shifts the other."""
        counts = {"hands": len(self.p), "stacks": len(self.stack)}
        tally = "" if counts["stacks"] in (0, counts["hands"]) else _("Hands: %(hands)s, stacks: %(stacks)s.") % counts
        for row, texts in enumerate(zip(self.sent("p"), self.sent("stack"), strict=True)):
            hand, stack = (text.strip() for text in texts)
            if hand and not stack:
                message = _("Enter the stack of opponent %s.") % row if row else _("Enter your stack.")
                self._prompt("stack", row, f"{tally} {message}")
            elif stack and not hand and row:
                message = _("Opponent %s has a stack but no hand. Give cards or a range, or remove the seat.") % row
                self._prompt("p", row, f"{tally} {message}")
            elif not hand and not row:
                self._prompt("p", row, SeatField("").missing())
        if not self.errors and counts["hands"] < MIN_SEATS:
            self._prompt("p", 1, str(_("Add an opponent, with a hand or a range and a stack.")))

    def _prompt(self, name: str, row: int, message: str) -> None:
        self.add_error(name, at_row(Prompt(message.strip()), row))

    def _check_units(self) -> None:
        texts = [text.strip() for text in self.sent("stack") + (self.sent("pot") if self.pot else []) if text.strip()]
        blinds = [text for text in texts if _BLINDS.search(text)]
        others = [text for text in texts if text not in blinds and text != "0"]
        if not (blinds and others):
            return
        money = [text for text in others if _MONEY.search(text)]
        facts = {"blinds": quoted(blinds[0]), "other": quoted((money or others)[0])}
        if money:
            self.refuse("stack", _("%(blinds)s is in big blinds and %(other)s is money. Use one unit.") % facts)
        else:
            message = _("%(blinds)s is in big blinds, so %(other)s is read as big blinds too.")
            self.caution("stack", "mixed_units", message % facts)

    def _check_something_at_stake(self) -> None:
        if not self.pot and 0 in self.stack:
            message = _("With a stack of 0 and an empty pot, this player has nothing to play for.")
            self.refuse("stack", message, self.stack.index(Fraction(0)), code=Code.IMPOSSIBLE)
