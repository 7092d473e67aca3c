"""The stacks at the table. A whole hand history may be pasted in their place."""

from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.holdem.played.record import Move, Record
from calculators.engine.playing_cards.deck import write_cards
from calculators.holdem.histories.reading import read_hand
from calculators.holdem.histories.splitting import split_hands
from calculators.web.fields import Choice, Question
from calculators.web.fields.lists import NumberListField
from calculators.web.text.doubts import Inputs
from calculators.web.text.reading import write_number


class TableStacksField(NumberListField):
    def parse(self, text: str) -> tuple[Fraction, ...]:
        """A history lists the seats by number, which is not the order of action."""
        if not (records := _first_and_last(text)):
            return super().parse(text)
        labels = [_("Take them")] if len(records) == 1 else [_("From the first hand"), _("From the last hand")]
        raise Question(
            _("This is a hand history. Take its stacks in order of action, its blinds and its antes?"),
            *(Choice(label, **_inputs(record)) for label, record in zip(labels, records, strict=True)),
        )


def _first_and_last(text: str) -> list[Record]:
    try:
        hands = split_hands(text) if "#" in text else []
        return [read_hand(hand).record for hand in hands[:1] + hands[1:][-1:]]
    except ValidationError:
        return []


def _inputs(record: Record) -> Inputs:
    antes = {act.seat: act.amount for act in record.acts if act.move is Move.ANTE}
    small = next((act for act in record.acts if act.move is Move.SMALL_BLIND), None)
    is_short = small and small.amount + antes.get(small.seat, 0) == record.seats[small.seat].stack
    small_blind = Fraction(0) if small is None else record.big_blind / 2 if is_short else small.amount
    ante = write_number(max(antes.values(), default=Fraction(0)))
    hero = None if record.hero is None else record.seats[record.hero]
    return {
        "stack": [write_number(seat.stack) for seat in record.seats],
        "blinds": f"{write_number(small_blind)}/{write_number(record.big_blind)}",
        "ante": ante if len(antes) > 1 else "0",
        "bb_ante": ante if len(antes) == 1 else "0",
        "seat": hero.position if hero else "",
        "facing": [record.seats[seat].position for seat in _all_in_before_hero(record)],
        "hand": write_cards(hero.cards) if hero else "",
    }


def _all_in_before_hero(record: Record) -> list[int]:
    """A bet of half the stack commits the rest."""
    entered = []
    for act in record.acts if record.hero is not None else ():
        if act.move in (Move.FOLD, Move.CHECK, Move.CALL, Move.RAISE) and act.seat == record.hero:
            break
        if act.move in (Move.CALL, Move.RAISE) and act.amount >= record.seats[act.seat].stack / 2:
            entered.append(act.seat)
    return entered
