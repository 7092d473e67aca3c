"""GGPoker and its skins, such as PokerOK. The layout is PokerStars', with lines of its own."""

from dataclasses import replace

from calculators.engine.holdem.played.record import Move, Record
from calculators.holdem.histories.pokerstars import ALL_IN, POKERSTARS
from calculators.holdem.histories.wording import Event, Phrases, amount_of, pattern

SHOWDOWN = "*** SHOWDOWN ***"  # in one word, which shows a GGPoker hand under a converter's PokerStars header
_TAX = pattern(r"\| Tax {amount}$")
PHRASES: Phrases = {
    "{who}: straddle {amount}" + ALL_IN: Move.STRADDLE,
    "{who}: posts missed blind {amount}" + ALL_IN: Move.DEAD_BLIND,
    "Cash Drop to Pot ?: total {amount}": Event.ADDED,
    r"{who}: Receives Cashout \({amount}\)": Event.RECEIVED,
    r"{who}: Pays Cashout Risk \({amount}\)": Event.PAID,
    r"{who}: pay premium of all-in insurance \({amount}\)": Event.PAID,
    "{who}: (?:Chooses to EV Cashout|get an all-in insurance .*)": Event.NOTHING,
}

GGPOKER = replace(
    POKERSTARS, room="GGPoker", header="Poker Hand #[A-Z]{0,3}[0-9]", phrases={**POKERSTARS.phrases, **PHRASES}
)


def without_outside_tax(record: Record, total_line: str) -> Record:
    """The tax stands among the pot's fees, yet in some hands the winner collects it all the same."""
    stated = _TAX.search(total_line)
    if not stated:
        return record
    other_fees = record.fees - amount_of(stated["amount"])
    is_outside = sum((seat.collected for seat in record.seats), other_fees) == record.total
    return replace(record, fees=other_fees) if is_outside else record
