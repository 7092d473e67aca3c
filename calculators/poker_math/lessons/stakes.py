from functools import partial

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker.bankroll import BUY_IN
from calculators.poker_math.lessons.lesson import Drill, Lesson
from calculators.poker_math.lessons.marking import (
    AMOUNT,
    BY_FEEL,
    CHANCE,
    UP,
    Amount,
    Chance,
)
from calculators.poker_math.lessons.spots import every
from calculators.web.text.formats import number

PUSH_FOLD = Lesson(
    facts={"stack": 10, "hand": "Kc4d"},
    other={"hand": "", "fold_chance": 80, "equity": 28},
    hand=_(
        "You are in the small blind with {hand:cards} and {stack} bb, heads-up. By Nash you push "
        "{nash.push:percent} of hands, and are called by {nash.call:percent}. This hand gets a fold "
        "{fold_chance:percent} of the time, and has {equity:percent} when called. Thanks to that fold "
        "equity, the push is {ev} bb better than a fold."
    ),
    mistake=_(
        "Waiting for a good hand while the blinds eat the stack. Many opponents call far less than Nash "
        "does. If they fold {other.fold_chance:percent} of the time, even a hand with "
        "{other.equity:percent} when called gains {other.ev} bb by pushing."
    ),
    benchmarks=_("The hands that push and that call, heads-up with no ante"),
    figure="{nash.push:ratio} / {nash.call:ratio}",
    rows=[(_("A stack of {stack} bb"), {"stack": stack}) for stack in (5, 10, 15, 20)],
    drills=[
        Drill(
            _(
                "Heads-up with no ante, the small blind pushes {stack} bb. How much equity does the big blind "
                "need to call?"
            ),
            "nash.call_price",
            Chance(points=1.5),
            every(stack=(3, 4, 5, 6, 8, 10, 12, 15)),
            steps="q",
        ),
        Drill(
            _(
                "You push {stack} bb from the small blind, with no ante. The opponent folds {fold_chance:percent} "
                "of the time, and when called you have {equity:percent}. By how many big blinds is that better "
                "than a fold? If it is worse, use a minus."
            ),
            "ev",
            Amount(slack=0.1),
            every(stack=(6, 8, 10, 15), fold_chance=(40, 50, 60, 80), equity=(30, 35, 40)),
            lambda result: abs(result.ev) > 0.2,
            steps="EV_p",
        ),
    ],
)

_PRIZES = [50, 30, 20]
_BUBBLES = every(
    stack=[
        [3000, 4000, 2000, 1000],
        [2000, 5000, 2000, 1000],
        [5000, 2000, 2000, 1000],
        [1000, 4000, 3000, 2000],
        [2500, 2500, 2500, 2500],
        [3000, 6000, 500, 500],
        [4000, 1000, 3000, 2000],
    ],
    prize=[_PRIZES, [65, 35]],
)
ICM = Lesson(
    facts={"stack": [3000, 4000, 2000, 1000], "prize": _PRIZES, "hero": 1, "villain": 2},
    hand=_(
        "It is the bubble of a sit-and-go, with prizes of {prize}. You have {stack.0} chips, and the "
        "others {stack.1}, {stack.2} and {stack.3}. By ICM your stack is worth {all_in.now}. The chip "
        "leader pushes. A win takes you to {all_in.if_won}, and a loss to nothing: you risk {all_in.loss} "
        "to gain {all_in.gain}. The call needs {required:percent}, so even ace-king is a fold."
    ),
    mistake=_(
        "Calling on the bubble by pot odds, as in a cash game. In chips a coin flip costs nothing, but in "
        "money it hands your equity to those who folded. It works the other way too: with the big stack, "
        "push widely at the medium ones."
    ),
    benchmarks=_("The equity needed for an all-in between equal stacks"),
    figure="{required:percent}",
    rows=[
        (
            _("Players: {players}; prizes: {prize}"),
            {"players": players, "stack": [1000] * players, "prize": prizes, "hero": 1, "villain": 2},
        )
        for players, prizes in [(3, [100]), (9, _PRIZES), (4, _PRIZES), (3, _PRIZES), (4, [30, 30, 30])]
    ],
    drills=[
        Drill(
            _(
                "You have {stack.0} chips, and the others {stack.1}, {stack.2} and {stack.3}. The prizes are "
                "{prize}. What is your stack worth by ICM?"
            ),
            "equities.0",
            AMOUNT,
            every(_BUBBLES, hero=[1]),
            steps="M",
            how=_(
                "You come first with your share of the chips, {chip_shares.0:percent}. For each lower place, take "
                "away every possible winner in turn, and work out your share of what is left."
            ),
        ),
        Drill(
            _(
                "By ICM your stack is worth {all_in.now:fine}. If you win an all-in it will be worth "
                "{all_in.if_won:fine}, and if you lose, {all_in.if_lost:fine}. How much equity does the call need?"
            ),
            "required",
            Chance(points=3),
            every(_BUBBLES, hero=[1], villain=[2]),
            steps="q",
            how=_("You risk {all_in.loss:fine} to gain {all_in.gain:fine}."),
        ),
    ],
)

