from django.utils.translation import gettext_lazy as _

from calculators.poker_math.lessons.lesson import Drill, Lesson
from calculators.poker_math.lessons.marking import (
    BY_FEEL,
    BY_THE_RULE,
    COUNT,
    Amount,
    Chance,
)
from calculators.poker_math.lessons.spots import CALLS, every, table

DOMINATION = Lesson(
    facts={"hand": "Ac9s", "versus": "AhKd"},
    other={"hand": "7c6c"},
    hand=_(
        "You hold {hand:cards} and call an all-in from early position. The opponent shows {versus:cards}. "
        "An ace helps you both, so you are playing for a nine, and your equity is {equity:percent}. The "
        "humble {other.hand:cards} would have {other.equity:percent}, because both its cards are live."
    ),
    mistake=_(
        "Judging a hand by its top card. Against a strong range a weak ace is often dominated, and wins "
        "small pots while losing big ones. The tighter the opponent, the more the kicker matters."
    ),
    benchmarks=_("Equity in an all-in before the flop"),
    figure="{equity:percent}",
    rows=[
        (_("A pair against two overcards"), {"hand": "QcQs", "versus": "AhKd"}),
        (_("Two live cards against two higher ones"), {"hand": "9c8s", "versus": "AhKd"}),
        (_("A worse kicker"), {"hand": "AcQs", "versus": "AhKd"}),
        (_("A lower pair"), {"hand": "JcJs", "versus": "KhKd"}),
        (_("Ace-king against aces"), {"hand": "AcKs", "versus": "AhAd"}),
    ],
    drills=[
        Drill(
            _("You are all in before the flop with {hand:cards} against {versus:cards}. What is your equity?"),
            "equity",
            BY_FEEL,
            every(
                hand=("AcJs", "KcQs", "As5s", "8c7c", "9c9s", "KsTs"), versus=("AhKd", "AdQh", "QhQd", "KhJd", "6h6d")
            ),
        ),
    ],
)

SUITEDNESS = Lesson(
    facts={"hand": "K7", "versus": "22+,A2+,KT+,QT+,JT"},
    hand=_(
        "You are in the big blind with {hand}, and a short stack pushes {versus}. Offsuit you have "
        "{offsuit:percent} against that range, and suited {suited:percent}. The suit adds {gain:points} "
        "points. That turns a fold into a call only if the price lies between those two figures."
    ),
    mistake=_(
        "Playing any two cards because they are suited. A few points don't make a bad hand good. And a "
        "low flush loses its biggest pots to a higher one."
    ),
    benchmarks=_("Offsuit and suited, against a random hand"),
    figure="{offsuit:percent} / {suited:percent}",
    rows=[("{hand}", {"hand": hand}) for hand in ("AK", "JT", "76", "72")],
    drills=[
        Drill(
            _("Against a random hand, {hand} offsuit has {offsuit:percent}. What does it have when suited?"),
            "suited",
            Chance(points=1.2),
            every(hand=("AK", "AT", "A5", "KQ", "K9", "QJ", "J8", "T9", "87", "65", "53", "72")),
            steps="",
            how=_(
                "A shared suit adds a few points, and more to a weak hand than to a strong one. Here it adds "
                "{gain:points}, which makes {suited:exact}."
            ),
        ),
    ],
)

_COMBOS_LEFT = _("Add up what the seen cards leave of each hand: {left:combos} = {combos}.")
HAND_READING = Lesson(
    facts={"range": "QQ+,AK", "seen": "AsQdAh7c2d", "own": "AsQd", "flop": "Ah7c2d"},
    hand=_(
        "You call a three-bet with {own:cards} against a range of {range}, which is {before} combos. The "
        "flop is {flop:cards}. With those five cards seen, {combos} combos are left. The likeliest hand "
        "is {hands.0.hand}, at {hands.0.share:percent}, and {hands.1.hand} is at {hands.1.share:percent}. "
        "You beat the kings and queens, but they will seldom bet three streets."
    ),
    mistake=_(
        "Putting the opponent on one hand, usually the one that you fear or the one that you beat. Keep "
        "the whole range in mind, and narrow it street by street. A hand that you crossed out before the "
        "flop can't come back on the river."
    ),
    benchmarks=_("The combos left of {range}"),
    figure="{combos}",
    rows=[(_("You hold {seen:cards}"), {"range": "QQ+,AK", "seen": seen}) for seen in ("7s6s", "As5s", "KsKd", "AsKd")],
    drills=[
        Drill(
            _("The opponent's range is {range}, and you see {seen:cards}. How many combos are left?"),
            "combos",
            COUNT,
            every(
                range=("KK+,AK", "QQ+,AK", "JJ+,AKs", "QQ+,AQ+"), seen=("AsJs", "KhQh", "AdKc", "QsQc", "AhTdKs8c3d")
            ),
            steps="",
            how=_COMBOS_LEFT,
        ),
        Drill(
            _(
                "The opponent's range is {range}, and you see {seen:cards}. What is the chance that they have "
                "{hands.0.hand}?"
            ),
            "hands.0.share",
            Chance(points=3),
            every(range=("KK+,AK", "QQ+,AK", "JJ+,AK"), seen=("AcQc", "KdJd", "JsJh", "AsKh")),
            how=_COMBOS_LEFT,
        ),
    ],
)

