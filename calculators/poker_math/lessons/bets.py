from django.utils.translation import gettext_lazy as _

from calculators.poker_math.lessons.lesson import Drill, Lesson, Trap
from calculators.poker_math.lessons.marking import (
    CHANCE,
    EV,
    Amount,
    PotShare,
)
from calculators.poker_math.lessons.spots import BETS, CALLS, every, pot_sized

CALL_EV = Lesson(
    facts={"before": 60, "pot": 100, "call": 40, "equity": 35, "own": "KsQd"},
    other={"equity": 20},
    hand=_(
        "On the river you hold {own:cards} for top pair, which is only a bluff-catcher. The pot is "
        "{before}, and the opponent bets {call}. You reckon that {equity:percent} of such bets are "
        "bluffs. Then on average the wins bring {won:signed} and the losses {lost:signed}, for an EV of "
        "{ev:signed}. You will lose most of these calls, and should still make them."
    ),
    mistake=_(
        "Calling because you have already put in so much. Those chips belong to the pot, whoever put them "
        "there. If only {other.equity:percent} of the bets are bluffs, the EV is {other.ev:signed}, "
        "however much of the pot was yours."
    ),
    benchmarks=_("The EV of calling half the pot, in percent of the pot"),
    figure="{ev:signed}",
    rows=[(_("Equity {equity:percent}"), {"pot": 150, "call": 50, "equity": equity}) for equity in (15, 25, 35, 50)],
    drills=[
        Drill(
            _(
                "On the river the pot is {before}, and the opponent bets {call}. You win {equity:percent} of the "
                "time. What is the EV of a call?"
            ),
            "ev",
            EV,
            every(CALLS, equity=(10, 20, 25, 30, 40, 50)),
            lambda result: abs(result.ev) > 1,
        ),
    ],
)

VALUE_AND_BLUFF = Lesson(
    facts={"pot": 30, "bet": 20, "fold_chance": 35, "equity": 18, "own": "QsJs", "turn": "Ts9d4c2h"},
    other={"equity": 0},
    hand=_(
        "You hold {own:cards} on {turn:cards}, and think of betting {bet} into {pot}. A pure bluff needs "
        "{break_even:percent} folds. You expect only {fold_chance:percent}, so with no outs the EV would "
        "be {other.ev_bet:signed}. But when called you still win {equity:percent} of the time. Fold "
        "equity and the draw together give {ev_bet:signed}, against {ev_check:signed} for a check."
    ),
    mistake=_(
        "Comparing a bet with zero. A check earns something too, here {ev_check:signed}, and the bet must "
        "beat that. A medium hand often gains nothing by betting: worse hands fold, and better ones "
        "call."
    ),
    benchmarks=_("The folds that a pure bluff needs"),
    figure="{break_even:percent}",
    rows=pot_sized(25, 50, 75, 100, 200, fold_chance=50, equity=0),
    drills=[
        Drill(
            _("On the river you bluff {bet} into {pot}. How often must the opponent fold for the bluff to pay?"),
            "break_even",
            CHANCE,
            every(BETS, fold_chance=[50], equity=[0]),
            steps="f_0",
        ),
        Drill(
            _(
                "You bet {bet} into {pot}, all in. The opponent folds {fold_chance:percent} of the time, and when "
                "called you have {equity:percent}. What is the EV of the bet?"
            ),
            "ev_bet",
            EV,
            every(BETS, fold_chance=(20, 40, 50), equity=(10, 20, 30)),
            lambda result: abs(result.ev_bet) > 1,
            steps="EV_b",
        ),
    ],
)

BET_SIZE = Lesson(
    facts={"pot": 18, "bet": 6, "flop": "Kd7c2s"},
    other={"bet": 18},
    hand=_(
        "You three-bet, and the flop is a dry {flop:cards} with {pot} in the pot. A continuation bet of "
        "{bet} needs only {bluff_break_even:percent} folds. It offers the opponent pot odds of "
        "{caller_price:odds}, but they have few draws to take that price with. By MDF they must go on "
        "with {defence:percent} of their range, which is hard on such a board."
    ),
    mistake=_(
        "Thinking that three times the bet is three times the pressure. A bet of {other.bet} raises the "
        "caller's price from {caller_price:percent} to only {other.caller_price:percent}, while your "
        "bluff now needs {other.bluff_break_even:percent} folds."
    ),
    benchmarks=_("The caller's price, and the folds that a bluff needs"),
    figure="{caller_price:percent} / {bluff_break_even:percent}",
    rows=pot_sized(25, 50, 75, 100, 200),
    drills=[
        Drill(
            _("You bet {bet} into {pot}. How much equity does the opponent need to call?"),
            "caller_price",
            CHANCE,
            BETS,
            steps="q",
        ),
        Drill(
            _("On the river you bluff {bet} into {pot}. How often must the opponent fold for the bluff to pay?"),
            "bluff_break_even",
            CHANCE,
            BETS,
            steps="f_0",
        ),
    ],
)

