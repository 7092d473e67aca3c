"""PokerStars in English: cash, Zoom, Home Games, play money and tournaments."""

from calculators.engine.holdem.played.record import Move
from calculators.holdem.histories.wording import Event, Phrases, Wording, pattern

ALL_IN = "(?: and is all-in| and has reached the {chips} cap)?"
PHRASES: Phrases = {
    r"{who}: folds(?: {cards}| \(disconnect\))?": Move.FOLD,
    "{who}: checks": Move.CHECK,
    "{who}: calls {amount}" + ALL_IN: Move.CALL,
    "{who}: bets {amount}" + ALL_IN: Move.BET,
    "{who}: raises (?:{chips} )?to {amount}" + ALL_IN: Move.RAISE,
    "{who}: posts (?:the )?(?:big blind )?ante {amount}" + ALL_IN: Move.ANTE,
    "{who}: posts small blind {amount}" + ALL_IN: Move.SMALL_BLIND,
    "{who}: posts big blind {amount}" + ALL_IN: Move.BIG_BLIND,
    "{who}: posts small & big blinds {amount}" + ALL_IN: Event.BOTH_BLINDS,
    "{who}: posts (?:a )?dead blind {amount}" + ALL_IN: Move.DEAD_BLIND,
    "{who}: posts (?:the )?straddle {amount}" + ALL_IN: Move.STRADDLE,
    r"Uncalled bet \({amount}\) returned to {who}": Move.RETURN,
    "Dealt to {who}(?: {cards})?": Event.DEALT,
    r"{who}: shows {cards}(?: \(.*\))?": Event.SHOWN,
    "{who}:? collected {amount} from (?:main |side )?pot(?:-[0-9])?": Event.COLLECTED,
    r"{who} cashed out the hand for {amount}(?: \| Cash Out Fee {chips})?": Event.CASHED_OUT,
    "Hand cancell?ed": Event.CANCELLED,
    r"\*\*\* (?:HOLE CARDS|PRE-?FLOP|(?:\w+ )?SHOW ?DOWN) \*\*\*": Event.NOTHING,
    "{who}: (?:doesn['’]t show hand|mucks hand)": Event.NOTHING,
    '.+ said, ["“«].*': Event.NOTHING,
    ".+ (?:is sitting out|sits out|has returned|is (?:dis)?connected|has timed out(?: while.*)?)": Event.NOTHING,
    ".+ (?:joins the table at seat #[0-9]+|leaves the table|will be allowed to play after the button)": Event.NOTHING,
    ".+ (?:was removed from the table|finished the tournament|re-buys and|takes the add-on).*": Event.NOTHING,
    ".+ (?:wins the tournament|wins an entry|for eliminating|for splitting the elimination) .*": Event.NOTHING,
    "Betting is capped|Players agree to Run It Twice": Event.NOTHING,
}

POKERSTARS = Wording(
    room="PokerStars",
    header=r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #",
    button=pattern(r"Seat #(?P<number>[0-9]{1,2}) is the button$"),
    seat=pattern(
        r"Seat (?P<number>[0-9]{1,2}): (?P<name>.+) \({amount} in chips(?:, {chips} bounty)?\)"
        r"(?P<away> is sitting out| out of hand.*)?"
    ),
    phrases=PHRASES,
    dealt=pattern("(?m)^Dealt to .{1,60} {cards}"),
    streets=("FLOP", "TURN", "RIVER"),
    summary="*** SUMMARY ***",
    total=pattern(r"Total pot {amount}(?: (?:Main|Side) pot[^|]*)?(?P<fees> *\|.*)?"),
    board=pattern("Board {cards}"),
    summary_seat=pattern("Seat (?P<number>[0-9]{1,2}): (?P<rest>.*)"),
    summary_cards=pattern("(?:showed|mucked) {cards}"),
)
