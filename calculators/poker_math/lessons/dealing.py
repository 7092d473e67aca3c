from math import comb

from django.utils.translation import gettext_lazy as _

from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.poker.dealing import AtLeastOnce
from calculators.poker_math.lessons.lesson import Drill, Lesson, Trap
from calculators.poker_math.lessons.marking import (
    BY_FEEL,
    CHANCE,
    COUNT,
    Amount,
    InPercent,
)
from calculators.poker_math.lessons.spots import every
from calculators.web.poker.words import KINDS

COMBINATIONS = Lesson(
    facts={"n": 47, "k": 2, "hand": "AhKh", "board": "Qh7h2c"},
    other={"n": 38},
    hand=_(
        "You hold {hand:cards} on {board:cards} and are all in. You can't see {n} cards, so the turn and "
        "river can come in {count} ways. There are {other.n} cards that aren't hearts, and they make "
        "{other.count} runouts with no flush. All the others bring it: about one in three."
    ),
    mistake=_(
        "Counting the good cases in order and all the cases without it. The turn and river swapped are "
        "the same runout, so a product of the cards left counts each one twice. Either way of counting "
        "works, as long as both parts of the fraction use it."
    ),
    benchmarks=_("The number of ways"),
    figure="{count}",
    rows=[
        (_("A pocket pair of one rank"), {"n": 4, "k": 2}),
        (_("The turn and river"), {"n": 47, "k": 2}),
        (_("Starting hands, with their suits"), {"n": 52, "k": 2}),
        (_("Flops to your hand"), {"n": 50, "k": 3}),
    ],
    drills=[
        Drill(
            _("You can't see {n} cards of a suit. In how many ways can the opponent hold two of them?"),
            "count",
            COUNT,
            every(n=range(7, 13), k=[2]),
        ),
        Drill(
            _("Cards that don't help you: {n}. How many runouts of the turn and river have only those?"),
            "count",
            Amount(5),
            every(n=range(30, 44), k=[2]),
        ),
        Drill(
            _("The deck has {n} cards of a suit left. How many flops are all of that suit?"),
            "count",
            Amount(5),
            every(n=range(9, 14), k=[3]),
        ),
    ],
)

_TIGHT_RANGES = (
    "KK+,AKs",
    "JJ+,AK",
    "TT+,AQs+",
    "TT+,AQ+",
    "99+,AJs+,AKo",
    "QQ+,AK,A5s",
    "22+",
    "88+,ATs+,KQs",
    "77+,AQ+",
)
_COMBOS_OF_RANGE = _("Add up the combos of each hand: {range:combos} = {combos}.")
DEALT_HANDS = Lesson(
    facts={"range": "QQ+,AK"},
    other={"range": "AK"},
    hand=_(
        "You open from the cutoff, and a tight regular three-bets. Your statistics suggest that they do "
        "so only with {range}. That is {combos} combos, or {chance:percent} of hands. {other.range} alone "
        "makes {other.combos} of them, so nearly half the time they have no pair at all."
    ),
    mistake=_(
        "Counting cells of the grid rather than combos. An offsuit hand is dealt twice as often as a "
        "pair, and three times as often as a suited hand. By cells this range looks like mostly big "
        "pairs, and you fold too much."
    ),
    benchmarks=_("How often it is dealt"),
    figure="{chance:one_in}",
    rows=[
        (_("Pocket aces"), {"range": "AA"}),
        (_("Ace-king of any suits"), {"range": "AK"}),
        ("{range}", {"range": "QQ+,AK"}),
        (_("Any pocket pair"), {"range": "22+"}),
    ],
    drills=[
        Drill(
            _("The opponent three-bets {range}. How many combos is that?"),
            "combos",
            COUNT,
            every(range=_TIGHT_RANGES[:5]),
            steps="",
            how=_COMBOS_OF_RANGE,
        ),
        Drill(
            _("You play only {range} from early position. What share of hands is that?"),
            "chance",
            CHANCE,
            every(range=_TIGHT_RANGES[5:]),
            how=_COMBOS_OF_RANGE,
        ),
    ],
)

