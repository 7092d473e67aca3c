from django.utils.translation import gettext_lazy as _

from calculators.engine.poker.prices import BestPlay
from calculators.poker_math.lessons.lesson import Drill, Lesson, Trap
from calculators.poker_math.lessons.marking import (
    AMOUNT,
    BY_THE_RULE,
    CHANCE,
    COUNT,
    EV,
    UP,
    Amount,
    OneOf,
)
from calculators.poker_math.lessons.spots import CALLS, every, pot_sized, table

ACTIONS = {"fold": _("Fold"), "call": _("Call"), "raise": _("Raise")}

POT_ODDS = Lesson(
    facts={"before": 40, "pot": 60, "call": 20, "equity": "9/46", "own": "6h5h", "turn": "KhJh9c2s"},
    hand=_(
        "You hold {own:cards} on {turn:cards}. The pot is {before}, and the opponent bets {call}. Your "
        "pot odds are {required:odds}, so the call needs {required:percent}. The flush comes "
        "{equity:percent} of the time, which is not enough. That leaves implied odds: when you hit, you "
        "must win {extra:up} more on the river. If they will pay that much, call."
    ),
    mistake=_(
        "Leaving your own call out of the final pot. You pay {call} for a share of everything that will "
        "be there: the pot, the bet and the call itself. Dividing by {pot} alone asks for more than the "
        "true {required:percent}, and good calls go in the muck."
    ),
    benchmarks=_("The equity that a call needs"),
    figure="{required:percent}",
    rows=pot_sized(25, 50, 75, 100, 200, facing=True),
    drills=[
        Drill(
            _("The pot is {before}, and the opponent bets {call}. How much equity do you need to call?"),
            "required",
            CHANCE,
            CALLS,
            steps="q",
            trap=Trap(lambda value: value("call") / value("pot"), _("The final pot holds your own call too.")),
        ),
        Drill(
            _(
                "On the turn the pot is {before}, and the opponent bets {call}. Your draw comes in "
                "{equity:percent} of the time. How much more must you win on the river when it does?"
            ),
            "extra",
            AMOUNT,
            every(CALLS, equity=(10, 20)),
            lambda result: result.extra > 5,
            steps="X",
        ),
    ],
)

_RAISES = every(
    [{**spot, "raise_to": 3 * spot["call"]} for spot in CALLS if spot["call"] <= 30],
    equity=(10, 20, 30, 40),
    fold_chance=(10, 20, 30, 50),
)


def _has_a_clear_best(result: BestPlay) -> bool:
    *_worst, second, best = sorted([0, result.ev_call, result.ev_raise or 0])
    return best - second > 2


FOLD_CALL_RAISE = Lesson(
    facts={
        "before": 20,
        "pot": 30,
        "call": 10,
        "equity": 30,
        "raise_to": 40,
        "fold_chance": 40,
        "own": "9s8s",
        "flop": "Ts7d2c",
    },
    other={"fold_chance": 0},
    hand=_(
        "You hold {own:cards} on {flop:cards}, with about {equity:percent} equity. The pot is {before}, "
        "the opponent bets {call}, and you have {raise_to} left. If a call takes you to showdown, its EV "
        "is {ev_call:signed}. An all-in adds fold equity: if they fold {fold_chance:percent} of the time, "
        "its EV is {ev_raise:signed}. The semi-bluff is best."
    ),
    mistake=_(
        "Raising a draw against someone who never folds. With no fold equity the same all-in has an EV of "
        "{other.ev_raise:signed}: you only put in more money with the worse hand. Against such a player, "
        "call."
    ),
    benchmarks=_("The EV of this hand's all-in"),
    figure="{ev_raise:signed}",
    rows=[
        (_("Folds: {fold_chance:percent}"), {"pot": 30, "call": 10, "equity": 30, "raise_to": 40, "fold_chance": folds})
        for folds in (0, 25, 50, 75)
    ],
    drills=[
        Drill(
            _(
                "The pot is {before}, and the opponent bets {call}. You have {equity:percent} equity. To a raise "
                "to {raise_to} they fold {fold_chance:percent} of the time. There is no later betting. What is "
                "the EV of the raise?"
            ),
            "ev_raise",
            EV,
            _RAISES,
            lambda result: abs(result.ev_raise) > 2,
            steps="EV_r",
        ),
        Drill(
            _(
                "The pot is {before}, and the opponent bets {call}. You have {equity:percent} equity. To a raise "
                "to {raise_to} they fold {fold_chance:percent} of the time. There is no later betting. What is "
                "the best play?"
            ),
            "best",
            OneOf(ACTIONS),
            _RAISES,
            _has_a_clear_best,
        ),
    ],
)

