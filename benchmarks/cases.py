"""The inputs that the request benchmark adds to every calculator's worked example."""

import base64
import json
import random
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial

from benchmarks import chests, histories, workbooks
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.playing_cards.deck import write_cards

Inputs = dict[str, str | list[str]]
ORDINARY, CHEST, VERSUS, SIMULATION, WORST = 50, 100, 100, 150, 1000  # budgets in ms
SOLVER = {3: 150, 6: 600, 9: 2000}  # by seats
SLOW_EXAMPLES = {"holdem/versus": VERSUS, "holdem/shove": SOLVER[6]} | dict.fromkeys(
    ("poker-math/push-fold", "poker-math/icm", "poker-math/variance", "poker-math/tournaments"), SIMULATION
)
R1 = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,ATo+,KJo+"
R2 = "55+,A8s+,KTs+,QTs+,JTs,AJo+,KQo"


@dataclass(frozen=True)
class Case:
    page: str
    name: str
    inputs: Inputs
    budget: int = ORDINARY
    refused: bool = False
    files: Mapping[str, tuple[str, bytes]] = field(default_factory=dict)  # by field: the file's name and its bytes


class Upload(Mapping[str, tuple[str, bytes]]):
    """The field `file`, built when it is first sent."""

    def __init__(self, name: str, build: Callable[[], bytes]) -> None:
        self.name, self.build = name, cache(build)

    def __getitem__(self, key: str) -> tuple[str, bytes]:
        return {"file": self.name}[key], self.build()

    def __iter__(self) -> Iterator[str]:
        return iter(["file"])

    def __len__(self) -> int:
        return 1


def packed(state: Mapping[str, list[str]]) -> Inputs:
    return {"z": "1" + base64.urlsafe_b64encode(zlib.compress(json.dumps(state).encode(), 9)).decode().rstrip("=")}


def _export(seed: int) -> str:
    rng = random.Random(seed)
    return ",".join(
        f"{write_cards(combo)}:{rng.uniform(0.01, 1) * (1 - place / 1400):.4f}" for place, combo in enumerate(COMBOS)
    )


def _holdem() -> list[Case]:
    page = "holdem/equity"
    forty: Inputs = {"a": "40%", "b": "3%-43%", "pot": "10", "bet": "7"}
    widest: Inputs = {"a": "80%:0.3,20%", "b": "random"}
    thresholds: Inputs = {"a_flop": "equity>=5", "b_flop": "equity>=5"}
    narrowed: Inputs = {"b_flop": "top_pair,second_pair,flush_draw", "b_turn": "equity>=30", "b_river": "two_pair"}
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
        Case(page, "R1, R2, preflop, two dead cards", {"p": [R1, R2], "dead": "2c7d"}, SIMULATION),
        Case(page, "the widest ranges, three dead cards", {"p": ["80%:0.3,20%", "random"], "dead": "2c7dKh"}, WORST),
        Case(page, "three ranges of 15% on Qs7h2d", {"p": ["15%", "15%", "16%"], "board": "Qs7h2d"}, WORST),
        Case(page, "R1, R2, R2, preflop", {"p": [R1, R2, R2]}, SIMULATION),
        Case(page, "six ranges, preflop", {"p": [R1, R2, "20%", "25%", "30%", "40%"]}, SIMULATION),
        Case(page, "ten wide, overlapping, weighted ranges", {"p": wide}, WORST),
        Case(page, "the same on a river, with every street", {"p": wide, "board": "QsJs2d3c7h", "more": "1"}, WORST),
        Case(page, "ten exports of 1,326 weighted combos", {"p": [_export(seat) for seat in range(10)]}, WORST),
        Case(page, "nine tight ranges", {"p": ["TT+,AK"] * 9}, WORST),
        Case(page, "no legal deal", {"p": ["As2c,As3d", "As4h,As5h", *wide[:8]]}, refused=True),
        Case("holdem/versus", "two ranges of 40% on a flop", forty | {"board": "Qh7h2c"}, VERSUS),
        Case("holdem/versus", "the same on a river, filtered", forty | {"board": "Qh7h2cKd3s"} | narrowed, VERSUS),
        Case("holdem/versus", "the same with no board", forty, VERSUS),
        Case("holdem/versus", "any two, with thresholds", widest | {"board": "Qh7h2c"} | thresholds, WORST),
        Case("holdem/versus", "any two, no board, three dead cards", widest | {"dead": "2c7dKh"}, WORST),
        Case("holdem/range", "any two on a flop", {"range": "random", "board": "QsJs2d"}),
    ]


