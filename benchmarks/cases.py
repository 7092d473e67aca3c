"""The inputs that the request benchmark adds to every calculator's worked example."""

import random
from dataclasses import dataclass

from calculators.engine.holdem.deck import COMBOS, write_cards

ORDINARY, SIMULATION, WORST = 50, 150, 1000  # budgets in ms
SLOW_EXAMPLES = dict.fromkeys(("poker-math/push-fold", "poker-math/icm", "poker-math/variance"), SIMULATION)
R1 = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,ATo+,KJo+"
R2 = "55+,A8s+,KTs+,QTs+,JTs,AJo+,KQo"


@dataclass(frozen=True)
class Case:
    page: str
    name: str
    inputs: dict[str, str | list[str]]
    budget: int = ORDINARY
    refused: bool = False


def _export(seed: int) -> str:
    rng = random.Random(seed)
    return ",".join(
        f"{write_cards(combo)}:{rng.uniform(0.01, 1) * (1 - place / 1400):.4f}" for place, combo in enumerate(COMBOS)
    )


def _holdem() -> list[Case]:
    page = "holdem/equity"
    wide: list[str] = [f"{25 + 3 * seat}%:0.5,{8 + seat}%" for seat in range(10)]
    return [
        Case(page, "AsKs, QdJd, 7c7h, preflop", {"p": ["AsKs", "QdJd", "7c7h"]}),
        Case(page, "R1, R2 on QsJs2d", {"p": [R1, R2], "board": "QsJs2d"}),
        Case(page, "AsKs, five random", {"p": "AsKs", "opponents": "5"}, SIMULATION),
        Case(page, "R1, R2, preflop", {"p": [R1, R2]}),
        Case(page, "any two, any two on Qs7h2d", {"p": ["random", "random"], "board": "Qs7h2d"}),
        Case(page, "AsKs, two random on QsJs2d", {"p": "AsKs", "opponents": "2", "board": "QsJs2d"}),
        Case(page, "AsKs, three random on QsJs2d", {"p": "AsKs", "opponents": "3", "board": "QsJs2d"}),
        Case(page, "AsKs, R1, R2 on QsJs2d", {"p": ["AsKs", R1, R2], "board": "QsJs2d"}),
        Case(page, "R1, R2, R2 on a turn", {"p": [R1, R2, R2], "board": "QsJs2d3c"}),
        Case(page, "R1, R2, R2, preflop", {"p": [R1, R2, R2]}, SIMULATION),
        Case(page, "six ranges, preflop", {"p": [R1, R2, "20%", "25%", "30%", "40%"]}, SIMULATION),
        Case(page, "ten wide, overlapping, weighted ranges", {"p": wide}, WORST),
        Case(page, "the same on a river, with every street", {"p": wide, "board": "QsJs2d3c7h", "more": "1"}, WORST),
        Case(page, "ten exports of 1,326 weighted combos", {"p": [_export(seat) for seat in range(10)]}, WORST),
        Case(page, "nine tight ranges", {"p": ["TT+,AK"] * 9}, WORST),
        Case(page, "no legal deal", {"p": ["As2c,As3d", "As4h,As5h", *wide[:8]]}, refused=True),
        Case("holdem/range", "any two on a flop", {"range": "random", "board": "QsJs2d"}),
    ]


def _cards() -> list[Case]:
    return [
        Case("cards/draw", "the largest", {"deck": "20000", "wanted": "10000", "drawn": "10000", "hits": "9000"}, WORST)
    ]


def _course() -> list[Case]:
    field = {
        "stack": [str(round(1.1**player) + 100) for player in range(200)],
        "prize": [str(900 - place) for place in range(200)],
    }
    return [
        Case(
            "poker-math/icm", "200 players, all paid, with an all-in", {**field, "hero": "100", "villain": "150"}, WORST
        ),
        Case(
            "poker-math/push-fold", "50 bb with an ante and a hand", {"stack": "50", "ante": "2", "hand": "AsKs"}, WORST
        ),
        Case(
            "poker-math/variance", "a billion hands", {"winrate": "-1000", "sd": "10000", "hands": "1000000000"}, WORST
        ),
        Case("poker-math/hand-vs-range", "any two on a flop", {"hand": "AsKs", "range": "random", "board": "QsJs2d"}),
    ]


def special_cases() -> list[Case]:
    return _holdem() + _course() + _cards()