BLOCKERS = Lesson(
    facts={"hand": "AA", "seen": "As5s"},
    other={"hand": "AK"},
    hand=_(
        "You open {seen:cards} and face a three-bet. You are thinking of a four-bet as a bluff, and fear "
        "{hand} and {other.hand}. Your ace is a blocker: {hand} falls from {before} combos to {combos}, "
        "and {other.hand} from {other.before} to {other.combos}. So this hand makes a better bluff than a "
        "prettier one with no ace."
    ),
    mistake=_(
        "Deciding that the opponent can't have a hand because you block it. A blocker makes a hand rarer, "
        "and that is all: {other.combos} combos of {other.hand} are still there. Blockers settle close "
        "decisions, and don't rescue bad ones."
    ),
    benchmarks=_("The combos that are left"),
    figure="{combos} / {before}",
    rows=[
        (_("A pair, with one of its cards seen"), {"hand": "AA", "seen": "As"}),
        (_("A pair, with two seen"), {"hand": "AA", "seen": "AsAh"}),
        (_("Two ranks, with one card seen"), {"hand": "AK", "seen": "As"}),
        (_("Two ranks, with one of each seen"), {"hand": "AK", "seen": "AsKh"}),
    ],
    drills=[
        Drill(
            _("In your hand and on the board you see {seen:cards}. How many combos of {hand} can the opponent have?"),
            "combos",
            COUNT,
            every(
                hand=("AK", "AQ", "KQ", "AA", "KK", "QQ"),
                seen=("AsKdQh7c2d", "AhQcAd9s4c", "KsJsKhQd5c", "AcTcKd8h3s", "QsQdAh6c2s"),
            ),
            lambda result: result.blocked,
        ),
    ],
)

ODDS = Lesson(
    facts={"value": "4:1"},
    other={"value": "9/46"},
    hand=_(
        "You have a flush draw on the turn, and the pot offers you {chance:odds}. That is one case in "
        "{one_in}, so the call needs {chance:percent}. The flush comes {other.chance:percent} of the "
        "time, or {other.chance:odds} against. The pot offers a hair less than the draw needs, and the "
        "decision rests on what you can win on the river."
    ),
    mistake=_(
        "Reading {chance:odds} as one in {against}. Odds compare the misses with the hits, and a chance "
        "compares the hits with all the cases. Add the two sides first: the chance is {chance:one_in}."
    ),
    benchmarks=_("Odds against, as a percentage"),
    figure="{chance:percent}",
    rows=[("{chance:odds}", {"value": f"{misses}:1"}) for misses in (2, 3, 4, 5, 9)],
    drills=[
        Drill(
            _("The odds against your draw are {chance:odds}. What is its chance, in percent?"),
            "chance",
            InPercent(),
            every(value=[f"{misses}:1" for misses in (1.5, 2, 2.5, 3, 4, 5, 6, 7, 9, 11)]),
            lambda result: result.against < 7,
            steps="p",
            trap=Trap(
                lambda value: 1 / value("against"), _("Add the two sides of the odds first, and divide by their sum.")
            ),
        ),
        Drill(
            _("You win {chance:percent} of the time. How many to one are the odds against you?"),
            "against",
            Amount(to_one=True),
            every(value=(5, 8, 10, 12.5, 15, 30, 35, 45)),
            steps="a",
        ),
    ],
)

_MULTIPLIED = Trap(
    lambda value: value("expected"), _("The chance times the tries is the average number of hits, and not a chance.")
)


def _is_far_from_the_product(result: AtLeastOnce) -> bool:
    """So that the typical mistake doesn't pass."""
    return result.expected - result.at_least_once > BY_FEEL.tolerance(result.at_least_once)


AT_LEAST_ONCE = Lesson(
    facts={"chance": "2/17", "tries": 8},
    hand=_(
        "In one evening you saw {tries} flops with small pairs, and made no set. A set comes "
        "{chance:percent} of the time, so you expected {expected} of them. Yet the chance of at least one "
        "was only {at_least_once:percent}. More than a third of such evenings bring none: this is not a "
        "downswing, just an ordinary night."
    ),
    mistake=_(
        "Multiplying the chance by the tries. That gives the average number of hits, which counts an "
        "evening with two sets twice. To be nine-tenths sure of one set you need {p90} flops."
    ),
    benchmarks=_("Pocket aces at least once"),
    figure="{at_least_once:percent}",
    rows=[(_("Hands played: {tries}"), {"chance": "1/221", "tries": tries}) for tries in (100, 221, 500, 1000)],
    drills=[
        Drill(
            _(
                "Each all-in is lost {chance:percent} of the time. What is the chance of losing at least one of "
                "{tries}?"
            ),
            "at_least_once",
            BY_FEEL,
            every(chance=(10, 20, 30, 40), tries=(2, 3, 4)),
            _is_far_from_the_product,
            trap=_MULTIPLIED,
        ),
        Drill(
            _("You cash in {chance:percent} of tournaments. What is the chance of at least one cash in {tries}?"),
            "at_least_once",
            BY_FEEL,
            every(chance=(12, 15, 20), tries=(3, 5, 6)),
            _is_far_from_the_product,
            trap=_MULTIPLIED,
        ),
    ],
)