HALF_STREET = Lesson(
    facts={"pot": 60, "bet": 45, "value_combos": 21},
    hand=_(
        "On the river you bet {bet} into {pot}, with {value_combos} combos for value. To leave a "
        "bluff-catcher indifferent, add {bluff_combos} combos of bluffs: {bluff_share:percent} of your "
        "bets. The opponent's answer is MDF, the minimum defence frequency: they call with "
        "{defence:percent} of the hands that beat a bluff. That is GTO play for this river."
    ),
    mistake=_(
        "Mixing up two shares. The opponent may fold {alpha:percent} of the time, and that is also your "
        "bluffs for each value bet. But among all your bets, bluffs are only {bluff_share:percent}. Bluff "
        "at the first figure, and any bluff-catcher calls you at a profit."
    ),
    benchmarks=_("Bluffs among the bets, and MDF"),
    figure="{bluff_share:percent} / {defence:percent}",
    rows=pot_sized(25, 50, 75, 100, 200),
    drills=[
        Drill(
            _("On the river the opponent bets {bet} into {pot}. What is your MDF?"),
            "defence",
            CHANCE,
            BETS,
            steps=r"\alpha d",
        ),
        Drill(
            _("On the river you bet {bet} into {pot}. What share of your bets should be bluffs?"),
            "bluff_share",
            CHANCE,
            BETS,
            steps=r"\alpha b",
            trap=Trap(
                lambda value: value("alpha"),
                _("That is the bluffs for each value bet. Their share of all the bets is smaller."),
            ),
        ),
        Drill(
            _(
                "On the river you bet {bet} into {pot}, with {value_combos} combos for value. How many combos of "
                "bluffs can you add?"
            ),
            "bluff_combos",
            Amount(slack=0.5),
            every(BETS, value_combos=(12, 18, 24, 30)),
            steps="",
            how=_(
                "Each value combo allows {bet} / ({pot} + {bet}) of a bluff. For {value_combos} combos that is "
                "{bluff_combos:fine}."
            ),
        ),
    ],
)

EQUILIBRIUM = Lesson(
    facts={"pot": 80, "bet": 80, "call_rate": 35, "bluff_rate": 15},
    hand=_(
        "Your draw has missed, and the pot is {pot}. Against a bet of {bet}, GTO calls "
        "{call_share:percent} of the time, and a bluff earns nothing. But this opponent calls only "
        "{call_rate:percent} of the time. Each bluff now has an EV of {bluffing.ev:signed}, so exploit "
        "them: bet every missed draw."
    ),
    mistake=_(
        "Defending by MDF against someone who hardly bluffs. The equilibrium expects "
        "{bluff_share:percent} bluffs. If there are only {bluff_rate:percent}, each call with a "
        "bluff-catcher has an EV of {calling.ev:signed}. Fold them all."
    ),
    benchmarks=_("Bluff always if the opponent calls less often than this"),
    figure="{call_share:percent}",
    rows=pot_sized(25, 50, 75, 100, 200),
    drills=[
        Drill(
            _(
                "You bluff {bet} into {pot} on the river. The opponent calls {call_rate:percent} of the time. "
                "What is the EV of the bluff?"
            ),
            "bluffing.ev",
            EV,
            every(BETS, call_rate=(30, 40, 50, 70, 80)),
            lambda result: abs(result.bluffing.ev) > 1,
            steps="EV_b",
        ),
        Drill(
            _(
                "The opponent bets {bet} into {pot} on the river, and {bluff_rate:percent} of such bets are "
                "bluffs. What is the EV of a call with a bluff-catcher?"
            ),
            "calling.ev",
            EV,
            every(BETS, bluff_rate=(10, 20, 40, 50)),
            lambda result: abs(result.calling.ev) > 1,
            steps="EV_c",
        ),
    ],
)

