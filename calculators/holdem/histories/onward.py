"""The links from one of the hero's decisions to the calculators that take it further."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.engine.holdem.answers.replay import Decision, Replay
from calculators.engine.holdem.played import situations
from calculators.engine.holdem.played.audit import Step
from calculators.engine.holdem.played.record import Move, Record, Street
from calculators.engine.holdem.ranges.typical import Action, typical_range
from calculators.engine.playing_cards.deck import write_cards
from calculators.engine.shove.table import MAX_SEATS, MOST_ALL_IN
from calculators.holdem.histories.as_table import small_bets, table_inputs
from calculators.web.core.carrying import link_to
from calculators.web.core.related import Related
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.reading import write_number

EQUITY = Related("holdem/equity", "p", "board", "pot", "call")
VERSUS = Related("holdem/versus", "a", "b", "board", "pot", "bet")
ALL_IN = Related("holdem/all-in", "p", "stack", "pot", "board")
PUSH_FOLD = Related("poker-math/push-fold", "stack", "ante", "hand")
SHOVE = Related("holdem/shove", "stack", "blinds", "ante", "bb_ante", "seat", "facing", "hand")
ANY_TWO = "random"
RANGE_NAMES = {
    "open": _("%s: a typical opening range"),
    "call": _("%s: a typical calling range"),
    "3bet": _("%s: a typical 3-bet range"),
    None: _("%s: any two cards"),
}
_AT_SIX_SEATS = {"LJ": "UTG"}


@dataclass(frozen=True)
class Onward:
    label: Text
    address: str


@dataclass
class Moment:
    """One decision, with what had happened by then."""

    record: Record
    replay: Replay
    decision: Decision

    @cached_property
    def links(self) -> list[Onward]:
        if not self._own:
            return []
        return [*self._equity(), *self._versus(), *self._all_in(), *self._push_fold(), *self._shove()]

    @property
    def assumed_ranges(self) -> list[str]:
        """In words, for the rivals whom a link puts on a range."""
        seats = [] if self.decision.shown else list(self._entered)
        seats += [] if self._rival is None else [self._rival]
        seats += [seat for seat in self._contest.seats[1:] if not self._cards(seat)] if self._contest else []
        seats = list(dict.fromkeys(seats)) if self._own else []
        return [RANGE_NAMES[self._range(seat)[0]] % self.record.seats[seat].position for seat in seats]

    def _equity(self) -> Iterator[Onward]:
        """That page gives a verdict on a call, which would be wrong with a side pot or with a rival left out."""
        decision = self.decision
        seats = decision.shown or self._entered
        rivals = [self._cards(seat) or self._range(seat)[1] for seat in seats]
        has_everyone = bool(self._entered) and set(self._entered) <= set(seats)
        is_priced = decision.call and has_everyone and not decision.has_side_pots
        price = _numbers(pot=decision.pot, call=decision.call) if is_priced else {}
        yield self._link(_("Equity"), EQUITY, {"p": [self._own, *(rivals or [ANY_TWO])]} | price)

    def _versus(self) -> Iterator[Onward]:
        """That page's bet is the hero's own, so one that the hero faces doesn't go along."""
        if self._rival is None:
            return
        size = situations.matchable_bet(self._step)
        bet = _numbers(pot=self.decision.pot, bet=size) if size else {}
        label = _("Against the range of %s") % self.record.seats[self._rival].position
        yield self._link(label, VERSUS, {"a": self._own, "b": self._range(self._rival)[1]} | bet)

    def _all_in(self) -> Iterator[Onward]:
        if contest := self._contest:
            hands = [self._cards(seat) or self._range(seat)[1] for seat in contest.seats]
            seats: Inputs = {"p": hands, "stack": [write_number(stack) for stack in contest.stacks]}
            yield self._link(_("All-in"), ALL_IN, seats | _numbers(pot=contest.pot))

    def _push_fold(self) -> Iterator[Onward]:
        """That page's hand is the pusher's, so the big blind gets the chart alone."""
        if battle := situations.blind_battle(self.record, self._step.before, self._step.act.seat):
            hand: Inputs = {"hand": self._own} if self.replay.hero == "SB" else {}
            sizes = _numbers(stack=round(battle.stack, 2), ante=round(battle.ante, 2))
            yield self._link(_("Push or fold"), PUSH_FOLD, sizes | hand)

    def _shove(self) -> Iterator[Onward]:
        """The first decision of a short stack, or against a short stack's push. The prizes are not in a history."""
        seat = self._step.act.seat
        record = replace(self.record, hero=seat)
        is_first = self.decision is self.replay.decisions[0] and self.decision.street is Street.PREFLOP
        if not (is_first and record.is_no_limit and 2 < len(record.seats) <= MAX_SEATS) or small_bets(record):
            return
        inputs = table_inputs(record)
        stacks = [each.stack for each in record.seats if each.position in inputs["facing"]]
        effective = min(record.seats[seat].stack, max(stacks, default=record.seats[seat].stack))
        if effective <= situations.DEEPEST_PUSH * record.big_blind and len(stacks) < MOST_ALL_IN:
            yield self._link(
                _("Push or fold, with ICM"), SHOVE, {name: texts for name, texts in inputs.items() if texts}
            )

    def _link(self, label: Text, page: Related, inputs: Inputs) -> Onward:
        board = write_cards(self.record.board_on(self.decision.street))
        return Onward(label, link_to(page, inputs | ({"board": board} if board else {})).address)

    @property
    def _step(self) -> Step:
        return self.replay.steps[self.decision.step]

    @property
    def _earlier(self) -> Sequence[Step]:
        return self.replay.steps[: self.decision.step]

    @property
    def _own(self) -> str:
        return self._cards(self._step.act.seat)

    @cached_property
    def _entries(self) -> dict[int, Action | None]:
        return situations.entries(self._earlier)

    @cached_property
    def _entered(self) -> tuple[int, ...]:
        """The rivals who are in the pot by now, as against those who have yet to act."""
        table = self._step.before
        rivals = table.rivals(self._step.act.seat)
        return tuple(seat for seat in rivals if seat in self._entries or not table.behind[seat])

    @cached_property
    def _rival(self) -> int | None:
        return situations.main_rival(self._earlier, self._entered)

    @cached_property
    def _contest(self) -> situations.Contest | None:
        """The all-in that this decision began, or that a call would have."""
        decision, replay, hero = self.decision, self.replay, self._step.act.seat
        after = decision.last_call
        if replay.all_in and decision is replay.decisions[-1] and decision.action is not Move.CHECK:
            after = replay.steps[-1].after
        is_open = decision.street is not Street.RIVER or decision.has_side_pots
        return situations.contest(self._step.before, after, hero) if after and is_open else None

    def _cards(self, seat: int) -> str:
        return write_cards(self.record.seats[seat].cards)

    def _range(self, seat: int) -> tuple[Action | None, str]:
        """The ranges are for six seats. Heads-up, the small blind plays as a button."""
        position, action = self.record.seats[seat].position.partition("+")[0], self._entries.get(seat)
        position = "BTN" if position == "SB" and len(self.record.seats) == 2 else _AT_SIX_SEATS.get(position, position)
        hands = action and typical_range(position, action)
        return (action, hands) if hands else (None, ANY_TWO)


def _numbers(**amounts: Fraction) -> Inputs:
    return {name: write_number(amount) for name, amount in amounts.items()}
