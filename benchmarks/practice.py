"""Each topic's sheet of problems with all three solutions shown, on a new seed and empty result caches every time."""

from functools import partial
from importlib import import_module

from django.test.client import Client

from benchmarks.cases import ORDINARY, SLOW_EXAMPLES
from benchmarks.measure import heading, ms, percentile, row, seconds
from calculators.engine.caches import forget_results

SEEDS = range(1, 41)


def _solve(client: Client, page: str, seed: int) -> None:
    forget_results()
    reply = client.get(f"/{page}/practice/?seed={seed}&show=1&show=2&show=3")
    if reply.status_code != 200:
        raise RuntimeError(f"{page}, set {seed}: {reply.status_code}")


def run() -> None:
    import_module("calculators.wsgi")
    sections = import_module("calculators.poker_math.views").SECTIONS
    client = Client(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip"})
    heading("Topic", "Median", "95th percentile", "Budget")
    for page in (topic.page() for section in sections for topic in section.topics):
        times = [seconds(partial(_solve, client, page, seed)) for seed in SEEDS]
        slow, budget = percentile(times, 0.95), SLOW_EXAMPLES.get(page, ORDINARY)
        row(page, ms(percentile(times, 0.5)), ms(slow), f"{budget} ms" + " **missed**" * (1000 * slow > budget))