_TOY_POTS = every(pot=(1.5, 2, 2.5, 3, 4, 5))
_POT_IN_BETS = _("A pot of {pot:bet|bets}")
AKQ = Lesson(
    facts={"pot": 2},
    hand=_(
        "The pot is {pot} bets, and you are dealt the queen. It can't win a showdown, yet you bet it "
        "{bluff:percent} of the time: otherwise your aces would never be paid. With the king the opponent "
        "holds a bluff-catcher, and calls {call:percent} of the time. Neither can do better by changing. "
        "This is a Nash equilibrium, or GTO, in miniature."
    ),
    mistake=_(
        "Calling with the king as often as MDF says. The ace always calls, and does half of the defending "
        "by itself. The king only makes up the rest, which is {call:percent} of the time."
    ),
    benchmarks=_("Bluffs with the queen, and calls with the king"),
    figure="{bluff:percent} / {call:percent}",
    rows=[(_POT_IN_BETS, {"pot": pot}) for pot in (1.5, 2, 3, 4)],
    drills=[
        Drill(
            _("In the ace-king-queen game the pot is {pot:bet|bets}. How often should you bluff with the queen?"),
            "bluff",
            CHANCE,
            _TOY_POTS,
            steps="b",
        ),
        Drill(
            _("In the ace-king-queen game the pot is {pot:bet|bets}. How often should you call with the king?"),
            "call",
            CHANCE,
            _TOY_POTS,
            steps="c",
        ),
    ],
)

ZERO_ONE = Lesson(
    facts={"pot": 1},
    hand=_(
        "It is the river, the ranges are equal, and you may bet the pot. Line your hands up from best to "
        "worst. The top {value_bet:percent} bet for value, and the bottom {bluff:percent} bluff. The "
        "{check:percent} between them check. Your betting range is polarised, and the opponent calls with "
        "their top {call:percent}."
    ),
    mistake=_(
        "Bluffing with a medium hand, and giving up with the worst. A medium hand sometimes wins a "
        "showdown, and a bet throws that away. The worst hands have nothing to lose, so the bluffs come "
        "from them."
    ),
    benchmarks=_("The hands that bet for value, and those that bluff"),
    figure="{value_bet:percent} / {bluff:percent}",
    rows=[(_POT_IN_BETS, {"pot": pot}) for pot in (0.5, 1, 2, 3)],
    drills=[
        Drill(
            _(
                "The ranges are equal, and the opponent calls a bet with their top {call:exact}. What share of "
                "your hands can bet for value?"
            ),
            "value_bet",
            CHANCE,
            _TOY_POTS,
            steps="v",
        ),
        Drill(
            _(
                "The pot is {pot:bet|bets}, and you bet your top {value_bet:exact} for value. What share of "
                "your hands should bluff?"
            ),
            "bluff",
            CHANCE,
            _TOY_POTS,
            steps=r"\alpha b",
        ),
    ],
)

STREETS = Lesson(
    facts={"pot": 20, "stack": 90, "streets": 3},
    other={"pot": 6, "stack": 97},
    hand=_(
        "You flop a set in a three-bet pot of {pot} bb, with {stack} bb behind, and want it all in by the "
        "river. Bet {fraction:ratio} of the pot each time: {bets.0.bet} on the flop, {bets.1.bet} on the "
        "turn and {bets.2.bet} on the river. No bet looks frightening, and the last one is exactly all "
        "in."
    ),
    mistake=_(
        "Using the same sizes whatever the SPR. In a single-raised pot of {other.pot} bb with "
        "{other.stack} behind, it takes {other.fraction:ratio} of the pot on every street. Start with a "
        "small bet or a check, and the stacks can't go in without a raise."
    ),
    benchmarks=_("The bet that is all in after three streets"),
    figure="{fraction:ratio}",
    rows=[("SPR {stack}", {"pot": 1, "stack": stack, "streets": 3}) for stack in (2, 3.5, 6, 13)],
    drills=[
        Drill(
            _(
                "On the turn the pot is {pot} and the effective stack {stack}. What share of the pot, bet on the "
                "turn and the river, is exactly all in?"
            ),
            "fraction",
            PotShare(),
            every(pot=(20, 30, 40), stack=(45, 60, 80), streets=[2]),
        ),
        Drill(
            _(
                "On the flop the pot is {pot} and the effective stack {stack}. What share of the pot, bet on all "
                "three streets, is exactly all in?"
            ),
            "fraction",
            PotShare(),
            every(pot=(10, 15, 20), stack=(35, 70, 90, 130), streets=[3]),
        ),
    ],
)