OUTS = Lesson(
    facts={"hand": "9c8c", "board": "Th7h2d", "versus": "AhKh"},
    other={"hand": "", "board": "", "versus": "", "outs": 8, "dirty": 2},
    hand=_(
        "You hold {hand:cards} on {board:cards}: an open-ended draw, with {other.outs} outs to a "
        "straight. But there are two hearts on the board, and {other.dirty} of your outs bring a third. "
        "If the opponent has a pair with a flush draw, those are dirty, which leaves {other.clean}, or "
        "{other.next_card:percent} on the turn. If they have no pair, as with {versus:cards}, a pair of your "
        "own puts you ahead too, and the clean outs number {clean}."
    ),
    mistake=_(
        "Counting every card that improves your hand. An out is only worth anything if it wins. A dirty "
        "out is worse than a blank: you make your hand, and pay off a better one."
    ),
    benchmarks=_("Outs, and the chance of one on the turn"),
    figure="{clean} — {next_card:percent}",
    rows=[
        (_("Gutshot"), {"outs": 4}),
        (_("Two overcards"), {"outs": 6}),
        (_("Open-ended straight draw"), {"outs": 8}),
        (_("A flush draw"), {"outs": 9}),
        (_("A flush draw with an open-ended draw"), {"outs": 15}),
    ],
    drills=[
        Drill(
            _(
                "You hold {hand:cards} on {board:cards}, and the opponent shows {versus:cards}. How many river "
                "cards win you the whole pot?"
            ),
            "clean",
            COUNT,
            table(
                "hand board versus",
                "AhQh Kh8h3c2s KsJd",
                "9c8c Td7s2hKd AsKc",
                "JhTh 9h8h2c3d AsAd",
                "6s5s Ks9s4d2h KdKc",
                "QcJd Ks9h4d2c AhKd",
                "AdKc 9s7h4d2c JsJh",
                "8h7h 9h6c2hKd KsQs",
                "Td9d Tc6s3h2d AsTh",
            ),
            steps="",
            how=_("The cards that win for you: {found.rivals.clean:cards}. That makes {clean}."),
        ),
        Drill(
            _(
                "On the flop you count {outs} outs, {dirty} of them dirty. What is the chance of a "
                "clean one on the turn?"
            ),
            "next_card",
            BY_THE_RULE,
            every(outs=(8, 9, 10, 12, 15), dirty=(1, 2, 3)),
            steps="p_1",
            how=_("{outs} − {dirty} leaves {clean:clean out|clean outs}. The rule of two gives {rule_of_2:percent}."),
        ),
    ],
)