_SAMPLES = every(winrate=(2, 3, 5, 8), sd=(80, 100), hands=(10_000, 40_000, 90_000, 250_000))
VARIANCE = Lesson(
    facts={"winrate": 4, "sd": 90, "hands": 30_000},
    other={"hands": 300_000},
    hand=_(
        "You win {winrate} bb per hundred hands, with a standard deviation of {sd}, and play {hands} "
        "hands in a month. You expect {mean:whole} bb. But nineteen months in twenty land anywhere from "
        "{low:whole} to {high:whole} bb, and {loss_chance:percent} of them end at a loss. A downswing as "
        "long as a month says almost nothing about your play."
    ),
    mistake=_(
        "Trusting a win rate from a short sample. Over {hands} hands it is known to within "
        "{winrate_margin} bb per hundred either way. Even over {other.hands} the margin is "
        "{other.winrate_margin}."
    ),
    benchmarks=_("The chance of a loss, at a win rate of {winrate} and a deviation of {sd}"),
    figure="{loss_chance:percent}",
    rows=[
        (_("Hands played: {hands}"), {"winrate": 4, "sd": 90, "hands": hands})
        for hands in (10_000, 50_000, 100_000, 500_000)
    ],
    drills=[
        Drill(
            _("You win {winrate} bb per hundred hands. How many big blinds do you expect over {hands} hands?"),
            "mean",
            Amount(5, buy_in=BUY_IN),
            _SAMPLES,
            steps="M",
        ),
        Drill(
            _(
                "Your standard deviation is {sd} bb per hundred hands. Over {hands} hands, within how many big "
                "blinds of the expectation do nineteen results in twenty fall?"
            ),
            "spread",
            Amount(buy_in=BUY_IN, shown=partial(number, places=0)),
            _SAMPLES,
            steps=r"\Delta",
        ),
        Drill(
            _(
                "You win {winrate} bb per hundred hands, with a standard deviation of {sd}. What is the chance of "
                "a loss over {hands} hands?"
            ),
            "loss_chance",
            BY_FEEL,
            _SAMPLES,
            lambda result: result.loss_chance > 0.1,
            needs_calculator=True,
        ),
    ],
)

RISK_OF_RUIN = Lesson(
    facts={"winrate": 4, "sd": 90, "bankroll": 2000, "target": 5},
    other={"winrate": 2},
    hand=_(
        "You move up with a bankroll of {bankroll} bb, a win rate of {winrate} and a standard deviation "
        "of {sd}. If you never move down, some downswing takes it all {risk:percent} of the time. To "
        "bring the risk of ruin to {target:percent}, you need {bankroll_needed:whole_up} bb."
    ),
    mistake=_(
        "Putting in the win rate from your old stake. If against stronger players it is {other.winrate} "
        "rather than {winrate}, the same bankroll has a risk of {other.risk:percent}, and you need "
        "{other.bankroll_needed:whole_up} bb."
    ),
    benchmarks=_("The big blinds needed for a risk of {target:percent}, at a deviation of {sd}"),
    figure="{bankroll_needed:whole_up}",
    rows=[
        (_("A win rate of {winrate}"), {"winrate": rate, "sd": 90, "bankroll": 2000, "target": 5})
        for rate in (1, 2, 4, 8)
    ],
    drills=[
        Drill(
            _(
                "You win {winrate} bb per hundred hands, with a standard deviation of {sd}. How many big blinds "
                "keep the risk of ruin at {target:percent}?"
            ),
            "bankroll_needed",
            Amount(15, buy_in=BUY_IN, shown=partial(UP, places=0)),
            every(winrate=(2, 3, 5, 10), sd=(80, 100, 120), bankroll=[2000], target=(1, 5)),
            steps="B_r",
            needs_calculator=True,
        ),
        Drill(
            _(
                "You win {winrate} bb per hundred hands, with a standard deviation of {sd}, and have {bankroll} "
                "bb. What is your risk of ruin?"
            ),
            "risk",
            BY_FEEL,
            every(winrate=(2.5, 5), sd=[100], bankroll=(1000, 2000, 3000)),
            steps="R",
            needs_calculator=True,
        ),
    ],
)

