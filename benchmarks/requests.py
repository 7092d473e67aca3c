"""Whole pages through the Django stack, middleware and compression included, with the result caches emptied."""

import io
from functools import partial
from importlib import import_module
from typing import Any
from urllib.parse import urlencode

from django.test.client import BOUNDARY, MULTIPART_CONTENT, Client, encode_multipart

from benchmarks.cases import ORDINARY, SLOW_EXAMPLES, Case, special_cases
from benchmarks.measure import heading, ms, percentile, row, seconds
from calculators.engine.caches import forget_results


def encoded(case: Case) -> tuple[bytes, str]:
    """The body that a browser would send, and its type."""
    if not case.files:
        return urlencode(case.inputs, doseq=True).encode(), "application/x-www-form-urlencoded"
    files: dict[str, Any] = {}
    for field, (name, content) in case.files.items():
        files[field] = io.BytesIO(content)
        files[field].name = name
    return encode_multipart(BOUNDARY, case.inputs | files), MULTIPART_CONTENT


def _post(client: Client, address: str, body: bytes, content_type: str) -> int:
    forget_results()
    return client.generic("POST", address, body, content_type).status_code


def _examples() -> list[Case]:
    declared = import_module("calculators.web.core.registry").calculators()
    return [
        Case(page, "example", each.example_inputs(), SLOW_EXAMPLES.get(page, ORDINARY))
        for page, each in declared.items()
    ]


def run(only: str) -> None:
    import_module("calculators.wsgi")
    client = Client(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip"})
    heading("Page", "Case", "Median", "95th percentile", "Budget")
    for case in sorted(
        (case for case in _examples() + special_cases() if only in case.page), key=lambda case: case.page
    ):
        sent = encoded(case)
        statuses = [_post(client, f"{start}/{case.page}/", *sent) for start in ("/api", "")]
        if statuses != [422 if case.refused else 200, 200]:
            raise RuntimeError(f"{case.page}, {case.name}: not the case that it claims to be")
        fetch = partial(_post, client, f"/{case.page}/", *sent)
        times = [seconds(fetch) for _ in range(40 if case.budget <= 150 else 5)]
        slow = percentile(times, 0.95)
        budget = f"{case.budget:,} ms" + " **missed**" * (1000 * slow > case.budget)
        row(case.page, case.name, ms(percentile(times, 0.5)), ms(slow), budget)
