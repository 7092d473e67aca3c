"""The stacks at the table. A whole hand history may be pasted in their place."""

import re
from collections.abc import Iterator
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.holdem.played.record import Record
from calculators.holdem.histories.as_table import small_bets, table_inputs
from calculators.holdem.histories.reading import read_hand
from calculators.holdem.histories.splitting import split_hands
from calculators.web.fields import Choice, Question
from calculators.web.fields.lists import NumberListField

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
            *(Choice(label, **table_inputs(record)) for label, record in zip(labels, records, strict=True)),
        )


def _first_and_last(text: str) -> list[Record]:
    try:
        hands = split_hands(text) if "#" in text else []
        return [read_hand(hand).record for hand in hands[:1] + hands[1:][-1:]]
    except ValidationError:
        return []


def _left_out(text: str, records: list[Record]) -> Iterator[str]:
    if positions := ", ".join(dict.fromkeys(position for record in records for position in small_bets(record))):
        yield _("The model has no place for a limp or a small raise from %s, and counts it as a fold.") % positions
    yield _("The prizes stay as they are in the form: check them.")
    if _BOUNTY.search(text):
        yield _("Bounties are not read: enter them yourself.")