def _short_deck() -> list[Case]:
    def case(name: str, seats: list[str], budget: int = ORDINARY, **more: str) -> Case:
        return Case("holdem/short-deck", name, {"p": seats, **more}, budget)

    wide = [f"{25 + 3 * seat}%:0.5,{8 + seat}%" for seat in range(10)]
    exports = [_export(seat) for seat in range(10)]
    fitting = [",".join(part for part in text.split(",") if part[2] not in "2345") for text in exports]
    return [
        case("AsKs, QdJd, 7c7h, preflop", ["AsKs", "QdJd", "7c7h"]),
        case("15%, 30%, preflop", ["15%", "30%"]),
        case("AsKs, any two, preflop", ["AsKs", "random"]),
        case("any two, any two on Qs7h6d", ["random", "random"], board="Qs7h6d", trips_beat_straight="1"),
        case("AsKs, three random on QsJs6d", ["AsKs"], opponents="3", board="QsJs6d"),
        case("AsKs, five random, preflop", ["AsKs"], SIMULATION, opponents="5"),
        case("six ranges, preflop", ["15%", "20%", "25%", "30%", "40%", "50%"], SIMULATION),
        case("the widest ranges, three dead cards", ["80%:0.3,20%", "random"], WORST, dead="6c7dKh"),
        case("three of any two on Qs7h6d", ["random"] * 3, WORST, board="Qs7h6d"),
        case("ten wide ranges on a river, with every street", wide, WORST, board="QsJs6d8c7h", more="1"),
        case("ten exports of 630 weighted combos", fitting, WORST),
        case("nine tight ranges", ["TT+,AK"] * 9, WORST),
        Case("holdem/short-deck", "ten exports for 52 cards", {"p": exports}, WORST, refused=True),
    ]


def _omaha() -> list[Case]:
    def case(name: str, seats: list[str], budget: int = ORDINARY, **more: str) -> Case:
        return Case("holdem/omaha", name, {"p": seats, **more}, budget)

    aces, rundown = "AsAdKsKd", "9h8h7c6c"
    return [
        case("two known hands, preflop", [aces, rundown]),
        case("three six-card hands, hi-lo, preflop", [aces + "2c3h", rundown + "5dTs", "QsQhJcTd4s2d"], low="1"),
        case("a hand, any four on a turn", [rundown, "random"], board="Qh7h8s2c"),
        case("a hand, AA** on a flop, hi-lo", [rundown, "AA**"], board="Qh7h2c", low="1"),
        case("a hand, any four on a flop", [rundown, "random"], SIMULATION, board="Qh7h2c"),
        case("a hand, five random, preflop", [aces], SIMULATION, opponents="5"),
        case("three patterns, preflop", ["AA**", "KKQJds", "T98*"], SIMULATION),
        case("seven six-card hands, hi-lo", ["AA****"], WORST, opponents="6", low="1"),
        case("eleven double-suited, with every street", ["****ds"] * 11, WORST, board="Qh7h2c9d3s", low="1", more="1"),
    ]


def _shoves() -> list[Case]:
    def case(name: str, seats: int, budget: int, **more: str | list[str]) -> Case:
        stacks = ["12", "8", "15", "10", "20", "9", "14", "6", "11"][:seats]
        return Case("holdem/shove", name, {"stack": stacks, "bb_ante": "1", **more}, budget)

    def stakes(seats: int) -> Inputs:
        return {"prize": ["50", "30", "20"], "bounty": [str(3 + seat) for seat in range(seats)]}

    field: Inputs = {"prize": [str(200 - place) for place in range(150)], "other": [str(n) for n in range(1, 192)]}
    return [
        *(case(f"{seats} seats in chips", seats, budget) for seats, budget in SOLVER.items()),
        *(case(f"{seats} seats, prizes and bounties", seats, ms, **stakes(seats)) for seats, ms in SOLVER.items()),
        case("9 seats, 191 at other tables, 150 prizes", 9, SOLVER[9], **field),
        case("9 seats of 100 bb, which take the most rounds", 9, SOLVER[9], stack=["100"] * 9, bb_ante="0"),
    ]


