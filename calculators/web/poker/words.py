"""Names of hands and streets."""

from django.utils.translation import gettext_lazy, pgettext_lazy

from calculators.engine.holdem.answers.breakdown import Detail, DrawKind, Group, Made
from calculators.engine.playing_cards.hands import Hand
from calculators.engine.playing_cards.ranking import Kind
from calculators.web.text.card_names import RANK_NAMES, RANKS_COUNTED, RANKS_PLURAL
from calculators.web.text.doubts import Text
from calculators.web.text.languages import per_language

KINDS = {
    Kind.HIGH_CARD: gettext_lazy("High card"),
    Kind.PAIR: gettext_lazy("Pair"),
    Kind.TWO_PAIR: gettext_lazy("Two pair"),
    Kind.THREE_OF_A_KIND: gettext_lazy("Three of a kind"),
    Kind.STRAIGHT: gettext_lazy("Straight"),
    Kind.FLUSH: gettext_lazy("Flush"),
    Kind.FULL_HOUSE: gettext_lazy("Full house"),
    Kind.FOUR_OF_A_KIND: gettext_lazy("Four of a kind"),
    Kind.STRAIGHT_FLUSH: gettext_lazy("Straight flush"),
    Kind.ROYAL_FLUSH: gettext_lazy("Royal flush"),
}
STREETS = {
    0: gettext_lazy("Preflop"),
    3: gettext_lazy("Flop"),
    4: gettext_lazy("Turn"),
    5: gettext_lazy("River"),
}
_UP_TO = pgettext_lazy(
    "ranks: a straight up to",
    "two three four five six seven eight nine ten jack queen king ace",
)


_HAND_NAMES = {
    Kind.HIGH_CARD: gettext_lazy("%(one)s high"),
    Kind.PAIR: gettext_lazy("a pair of %(pair_of)s"),
    Kind.TWO_PAIR: gettext_lazy("two pair, %(many)s and %(others)s"),
    Kind.THREE_OF_A_KIND: gettext_lazy("three %(pair_of)s"),
    Kind.STRAIGHT: gettext_lazy("a straight, %(up_to)s high"),
    Kind.FLUSH: gettext_lazy("a flush, %(up_to)s high"),
    Kind.FULL_HOUSE: gettext_lazy("a full house, %(many)s full of %(others)s"),
    Kind.FOUR_OF_A_KIND: gettext_lazy("four %(pair_of)s"),
    Kind.STRAIGHT_FLUSH: gettext_lazy("a straight flush, %(up_to)s high"),
    Kind.ROYAL_FLUSH: gettext_lazy("a royal flush"),
}


@per_language
def kind_name(kind: Kind) -> str:
    return str(KINDS[kind])


@per_language
def _rank_forms(rank: int) -> dict[str, str]:
    forms = {"one": RANK_NAMES, "up_to": _UP_TO, "many": RANKS_PLURAL, "pair_of": RANKS_COUNTED}
    return {form: words.split()[rank] for form, words in forms.items()}


def hand_name(hand: Hand) -> str:
    top, other = hand.ranks[0], hand.ranks[min(3, len(hand.ranks) - 1)]
    return str(_HAND_NAMES[hand.kind]) % (_rank_forms(top) | {"others": _rank_forms(other)["many"]})


HOLDINGS: dict[Group, Text] = {
    Made.STRAIGHT_FLUSH: KINDS[Kind.STRAIGHT_FLUSH],
    Made.FOUR_OF_A_KIND: KINDS[Kind.FOUR_OF_A_KIND],
    Made.FULL_HOUSE: KINDS[Kind.FULL_HOUSE],
    Made.FLUSH: KINDS[Kind.FLUSH],
    Made.STRAIGHT: KINDS[Kind.STRAIGHT],
    Made.PLAYS_THE_BOARD: gettext_lazy("The board's own hand"),
    Made.SET: gettext_lazy("Set"),
    Made.TRIPS: gettext_lazy("Trips"),
    Made.TWO_PAIR: KINDS[Kind.TWO_PAIR],
    Made.OVERPAIR: gettext_lazy("Overpair"),
    Made.TOP_PAIR: gettext_lazy("Top pair"),
    Made.POCKET_PAIR_BELOW_TOP: gettext_lazy("Pocket pair below top"),
    Made.SECOND_PAIR: gettext_lazy("Second pair"),
    Made.WEAK_PAIR: gettext_lazy("Weak pair"),
    Made.ACE_HIGH: gettext_lazy("Ace high"),
    Made.NOTHING: gettext_lazy("No made hand"),
    DrawKind.COMBO_DRAW: gettext_lazy("Flush and straight draw"),
    DrawKind.NUT_FLUSH_DRAW: gettext_lazy("Nut flush draw"),
    DrawKind.FLUSH_DRAW: gettext_lazy("Lower flush draw"),
    DrawKind.OPEN_ENDED: gettext_lazy("Open-ended straight draw"),
    DrawKind.GUTSHOT: gettext_lazy("Gutshot"),
    DrawKind.OVERCARDS: gettext_lazy("Two overcards"),
    DrawKind.BACKDOOR_FLUSH_DRAW: gettext_lazy("Backdoor flush draw"),
    Detail.TOP_PAIR_TOP_KICKER: gettext_lazy("with the top kicker"),
    Detail.TOP_PAIR_GOOD_KICKER: gettext_lazy("with a good kicker"),
    Detail.TOP_PAIR_WEAK_KICKER: gettext_lazy("with a weak kicker"),
    Detail.PAIR_PLUS_DRAW: gettext_lazy("Pair and draw"),
}
