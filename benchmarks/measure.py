import time
from collections.abc import Callable, Sequence


def seconds(work: Callable[[], object]) -> float:
    """Of this process's CPU time."""
    start = time.process_time()
    work()
    return time.process_time() - start


def wall_seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[round(share * (len(times) - 1))]


def ms(time: float) -> str:
    return f"{1000 * time:,.{2 if time < 0.01 else 0}f} ms"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))
