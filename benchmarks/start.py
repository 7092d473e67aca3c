"""How long the site takes to start, the first time and later. The release's first start is beside it."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import heading, row, wall_seconds
from benchmarks.release import RELEASE, ROOT, release_folder


def _warm_up(folder: Path, cache: str) -> str:
    command = [sys.executable, "-c", "from calculators.serve import main; main()", "--warm-up"]
    environment = os.environ | {"NUMBA_CACHE_DIR": cache, "PYTHONPATH": str(folder)}
    taken = wall_seconds(lambda: subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True))
    return f"{taken:.0f} s"


def run() -> None:
    heading("Version", "First start", "Later starts")
    for name, folder in (RELEASE, release_folder()), ("Now", ROOT):
        with tempfile.TemporaryDirectory() as cache:
            row(name, _warm_up(folder, cache), _warm_up(folder, cache))
