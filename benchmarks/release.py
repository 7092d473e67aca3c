"""This checkout beside a release, in one run: two processes that take turns, timed by their own CPU clocks.

The release is taken from git and kept in the virtual environment, where its kernels are compiled once.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlencode

from benchmarks.cases import R1, R2
from benchmarks.measure import heading, ms, row

RELEASE = "d96cf7a"
ROOT = Path(__file__).parents[1]
TARGET_MARGIN = 0.001
TWENTY_ROWS = "\n".join(f"Древний клинок {place};{200 - 9 * place}" for place in range(20))
FRAGMENTS = {
    "Equity: two hands on a turn": "/holdem/equity/?p=AsKs&p=QdJd&board=QsJsTc9d",
    "Equity: three hands, preflop": "/holdem/equity/?p=AsKs&p=QdJd&p=7c7h",
    "Equity: a hand and R1 on a flop": "/holdem/equity/?" + urlencode({"p": ["AhKd", R1], "board": "QsJs2d"}, True),
    "Pot odds": "/poker-math/pot-odds/?pot=50&call=10",
    "Pot odds with an equity": "/poker-math/pot-odds/?pot=50&call=10&equity=15",
    "Loot table: 5 rows": "/loot/table/?"
    + urlencode({"table": "Монета;600\nЗелье;250\nМеч;100\nКольцо;40\nКристалл;10"}),
    "Loot table: 20 rows": "/loot/table/?" + urlencode({"table": TWENTY_ROWS}),
}
SPOTS = [  # the seats, the board, the dead cards, and how many times sooner the target margin should come
    ("R1, R2, R2, preflop", [R1, R2, R2], "", "", 4),
    ("Six ranges, preflop", [R1, R2, "20%", "25%", "30%", "40%"], "", "", 4),
    ("AsKs, five random, a dead card", ["AsKs", *["random"] * 5], "", "2c", 1.5),
    ("40% and 60%, preflop, two dead cards", ["40%", "60%"], "", "Ah7c", None),
    ("Three ranges of 15% on Qs7h2d", ["15%"] * 3, "Qs7h2d", "", None),
]


@dataclass(frozen=True)
class Timing:
    seconds: float
    margin: float | None

    @property
    def to_target(self) -> float:
        """A margin falls as the root of the time, so one that is still too wide needs this long."""
        return self.seconds * max(1, (self.margin or 0) / TARGET_MARGIN) ** 2

    def __str__(self) -> str:
        return f"{ms(self.seconds)}, " + ("exact" if self.margin is None else f"±{100 * self.margin:.3f}")


def release_folder() -> Path:
    folder = Path(sys.prefix) / "releases" / RELEASE
    if not (folder / "locale/ru/LC_MESSAGES/django.mo").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        subprocess.run([sys.executable, "calculators/catalogues.py"], cwd=folder, check=True)
    return folder


@contextmanager
def _probe(folder: Path) -> Iterator[subprocess.Popen[str]]:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [sys.executable, str(Path(__file__).with_name("probe.py"))]
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as probe:
        yield probe


def _time(probe: Any, job: dict[str, Any]) -> Timing:
    print(json.dumps(job), file=probe.stdin, flush=True)
    return Timing(*json.loads(probe.stdout.readline()))


def _in_turns(probes: list[Any], job: dict[str, Any], rounds: int) -> list[Timing]:
    """The medians, after one round that is not counted."""
    _first, *counted = ([_time(probe, job) for probe in probes] for _ in range(rounds + 1))
    return [Timing(median(each.seconds for each in own), own[0].margin) for own in zip(*counted, strict=True)]


def run() -> None:
    with _probe(release_folder()) as old, _probe(ROOT) as new:
        heading("Live fragment", RELEASE, "Now", "Share of the CPU time", "Target")
        for name, address in FRAGMENTS.items():
            before, now = _in_turns([old, new], {"address": address}, 60)
            share = now.seconds / before.seconds
            row(name, ms(before.seconds), ms(now.seconds), f"{share:.2f}", "0.5" + " **missed**" * (share > 0.5))
        print()
        heading("Spot", RELEASE, "Now", "Sooner to ±0.1 point", "Target")
        for name, seats, board, dead, target in SPOTS:
            before, now = _in_turns([old, new], {"seats": seats, "board": board, "dead": dead}, 11)
            sooner = before.to_target / now.to_target
            is_met = sooner >= target if target else now.margin is None and now.seconds <= 1
            row(
                name,
                before,
                now,
                f"{sooner:.1f}×",
                (f"{target}×" if target else "exact in 1 s") + " **missed**" * (not is_met),
            )