KELLY = Lesson(
    facts={"odds": 1, "chance": 55},
    hand=_(
        "A weaker player offers you heads-up matches for any stake, and you win {chance:percent} of them. "
        "Your edge is {edge:percent} of each stake, and by Kelly you put up {fraction:percent} of your "
        "bankroll each time. It then grows by {growth:percent} a match. Half that stake keeps a growth of "
        "{half_growth:percent}, with far smaller swings."
    ),
    mistake=_(
        "Thinking that with an edge, the more you stake the better. The average win does grow, but it "
        "comes from a few very lucky runs. At twice Kelly the typical bankroll no longer grows at all."
    ),
    benchmarks=_("The Kelly stake at even money"),
    figure="{fraction:percent}",
    rows=[(_("You win {chance:percent}"), {"odds": 1, "chance": chance}) for chance in (51, 53, 55, 60)],
    drills=[
        Drill(
            _(
                "A bet pays {odds} to one, and you win it {chance:percent} of the time. What share of your "
                "bankroll does Kelly stake?"
            ),
            "fraction",
            CHANCE,
            every(odds=(1, 1.5, 2, 3, 4), chance=(25, 30, 35, 40, 45, 52, 55, 58)),
            lambda result: 0.02 < result.fraction < 0.21,
            steps="f",
        ),
    ],
)

_ROLLS = [
    {"bankroll": round(100 * blind * buy_ins), "big_blind": blind}
    for blind in (0.1, 0.25, 0.5, 1, 2)
    for buy_ins in (18, 24, 36, 60)
]
BANKROLL = Lesson(
    facts={"bankroll": 1200, "big_blind": 0.5, "rule": 30},
    other={"big_blind": 0.25},
    hand=_(
        "After a downswing you have {bankroll} left, and play with a big blind of {big_blind:fine}. That "
        "is {buy_ins} buy-ins, and your rule is to keep {rule}. You passed the threshold at "
        "{move_down_below}, so move down. With a big blind of {other.big_blind:fine} you have "
        "{other.buy_ins} buy-ins, and room to win it back calmly."
    ),
    mistake=_(
        "Moving up to win it back. Higher stakes halve your buy-ins just when you have fewest, against "
        "better players and on tilt. Set the threshold beforehand, and keep to it."
    ),
    benchmarks=_("The bankroll for {rule} buy-ins"),
    figure="{move_down_below}",
    rows=[
        ("NL{stake}", {"stake": stake, "bankroll": 1200, "big_blind": stake / 100, "rule": 30})
        for stake in (10, 25, 50, 100)
    ],
    drills=[
        Drill(
            _(
                "Your bankroll is {bankroll}, and the big blind is {big_blind:fine}. How many buy-ins of a "
                "hundred blinds is that?"
            ),
            "buy_ins",
            Amount(5, buy_in=1),
            every(_ROLLS, rule=[30]),
            steps="n",
        ),
        Drill(
            _(
                "The big blind is {big_blind:fine}, and you keep {rule} buy-ins of a hundred blinds. Below what "
                "bankroll do you move down?"
            ),
            "move_down_below",
            Amount(5),
            every(_ROLLS[2::4], rule=(20, 25, 30, 40, 50)),
            steps="T",
        ),
    ],
)