def _all_ins() -> list[Case]:
    def case(name: str, seats: list[str], budget: int = ORDINARY, board: str = "") -> Case:
        stacks = [str(100 - 7 * seat) for seat in range(len(seats))]
        return Case("holdem/all-in", name, {"p": seats, "stack": stacks, "board": board}, budget)

    known = ["2c2d", "3c3d", "4c4d", "5c5d", "6c6d", "7c7d", "8c8d", "AsKs", "QhQd", "JhTh"]
    return [
        case("ten known hands, nine pots, preflop", known),
        case("the same on a flop", known, board="2h3h9s"),
        case("two hands and a short range on a flop", ["AsKs", "QhQd", R1], board="2h3h9s"),
        case("the same preflop", ["AsKs", "QhQd", R1], SIMULATION),
        case("a hand and two ranges on a flop", ["AsKs", R1, R2], SIMULATION, "2h3h9s"),
        case("R1, R2, R2, preflop", [R1, R2, R2], SIMULATION),
        case("six ranges, five pots, preflop", [R1, R2, "20%", "25%", "30%", "40%"], SIMULATION),
        case("three ranges over seven short hands on a flop", ["30%"] * 3 + known[:7], WORST, "2h3h9s"),
        case("ten exports of 1,326 weighted combos", [_export(seat) for seat in range(10)], WORST),
        case("nine tight ranges, eight pots", ["TT+,AK"] * 9, WORST),
        case("eight ranges that hardly fit together", ["JJ+,AK"] * 8, WORST),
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


def _chests() -> list[Case]:
    def case(name: str, table: str, budget: int = WORST, refused: bool = False, **more: str) -> Case:
        return Case("loot/chest", name, {"table": table, **more}, budget, refused)

    boss = "Босс;Золото;всегда;5-15;1\nБосс;Золото;1/128;20000-80000"
    rare_gold = "Босс;Золото;1/1000000;20000-80000;1\nБосс;Кость;1/2"
    return [
        case("10 tables of 20 rows, 16 items", chests.tree(10, 20, 16), CHEST, need="40"),
        case("10 tables of 20 rows, 180 items", chests.tree(10, 20, 180), CHEST, need="40"),
        case("the same with a roll for each row", chests.tree(10, 20, 180), CHEST, mode="independent"),
        case("the same with prices up to a billion", chests.tree(10, 20, 180, dearest=10**9), CHEST),
        case("20 linked items", chests.tree(2, 12, 20)),
        case("60 tables, 1,000 rows, 16 items", chests.tree(60, 16, 16, dearest=10**9), need="1000"),
        case("60 tables, 1,000 rows and items", chests.tree(60, 16, 1000, dearest=10**9), mode="independent"),
        case("the most steps, 16 items", chests.many_rolls(150), need="1000"),
        case("too many steps", chests.many_rolls(900), refused=True),
        case("a million gold", boss, need="1000000"),
        case("a million gold in rare heaps", rare_gold, need="1000000", item="Золото"),
        case("a wiki's source of 1,000 drops", chests.wikitext(990)),
        case("a Minecraft table of 900 entries", chests.minecraft(50, 18)),
    ]


def _gacha() -> list[Case]:
    def plan(name: str, game: str, goals: list[str], budget: int = ORDINARY) -> Case:
        savings: Inputs = {"character_since": "20", "weapon_since": "10", "pulls": "600", "daily": "150", "days": "42"}
        return Case("loot/plan", name, {"game": game, "goal": goals, **savings}, budget)

    def luck(name: str, history: str, budget: int = WORST, refused: bool = False) -> Case:
        return Case("loot/luck", name, {"game": "star_rail", "history": history}, budget, refused)

    return [
        plan("7 characters and 5 weapons", "genshin", ["character:7", "weapon:5"]),
        plan("the same as 12 goals", "genshin", ["character:1"] * 7 + ["weapon:1"] * 5),
        plan("50 copies of one banner in 20 goals", "zenless", ["character:31"] + ["character:1"] * 19, WORST),
        plan("50 copies of both in 20 goals", "zenless", ["weapon:16", "character:16"] + ["character:1"] * 18, WORST),
        luck("30 hits", "78, 81п, 34, " * 10, ORDINARY),
        luck("300 featured hits", "70, " * 300),
        luck("19,000 separators before a stray word", "70" + " - " * 6300 + "я", refused=True),
        luck("10,000 counts", "1 " * 10_000, refused=True),
    ]


def _problems() -> list[Case]:
    def case(name: str, *ways: str, budget: int = ORDINARY, drawn: int = 13, replace: str = "0") -> Case:
        return Case(
            "cards/problem", name, {"deck": "52", "drawn": str(drawn), "need": list(ways), "replace": replace}, budget
        )

    sets = ["A>=1", "hearts>=4", "face<=3", "red=6"]
    too_many: Inputs = {"deck": "52", "drawn": "60", "replace": "1", "need": "A>=5,hearts>=15,face<=14,red=30"}
    both = "same_suit>=5,same_rank>=3"
    return [
        case("13 cards, four sets", ",".join(sets)),
        case("the same with replacement", ",".join(sets), replace="1"),
        case("the same as four ways", *sets),
        case("three sets and a suit", "A>=1,K=1,face<=3,same_suit>=5"),
        case("three sets and a rank", "hearts>=4,spades<=3,face<=3,same_rank>=3"),
        case("two sets, a suit and a rank", f"hearts>=3,face<=3,{both}"),
        case("26 cards, a suit and a rank", "A>=2,red=13,same_suit>=9,same_rank>=4", budget=WORST, drawn=26),
        case("60 cards with replacement", "A>=5,hearts>=15", budget=WORST, drawn=60, replace="1"),
        Case("cards/problem", "past the limit", too_many, WORST, refused=True),
    ]


def _mulligans() -> list[Case]:
    def case(name: str, drawn: int, budget: int) -> Case:
        intricate = _combo(name, 10, 6, drawn, 3, budget)
        return Case("cards/combo", name, intricate.inputs | {"mulligans": "3"}, budget)

    usual: Inputs = {"deck": "60", "drawn": "7", "group": ["A:8", "B:22", "C:4"], "need": ["A+C>=2,B>=3,B<=4"]}
    return [
        Case("cards/combo", "three groups, seven mulligans", usual | {"mulligans": "7"}),
        case("ten groups, six ways, three mulligans", 7, WORST),
    ]


def _cards() -> list[Case]:
    return [
        *_problems(),
        *_mulligans(),
        Case("cards/prizes", "the largest", {"deck": "200", "basics": "150", "copies": "40"}),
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


def _tournaments() -> list[Case]:
    page = "poker-math/tournaments"
    usual: Inputs = {"buy_in": "109", "roi": "10", "count": "1000", "bankroll": "20000"}
    longest = usual | {"count": "100000"}
    prizes = [f"{180 + 15_000 / place**1.1:.2f}" for place in range(1, 1001)]
    spin = ["218.01;70%", "436;28%", "1090;1.99%", "13080.55;99 in 1,000,000", "1308000;1 in 1,000,000"]
    ladder = [f"{10**power}.37;1/{10**power}" for power in range(4, 12)] + ["300.01;99.99%"]
    table: Inputs = {"stack": [str(1000 + 37 * player) for player in range(200)], "prize": prizes[:200]}
    return [
        Case("poker-math/deal", "nine players", {"stack": table["stack"][:9], "prize": prizes[:9], "step": "0.01"}),
        Case("poker-math/deal", "200 players", table, WORST),
        Case(page, "1,000 tournaments, 150 prizes with cents", usual | {"prize": prizes[:150]}, SIMULATION),
        Case(page, "1,000 Spins with a jackpot", usual | {"jackpot": spin}, SIMULATION),
        Case(page, "100,000 tournaments, 1,000 prizes with cents", longest | {"prize": "\n".join(prizes)}, WORST),
        Case(page, "100,000 tournaments of 100,000 entrants", longest | {"entrants": "100000"}, WORST),
        Case(page, "100,000 Spins with a jackpot", longest | {"jackpot": spin}, WORST),
        Case(page, "100,000 Spins with jackpots of eight sizes", longest | {"jackpot": ladder}, WORST),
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
        Case("poker-math/push-fold", "the Nash chart", {"stack": "10", "more": "1"}, WORST),
        Case("poker-math/push-fold", "the same with an ante", {"stack": "10", "ante": "0.125", "more": "1"}, WORST),
        Case(
            "poker-math/variance", "a billion hands", {"winrate": "-1000", "sd": "10000", "hands": "1000000000"}, WORST
        ),
        Case("poker-math/hand-vs-range", "any two on a flop", {"hand": "AsKs", "range": "random", "board": "QsJs2d"}),
    ]


def _costly_ranges() -> list[Case]:
    def seats(name: str, inputs: Inputs, refused: bool = False) -> Case:
        return Case("holdem/equity", name, inputs, WORST, refused)

    pairs = ",".join(["22-AA"] * 4000)
    shares = [",".join(f"{seat + 30}.{each}%" for each in range(3990)) for seat in range(10)]
    return [
        seats("«т» and 45,000 digits, packed", packed({"p": ["т" + "1" * 44_999, "AA"]}), refused=True),
        seats("32 seats of 4,000 tokens", {"p": [f"{pairs}:0.{seat}1" for seat in range(32)]}, refused=True),
        seats("145 packed ranges", packed({"p": ["~" + ".5.6" * 663] * 145}), refused=True),
        seats("ten seats of 4,000 × 22-AA", {"p": [f"{pairs}:0.{seat}1" for seat in range(10)]}),
        seats("ten seats of 4,000 different shares", {"p": shares}),
        seats("the same, each with a label and doubts", {"p": [f"40%, QQ:0,55, {each}" for each in shares]}),
    ]


def _costly_text() -> list[Case]:
    nested: Inputs = {
        "deck": "60",
        "drawn": "7",
        "group": ["+".join("a" * terms) + ":1" for terms in range(1, 17)],
        "need": ["+".join("a" * (1990 - way)) + ">=1" for way in range(12)],
    }
    same_name = "\n".join(f"Меч;0.{10**29 + 7 * row + 1}%" for row in range(500))
    rolls = "\n".join(f"Меч {row};99 × 0.{10**29 + 7}%" for row in range(500))
    fractions: Inputs = {
        "stack": [f"{11 * 10**18 + 7 * row}/{10**18 + row}" for row in range(200)],
        "prize": ["5", "3"],
    }
    printings = "\n".join(f"1 Card {row}{' (M21)' * 22} a" for row in range(1000))
    spans = "\n".join(["1-9999 5 (6) 7"] * 1300)
    return [
        Case("poker-math/icm", "two stacks, 19,990 spaces apart", {"stack": f"1{' ' * 19_990}2", "prize": "1"}, WORST),
        Case("poker-math/icm", "1,300 spans of 9,999 places", {"stack": "1\n2", "prize": spans}, WORST, refused=True),
        Case("poker-math/icm", "200 stacks that are long fractions", fractions, WORST),
        Case("holdem/equity", "1,000 blank seats, packed", packed({"p": [""] * 1000}), WORST, refused=True),
        Case("cards/decklist", "1,000 long names", {"list": printings}, WORST),
        Case("loot/table", "500 rows of 99 rolls", {"table": rolls}, WORST),
        Case("loot/table", "a name of 290,000 Cyrillic letters", {"table": "я" * 290_000}, WORST, refused=True),
        Case("cards/combo", "groups named a, a+a, …", nested, WORST, refused=True),
        Case("loot/table", "500 same-named rows of 30 digits", {"table": same_name, "mode": "independent"}, WORST),
    ]


def _costly_banners() -> list[Case]:
    rare: Inputs = {"base": "1", "hard": "90", "featured": "0.12", "no_guarantee": "1"}
    ramp: Inputs = {"base": "0.00001", "soft_start": "395", "soft_step": "6", "featured": "50", "no_guarantee": "1"}
    return [
        Case("loot/banner", "near the limit on work", ramp | {"budget": "100000", "spark": "5000"}, WORST),
        Case("loot/banner", "a wait of 50,000 pulls", rare, WORST),
        Case("loot/banner", "the longest wait with no pity", {"base": "0.0011", "no_guarantee": "1"}, WORST),
    ]


def _costly_files() -> list[Case]:
    def sheet(name: str, build: Callable[..., bytes], *sizes: int, refused: bool = False) -> Case:
        return Case("loot/table", f"xlsx: {name}", {}, WORST, refused, Upload("loot.xlsx", partial(build, *sizes)))

    def blank(page: str, first: bytes, refused: bool = False) -> Case:
        return Case(page, "1 MB of blank lines", {}, WORST, refused, Upload("a.txt", lambda: first.ljust(2**20, b"\n")))

    def near_values() -> bytes:
        return "\n".join(";".join(f"{row}{each} (b) 1x" for each in range(100)) for row in range(590)).encode()

    return [
        Case("loot/table", "59,000 cells that are nearly values", {}, WORST, True, Upload("a.csv", near_values)),
        blank("loot/table", b"a;1\nb;2"),
        blank("cards/decklist", b"60 Island", refused=True),
        sheet("500 rows of 100 columns", workbooks.grid, 500, 100),
        sheet("a part that understates its size", workbooks.understated, 600, refused=True),
        sheet("the same in bzip2", workbooks.understated, 100, zipfile.ZIP_BZIP2, refused=True),
        sheet("400 cells share a 2 MB string", workbooks.one_shared_string, 400, 2_000_000, refused=True),
        sheet("60,000 cells share a string", workbooks.one_shared_string, 60_000, 1000, 100, refused=True),
        sheet("100,000 styles", workbooks.many_styles, 100_000),
        sheet("10,000 number formats", workbooks.many_formats, 10_000, refused=True),
        sheet("ten sheets share one part", workbooks.grid, 500, 100, 10),
        sheet("ten sheets share a million blank cells", workbooks.blank_cells, 1_000_000, 10, refused=True),
        sheet("50,000 sheets", workbooks.grid, 2, 2, 50_000, refused=True),
        sheet("90,000 cells in the last column", workbooks.far_corner, 90_000),
        sheet("a tag with 350,000 attributes", workbooks.one_tag, 350_000, refused=True),
        sheet("tags 500,000 deep", workbooks.nested, 500_000, refused=True),
        sheet("12,000 parts", workbooks.many_parts, 12_000),
    ]


def _histories() -> list[Case]:
    def pasted(name: str, text: str, budget: int = ORDINARY, refused: bool = False) -> Case:
        return Case("holdem/history", name, {"history": text}, budget, refused)

    def upload(name: str, hands: int, encoding: str = "utf-8") -> Case:
        file = Upload("a.txt", lambda: histories.session(hands).encode(encoding))
        return Case("holdem/history", name, {"hand": str(hands)}, WORST, files=file)

    return [
        pasted("three all-in before the flop", histories.all_in(3)),
        pasted("a session of 100 hands", histories.session(100)),
        pasted("ten all-in, with nine pots", histories.all_in(10), WORST),
        pasted("180 decisions", histories.raising_war(180), WORST),
        pasted("3,001 hands", "Poker Hand #1\n" * 3001, WORST, refused=True),
        upload("a file of 1,800 hands", 1800),
        upload("900 hands in UTF-16", 900, "utf-16"),
    ]


def special_cases() -> list[Case]:
    costly = _costly_ranges() + _costly_text() + _costly_banners() + _costly_files()
    poker = _holdem() + _short_deck() + _omaha() + _all_ins() + _shoves() + _histories()
    return poker + _course() + _tournaments() + _cards() + _loot() + _chests() + _gacha() + costly
