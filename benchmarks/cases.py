"""The inputs that the request benchmark adds to every calculator's worked example."""

import random
from dataclasses import dataclass

from calculators.engine.holdem.combos import COMBOS
from calculators.engine.playing_cards.deck import write_cards

Inputs = dict[str, str | list[str]]
ORDINARY, SIMULATION, WORST = 50, 150, 1000  # budgets in ms
SLOW_EXAMPLES = dict.fromkeys(("poker-math/push-fold", "poker-math/icm", "poker-math/variance"), SIMULATION)
R1 = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,ATo+,KJo+"
R2 = "55+,A8s+,KTs+,QTs+,JTs,AJo+,KQo"


@dataclass(frozen=True)
class Case:
    page: str
    name: str
    inputs: Inputs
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
        Case(page, "AsKs, five random, a dead card", {"p": "AsKs", "opponents": "5", "dead": "2c"}, SIMULATION),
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


def _combo(name: str, groups: int, ways: int, drawn: int, widest: int, budget: int, refused: bool = False) -> Case:
    rng = random.Random(1)

    def condition() -> str:
        summed = rng.sample(range(groups), rng.randint(1, widest))
        return "+".join(f"g{group}" for group in summed) + rng.choice([">=1", ">=1", ">=2", "<=1", f">={len(summed)}"])

    needs = [",".join(condition() for _ in range(4)) for _ in range(ways)]
    inputs: Inputs = {
        "deck": "80",
        "drawn": str(drawn),
        "group": [f"g{group}:4" for group in range(groups)],
        "need": needs,
    }
    return Case("cards/combo", name, inputs, budget, refused)


def _loot() -> list[Case]:
    def table(rows: int, mode: str = "weights") -> Inputs:
        return {
            "table": "\n".join(f"Древний клинок {row};{1.02**-row * 50:.6f}1" for row in range(rows)),
            "mode": mode,
            "pity": "90",
        }

    genshin: Inputs = {"base": "0.6", "soft_start": "74", "soft_step": "6", "hard": "90", "featured": "50"}
    return [
        *(
            Case("loot/table", f"{rows} rows", table(rows), ORDINARY if rows == 20 else WORST)
            for rows in (20, 125, 250, 500)
        ),
        Case("loot/table", "500 independent rows", table(500, "independent"), WORST),
        Case(
            "loot/drop",
            "1,000 copies with a pity",
            {"chance": "1", "tries": "25000", "copies": "1000", "pity": "30"},
            WORST,
        ),
        Case("loot/banner", "20 copies", genshin | {"copies": "20", "budget": "2000"}, WORST),
        Case(
            "loot/banner",
            "20 copies, pity at 1,000",
            {"base": "0.01", "hard": "1000", "featured": "50", "copies": "20"},
            WORST,
        ),
    ]


def _cards() -> list[Case]:
    return [
        _combo("ten groups, six ways, ten cards", 10, 6, 10, 3, ORDINARY),
        _combo("the same with sums of up to six groups", 10, 6, 10, 6, WORST),
        _combo("14 groups, eight ways, 12 cards", 14, 8, 12, 3, WORST),
        _combo("past the limit", 16, 12, 30, 8, WORST, refused=True),
        Case("cards/decklist", "100 different cards", {"list": "\n".join(f"1 Card {number}" for number in range(100))}),
        Case("cards/decklist", "1,000 lines", {"list": "\n".join(f"1 Card {number}" for number in range(1000))}, WORST),
        Case(
            "cards/mana",
            "the largest",
            {"deck": "500", "lands": "480", "sources": "200", "need": "5", "turn": "10"},
            WORST,
        ),
        Case(
            "cards/draw", "the largest", {"deck": "20000", "wanted": "10000", "drawn": "10000", "hits": "9000"}, WORST
        ),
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
    return _holdem() + _course() + _cards() + _loot()
