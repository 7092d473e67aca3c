"""Each reader of people's text on its nastiest shapes, and a search for nastier ones.

`python -m benchmarks.readers 600` searches for ten minutes.
"""

import random
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

from benchmarks.cases import WORST
from benchmarks.fuzzing import READERS, Reader, read, send, shortened
from benchmarks.measure import heading, ms, row

SCALES = (100, 10, 1)  # the limit over each size


def _cpu(work: Callable[[], object], tries: int = 2) -> float:
    from calculators.engine.caches import forget_results

    times = []
    for _ in range(tries):
        forget_results()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def _against_budget(seconds: float) -> str:
    return ms(seconds) + " **missed**" * (1000 * seconds > WORST)


def _code(text: str) -> str:
    return "`{}`".format(text.replace("|", "\\|").replace("`", "'"))


def run() -> None:
    """A reader is linear if each of its three times is at most about ten times the one before."""
    import_module("calculators.wsgi")
    heading(
        "Reader",
        "Size at the limit",
        "Start, motif and end",
        "1×",
        "10×",
        "At the limit, 100×",
        "Whole page at the limit",
    )
    for reader in READERS:
        for shape in reader.nastiest:
            size = reader.most(shape[1])
            cases = [reader.case(*shape, size // scale) for scale in SCALES]
            times = [ms(_cpu(partial(read, case), tries=1)) for case in cases]
            page = _against_budget(_cpu(partial(send, cases[-1])))
            row(reader.name, f"{size:,}", _code(" ".join(map(shortened, shape))), *times, page)


def search(seconds: float, seed: int = 0) -> None:
    """Print the costliest random text that each reader met. An exception ends the search."""
    import_module("calculators.wsgi")
    rng, end = random.Random(seed), time.monotonic() + seconds
    tried: dict[str, list[tuple[float, str]]] = {reader.name: [] for reader in READERS}
    while time.monotonic() < end:
        for reader in READERS:
            tried[reader.name].append(_random_try(reader, rng))
    heading("Reader", "Texts", "Costliest page", "Its text")
    for name, found in tried.items():
        cost, text = max(found)
        row(name, len(found), _against_budget(cost), _code(text))


def _random_try(reader: Reader, rng: random.Random) -> tuple[float, str]:
    case = reader.random_case(rng)
    try:
        return _cpu(partial(send, case), tries=1), case.name
    except Exception as error:
        error.add_note(f"{reader.name}: {case.name}")
        raise


if __name__ == "__main__":
    if len(sys.argv) > 1:
        search(*map(int, sys.argv[1:]))
    else:
        run()