DRAWS = Lesson(
    facts={"outs": 9, "own": "KdQd", "flop": "Ad8d3s"},
    hand=_(
        "You hold {own:cards} on {flop:cards}, and the opponent moves all in. You have {outs} outs and "
        "will see both cards, so multiply by four: {rule_of_4:percent}. The exact chance is "
        "{by_river:percent}. If all those outs are clean, you can call an all-in up to the size of the pot. "
        "Against a set they aren't: a full house beats your flush."
    ),
    mistake=_(
        "Multiplying by four when nobody is all in. A call on the flop buys one card, which hits "
        "{turn:percent} of the time and not {by_river:percent}. For the river you will probably have to "
        "pay again."
    ),
    benchmarks=_("On the turn, and by the river"),
    figure="{turn:percent} / {by_river:percent}",
    rows=[(_("Outs: {outs}"), {"outs": outs}) for outs in (4, 8, 9, 12, 15)],
    drills=[
        Drill(
            _(
                "You are all in on the flop with {outs:clean out|clean outs}. What is the chance of hitting by the "
                "river?"
            ),
            "by_river",
            BY_THE_RULE,
            every(outs=(2, 3, 4, 5, 6, 8, 9, 10, 12, 15)),
            steps="p",
            how=_("The rule of four gives {rule_of_4:percent}."),
            trap=Trap(
                lambda value: value("rule_of_4"),
                _("With so many outs the rule of four is too high. Take off a point for each out above eight."),
            ),
        ),
        Drill(
            _("On the turn you have {outs:clean out|clean outs}. What is the chance of hitting on the river?"),
            "river",
            BY_THE_RULE,
            every(outs=(2, 4, 5, 6, 8, 9, 11, 12, 15)),
            steps="p_r",
            how=_("The rule of two gives {rule_of_2:percent}."),
        ),
    ],
)

_TURNS = every(pot=(20, 30, 40, 60, 80, 100), outs=(4, 8, 9, 12, 15))
PROTECTION = Lesson(
    facts={"pot": 40, "outs": 9, "own": "AsKc", "turn": "Kh9h4c2s"},
    hand=_(
        "You hold {own:cards} on {turn:cards}, with {pot} in the pot, and put the opponent on a flush "
        "draw. It comes in {hit:percent} of the time, so a check gives away {free_card} on average. Any "
        "bet above {bet:up} leaves them without the pot odds to call. Bet about two thirds of the pot, to "
        "take away their implied odds too."
    ),
    mistake=_(
        "Betting so much that the draw is sure to fold. You win the pot either way most of the time, and "
        "a call at the wrong price adds to it. A huge bet drives out the hands that you beat, and is "
        "called by those that beat you."
    ),
    benchmarks=_("The break-even bet, in percent of the pot"),
    figure="{bet:whole}",
    rows=[(_("Outs: {outs}"), {"pot": 100, "outs": outs}) for outs in (4, 8, 9, 12, 15)],
    drills=[
        Drill(
            _(
                "On the turn the pot is {pot}. The opponent has {outs:out|outs}. At what bet does their call "
                "break even, with no implied odds?"
            ),
            "bet",
            Amount(15, slack=0.5, shown=UP),
            _TURNS,
            steps="B",
        ),
        Drill(
            _(
                "On the turn the pot is {pot}. The opponent has {outs:out|outs}. How much does a free card give away "
                "on average?"
            ),
            "free_card",
            AMOUNT,
            _TURNS,
            steps="L",
        ),
    ],
)

SET_MINING = Lesson(
    facts={"call": 3, "others": 4.5, "stack": 97, "own": "4c4d"},
    other={"call": 9, "others": 16.5, "stack": 28},
    hand=_(
        "You hold {own:cards} on the button, and a tight player opens to {call} bb. The odds against a "
        "set are {exact_odds} to one, and the pot holds only {others} bb. So with each set you must win "
        "{after_flop:up} bb more after the flop. With {stack} bb behind and a strong range against you, "
        "the implied odds are there: call."
    ),
    mistake=_(
        "Calling a three-bet for a set with a short stack. If the call is {other.call} bb into "
        "{other.others}, each set must win {other.after_flop:up} bb more. With {other.stack} bb behind, "
        "even the whole stack every time would not do."
    ),
    benchmarks=_("To win after the flop with each set, in big blinds"),
    figure="{after_flop:up}",
    rows=[
        (_("A call of {call} bb, with the blinds folding"), {"call": call, "others": call + 1.5})
        for call in (2, 2.5, 3, 4)
    ],
    drills=[
        Drill(
            _(
                "You have a small pair. The call is {call} bb, and the pot holds {others} bb. How much must each "
                "set win after the flop, in big blinds?"
            ),
            "after_flop",
            Amount(shown=UP),
            [
                {"call": call, "others": players * call + 1.5}
                for call in (2, 2.5, 3, 3.5, 4, 5, 6)
                for players in (1, 2, 3)
            ],
            steps="X",
        ),
    ],
)