HAND_VS_RANGE = Lesson(
    facts={"hand": "JhJs", "range": "QQ+,AK"},
    other={"range": "TT+,AQ+"},
    hand=_(
        "You three-bet {hand:cards}, and the opponent moves all in. If that is only {range}, you have "
        "{equity:percent} against its {combos} combos: far behind the pairs, and a little ahead of "
        "ace-king. If they also push tens and ace-queen, you have {other.equity:percent}. Two more hands "
        "in the range can turn a fold into a call."
    ),
    mistake=_(
        "Averaging over hands rather than combos. “Behind three hands and ahead of one” sounds hopeless, "
        "but ace-king alone is nearly half of the range. Weigh each hand by how often it is dealt."
    ),
    benchmarks=_("Equity against {range}"),
    figure="{equity:percent}",
    rows=[("{hand:cards}", {"hand": hand, "range": "QQ+,AK"}) for hand in ("KhKs", "AsKs", "QhQs", "JhJs", "AsQs")],
    drills=[
        Drill(
            _("You hold {hand:cards}, and the opponent is all in before the flop with {range}. What is your equity?"),
            "equity",
            BY_FEEL,
            every(
                hand=("KhKs", "QhQs", "ThTs", "7c7d", "AsKd", "AhQh"), range=("KK+,AK", "QQ+,AK", "JJ+,AK", "TT+,AQ+")
            ),
            how=_("The opponent's combos, and your equity against them. {hands:products}."),
        ),
    ],
)

_FACE_UP = table(
    "hand versus board",
    "AhQh KsJd Kh8h3c2s",
    "9c8c AsKc Td7s2hKd",
    "JhTh AsAd 9h8h2c3d",
    "QcJd AhKd Ks9h4d2c",
    "AdKc JsJh 9s7h4d2c",
    "8h7h KsQs 9h6c2hKd",
)
OPEN_CARDS = Lesson(
    facts={"hand": "AhQh", "versus": "KsJd", "board": "Kh8h3c2s", "before": 60, "pot": 90, "call": 30},
    other={"versus": "8s8d"},
    hand=_(
        "You hold {hand:cards} on {board:cards}. The pot is {before}, and the opponent moves all in for "
        "{call}, showing {versus:cards} by accident. You win on {wins} rivers of {boards}, which is "
        "{equity:percent}, and the price is {required:percent}. The EV of the call is {ev:signed}. Had "
        "they shown {other.versus:cards}, it would be {other.ev:signed}."
    ),
    mistake=_(
        "Judging your call by the cards that were shown. Against a set this one loses money, but you "
        "didn't know that it was a set. A decision is good if it earns against the whole range."
    ),
    benchmarks=_("The equity of {hand:cards} on {board:cards}"),
    figure="{equity:percent}",
    rows=[
        (label, {"hand": "AhQh", "versus": versus, "board": "Kh8h3c2s", "pot": 90, "call": 30})
        for label, versus in [
            (_("Against a pair of jacks"), "JsJd"),
            (_("Against top pair"), "KsJd"),
            (_("Against two pair"), "Ks8d"),
            (_("Against a set"), "8s8d"),
        ]
    ],
    drills=[
        Drill(
            _("You hold {hand:cards} on {board:cards}, and the opponent shows {versus:cards}. What is your equity?"),
            "equity",
            BY_THE_RULE,
            every(_FACE_UP, pot=[90], call=[30]),
            steps="e",
        ),
        Drill(
            _(
                "You hold {hand:cards} on {board:cards}. The pot is {before}, and the opponent is all in for "
                "{call} with {versus:cards}. What is the EV of a call?"
            ),
            "ev",
            Amount(20, slack=2),
            every(_FACE_UP, CALLS),
            lambda result: abs(result.ev) > 4,
        ),
    ],
)