FLOP = Lesson(
    facts={"hand": "AsKs"},
    other={"hand": "7c7d"},
    hand=_(
        "You raise {hand:cards}, and the big blind calls. An ace or a king comes on {hit:percent} of "
        "flops, and a flush draw on {flush_draw:percent}. Most of the time you have only ace high. But an "
        "unpaired hand of theirs misses just as often, so a small continuation bet often takes the pot."
    ),
    mistake=_(
        "Fearing that every flop has hit the opponent, while remembering that you mostly miss. The deck "
        "is the same for both. Even {other.hand:cards} makes a set on only {other.hit:percent} of flops."
    ),
    benchmarks=_("A card of your rank on the flop, and a flush draw"),
    figure="{hit:percent} / {flush_draw:percent}",
    rows=[
        (_("A suited hand"), {"hand": "AsKs"}),
        (_("An offsuit hand"), {"hand": "AsKd"}),
        (_("A pocket pair"), {"hand": "7c7d"}),
    ],
    drills=[
        Drill(
            _("You hold {hand:cards}. How often does the flop bring a card of one of your ranks?"),
            "hit",
            CHANCE,
            every(hand=("AhQd", "KsJs", "Td9d", "AcJh", "8s7s", "KhQc")),
        ),
        Drill(
            _("You hold {hand:cards}. How often does the flop bring a third card of that rank?"),
            "hit",
            CHANCE,
            every(hand=("2c2d", "5h5s", "8c8h", "JdJs")),
        ),
        Drill(
            _("You hold {hand:cards}. How often do you flop a flush draw?"),
            "flush_draw",
            CHANCE,
            every(hand=("Ah5h", "KsQs", "Td9d", "7c6c", "AdJd"), suited=[11], twos=[comb(11, 2)], others=[39]),
            steps="",
            how=_(
                "Two of the {suited} unseen cards of your suit come in {twos} ways, and the third card is any of the "
                "other {others}. So {twos} × {others} of the {flops} flops suit you: {flush_draw:exact}."
            ),
        ),
    ],
)

_KINDS = [
    {"kind": kind.value, "name": KINDS[kind]}
    for kind in (Kind.PAIR, Kind.TWO_PAIR, Kind.THREE_OF_A_KIND, Kind.STRAIGHT, Kind.FLUSH, Kind.FULL_HOUSE)
]
_SETS_OF_KIND = _(
    "This one is remembered, not worked out: {counts.kind} sets of cards out of {total}, or {chances.kind:exact}."
)
HAND_RANKINGS = Lesson(
    facts={"cards": 7, "hand": "Ah9h", "board": "Kh8h3h8c2d"},
    other={"cards": 5},
    hand=_(
        "You hold {hand:cards} on {board:cards}, bet the river and are raised. Among seven cards a flush "
        "comes {chances.5:percent} of the time, and a full house {chances.6:percent}: they are almost "
        "equally common. And full houses come only on paired boards, like this one. Your ace-high flush "
        "is not the nuts."
    ),
    mistake=_(
        "Taking the figures for five cards into hold'em. Two pair comes {other.chances.2:percent} of the "
        "time among five cards, but {chances.2:percent} among seven. By the river it is an ordinary hand, "
        "and seldom worth a stack."
    ),
    benchmarks=_("The best hand among seven cards"),
    figure="{chances.kind:percent}",
    rows=[("{name}", {"cards": 7, **kind}) for kind in _KINDS],
    drills=[
        Drill(
            _("You see all seven cards. How often is your best hand {name:lower}?"),
            "chances.kind",
            BY_FEEL,
            every(_KINDS, cards=[7]),
            steps="",
            how=_SETS_OF_KIND,
        ),
        Drill(
            _("You see five cards, your own and the flop. How often is your best hand {name:lower}?"),
            "chances.kind",
            BY_FEEL,
            every(_KINDS[:3], cards=[5]),
            steps="",
            how=_SETS_OF_KIND,
        ),
    ],
)
