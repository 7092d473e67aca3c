"""The decision that the visitor looks at, and the ranges that they lock. Both name seats by position."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Any, NamedTuple, cast

from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.engine.holdem.ranges.model import CELL_OF, Range
from calculators.engine.shove.solver import Locks
from calculators.engine.shove.table import MAX_SEATS, MOST_ALL_IN
from calculators.engine.shove.tree import Decision, tree_of
from calculators.holdem.histories.positions import full_ring
from calculators.holdem.shove.table_form import TableForm
from calculators.web.fields import Choice, Field, Note, Question, RepeatedField
from calculators.web.fields.base import Value
from calculators.web.fields.options import FieldWithOptions, OptionField, TicksField
from calculators.web.fields.repeated import at_row
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.range_fields import RangeField, StartingHandField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs, as_list
from calculators.web.text.reading import quoted

MOST_LOCKS = 12
POSITIONS = frozenset(full_ring(MAX_SEATS))
JOINT = "/"  # in a lock, between the seat and those that it faces


def decision_name(seat: str, facing: Iterable[str]) -> str:
    if rivals := ", ".join(facing):
        return _("%(seat)s against %(rivals)s") % {"seat": seat, "rivals": rivals}
    return _("%s, first in") % seat


class LockField(Field[str]):
    def parse(self, text: str) -> str:
        return JOINT.join(part.strip().upper() for part in text.split(JOINT))

    def accepts(self) -> str:
        return str(_("A decision whose range is given: its seat, then any seats all in, as in BTN or BB/CO/BTN."))

    def reading(self, value: str, text: str) -> str:
        seat, *facing = value.split(JOINT)
        return decision_name(seat, facing)


class LockRows(RepeatedField[Value]):
    def typed(self, texts: list[str]) -> list[str]:
        """A button adds each row, so the page starts with no blank one."""
        return texts


class LockRow(NamedTuple):
    lock: str
    lock_note: Note
    range: str
    range_note: Note


class ShoveForm(TableForm, PokerForm):
    seat = OptionField(_("Your position"), _("First to act"), _("A position, such as BTN, or a seat from 0."))
    facing = TicksField(_("All in before you"), _("the rest have folded"), _("Positions, or seats from 0."))
    hand = StartingHandField(_("Your hand"), optional=True)
    lock = LockRows(LockField(_("Locked decisions"), optional=True), MOST_LOCKS)
    range = LockRows(
        RangeField(_("Locked ranges"), optional=True, about=_("The hands that go all in, for each lock.")), MOST_LOCKS
    )

    blank_row = LockRow("", Note("note-lock-new"), "", Note("note-range-new"))
    decision: Decision | None  # these two, once the form is valid
    locks: Locks

    def __init__(self, inputs: Inputs, files: MultiValueDict[str, Any] | None = None) -> None:
        """A lock goes with the range in its own row."""
        rows = zip_longest(*(as_list(inputs.get(name, [])) for name in ("lock", "range")), fillvalue="")
        filled = [row for row in rows if "".join(row).strip()]
        super().__init__(inputs | {"lock": [row[0] for row in filled], "range": [row[1] for row in filled]}, files)

    @property
    def lock_rows(self) -> list[LockRow]:
        pairs = zip(self.bound("lock").rows, self.bound("range").rows, strict=True)
        return [LockRow(*lock, *hands) for lock, hands in pairs]

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return tree_of(len(self.stack), self.table.forced).decisions

    def cross_check(self) -> None:
        super().cross_check()
        if not self.errors:
            self._choose_decision()
            self._read_locks()

    def inputs_for(self, decision: Decision) -> Inputs:
        """Seats that the blinds put all in go without saying."""
        facing = [self.positions[seat] for seat in decision.facing if seat not in self.table.forced]
        return {"seat": self.positions[decision.seat], "facing": facing}

    def lock_for(self, decision: Decision) -> str:
        inputs = self.inputs_for(decision)
        return JOINT.join([*as_list(inputs["seat"]), *inputs["facing"]])

    def name_of(self, decision: Decision) -> str:
        return decision_name(self.positions[decision.seat], (self.positions[seat] for seat in decision.facing))

    def _seat(self, text: str) -> int | None:
        """Heads-up, the button is the small blind."""
        known = {"BTN": 0} | {str(seat): seat for seat in self.table.seats}
        return (known | {position: seat for seat, position in enumerate(self.positions)}).get(text.upper())

    def _decision(self, seat: int, facing: Iterable[int]) -> Decision:
        return Decision(seat, tuple(sorted({*facing, *self.table.forced})))

    def _offer(self, name: str, seats: Iterable[int], *kept: str) -> None:
        names = [self.positions[seat] for seat in seats if seat not in self.table.forced]
        names += [each for each in kept if each not in names]
        cast(FieldWithOptions[Any], self.fields[name]).options = [(each, each) for each in names]

    def _seats_in(self, name: str, texts: Iterable[str]) -> list[int]:
        """A link may give numbers, which the controls show as positions."""
        seats = {text: self._seat(text) for text in texts}
        for text in (text for text, seat in seats.items() if seat is None):
            message = _("This table has no seat %(text)s. It has %(seats)s.")
            facts = {"text": quoted(text), "seats": ", ".join(self.positions)}
            self.refuse(name, message % facts, code=Code.UNKNOWN_NAME)
            return []
        found = sorted({seat for seat in seats.values() if seat is not None})
        self.data.setlist(name, [self.positions[seat] for seat in found])  # type: ignore[attr-defined]
        return found

    def _choose_decision(self) -> None:
        """The chosen position stays on offer, since a table that is being retyped is short for a while."""
        self._offer("seat", self.table.seats, *POSITIONS.intersection([self.seat]))
        chosen, facing = self._seats_in("seat", filter(None, [self.seat])), self._seats_in("facing", self.facing)
        if self.errors:
            return
        self.cleaned_data |= {"seat": "".join(self.sent("seat")) or None, "facing": tuple(self.sent("facing"))}
        self.decision = None
        if not self.decisions:
            return
        seat = chosen[0] if chosen else self.decisions[0].seat
        self._offer("facing", range(seat))
        self.decision = self._decision(seat, facing)
        if seat in self.table.forced:
            self.refuse("seat", _("The blinds put %s all in, which leaves no decision.") % self.positions[seat])
        elif later := [each for each in facing if each >= seat and each not in self.table.forced]:
            message = _("%(rival)s does not act before %(seat)s.")
            self.refuse("facing", message % {"rival": self.positions[later[0]], "seat": self.positions[seat]})
        elif len(self.decision.facing) >= MOST_ALL_IN:
            message = _("In this model at most %s go all in, you included. Clear a tick.")
            self.refuse("facing", message % MOST_ALL_IN, code=Code.OVER_LIMIT)
        elif self.decision not in self.decisions:
            self.decision = Decision(seat, (seat - 1,))
            self.remark("facing", str(_("If all fold, BB has nothing to decide. Shown is a push from SB.")))

    def _read_locks(self) -> None:
        self.locks = ()
        if len(self.lock) != len(self.sent("lock")):
            self.refuse("lock", _("Every locked range needs the decision that it is for."))
        elif blank := [row for row, text in enumerate(self.sent("range")) if not text.strip()]:
            question = Question(_("Paint the range, or remove the lock."), self._removal(blank[0]))
            self.add_error("range", at_row(question, blank[0]))
        else:
            for row, (text, holding) in enumerate(zip(self.lock, self.range, strict=True)):
                self._read_lock(row, text, holding.range)

    def _removal(self, row: int) -> Choice:
        rest = {field: self.sent(field)[:row] + self.sent(field)[row + 1 :] for field in ("lock", "range")}
        return Choice(_("Remove the lock"), **rest)

    def _read_lock(self, row: int, text: str, hands: Range) -> None:
        seats = list(map(self._seat, text.split(JOINT)))
        known = [seat for seat in seats if seat is not None]
        decision = self._decision(known[0], known[1:]) if known == seats else None
        name = quoted(LockField("").reading(text, text))
        if decision is None or decision not in self.decisions:
            message = _("This table has no decision %s, so its locked range is left out.")
            self.caution("lock", "lock_left_out", message % name, self._removal(row))
        elif decision in dict(self.locks):
            self.refuse("range", _("The range of %s is locked twice.") % name, row)
        else:
            self.locks += ((decision, hands),)
            if not (abs(hands.fill[CELL_OF] - hands.weights) < 1e-9).all():
                message = _("The solver doesn't tell suits apart: in %s, single combos count as part of their hand.")
                self.caution("range", "suits_left_out", message % name)
