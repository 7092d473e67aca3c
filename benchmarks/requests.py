"""Whole pages through the Django stack, middleware and compression included, with the result caches emptied."""

from functools import partial
from importlib import import_module
from urllib.parse import urlencode

from benchmarks.cases import ORDINARY, SLOW_EXAMPLES, Case, special_cases
from benchmarks.measure import heading, ms, percentile, row, seconds


def run(only: str) -> None:
    import_module("calculators.wsgi")
    from django.test import Client

    from calculators.engine.caches import forget_results
    from calculators.web.core.registry import calculators

    client = Client(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip"})

    def fetch(case: Case) -> None:
        forget_results()
        body = urlencode(case.inputs, doseq=True)
        reply = client.post(f"/{case.page}/", body, content_type="application/x-www-form-urlencoded")
        if reply.status_code != 200:
            raise RuntimeError(f"{case.name}: status {reply.status_code}")

    examples = [
        Case(page, "example", view.example_inputs(), SLOW_EXAMPLES.get(page, ORDINARY))
        for page, view in calculators().items()
    ]
    heading("Page", "Case", "Median", "95th percentile", "Budget")
    for case in sorted((case for case in examples + special_cases() if only in case.page), key=lambda case: case.page):
        if client.post(f"/api/{case.page}/", case.inputs).status_code != (422 if case.refused else 200):
            raise RuntimeError(f"{case.page}, {case.name}: not the case that it claims to be")
        times = [seconds(partial(fetch, case)) for _ in range(40 if case.budget <= 150 else 7)]
        slow = percentile(times, 0.95)
        row(
            case.page,
            case.name,
            ms(percentile(times, 0.5)),
            ms(slow),
            f"{case.budget:,} ms" + " **missed**" * (1000 * slow > case.budget),
        )
