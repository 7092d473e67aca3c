"""The stacks at the table. A whole hand history may be pasted in their place."""

import re
from collections.abc import Iterator
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.holdem.played.record import Act, Move, Record
from calculators.engine.playing_cards.deck import write_cards
from calculators.holdem.histories.reading import read_hand
from calculators.holdem.histories.splitting import split_hands
from calculators.web.fields import Choice, Question
from calculators.web.fields.lists import NumberListField
from calculators.web.text.doubts import Inputs
from calculators.web.text.reading import write_number

_BOUNTY = re.compile("bounty|баунти", re.IGNORECASE)


class TableStacksField(NumberListField):
    def parse(self, text: str) -> tuple[Fraction, ...]:
        """A history lists the seats by number, which is not the order of action."""
        if not (records := _first_and_last(text)):
            return super().parse(text)
        labels = [_("Take them")] if len(records) == 1 else [_("From the first hand"), _("From the last hand")]
        offer = _("This is a hand history. Take its stacks in order of action, its blinds and its antes?")
        raise Question(
            " ".join([offer, *_left_out(text, records)]),
            *(Choice(label, **_inputs(record)) for label, record in zip(labels, records, strict=True)),
        )


def _first_and_last(text: str) -> list[Record]:
    try:
        hands = split_hands(text) if "#" in text else []
        return [read_hand(hand).record for hand in hands[:1] + hands[1:][-1:]]
    except ValidationError:
        return []


def _left_out(text: str, records: list[Record]) -> Iterator[str]:
    small_bets = (
        record.seats[act.seat].position
        for record in records
        for act in _entries_before_hero(record)
        if act.seat not in _all_in_before_hero(record)
    )
    if positions := ", ".join(dict.fromkeys(small_bets)):
        yield _("The model has no place for a limp or a small raise from %s, and counts it as a fold.") % positions
    yield _("The prizes stay as they are in the form: check them.")
    if _BOUNTY.search(text):
        yield _("Bounties are not read: enter them yourself.")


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
    return [act.seat for act in _entries_before_hero(record) if act.amount >= record.seats[act.seat].stack / 2]


def _entries_before_hero(record: Record) -> Iterator[Act]:
    for act in record.acts if record.hero is not None else ():
        if act.move in (Move.FOLD, Move.CHECK, Move.CALL, Move.RAISE) and act.seat == record.hero:
            break
        if act.move in (Move.CALL, Move.RAISE):
            yield act
