"""Time jobs in whichever version of the site is in the current folder. It uses only what every release has.

Each line of input is a job in JSON, and each line of output its CPU time and, for a spot, its margin.
"""

import gzip
import json
import sys
import time
from importlib import import_module
from typing import Any


def _equity(seats: list[str], board: str, dead: str) -> float | None:
    parse_range = import_module("calculators.engine.holdem.range_parser").parse_range
    parse_cards = import_module("calculators.engine.holdem.notation").parse_cards
    equity = import_module("calculators.engine.holdem.equity").equity
    found = equity([parse_range(text).range for text in seats], parse_cards(board), parse_cards(dead))
    return None if found.margin is None else float(found.margin)


def _fragment(client: Any, address: str) -> None:
    if b"headline-value" not in gzip.decompress(client.get(address).content):
        raise RuntimeError(f"{address} has no answer")


def main() -> None:
    sys.path[0] = ""  # the current folder, in place of this file's
    import_module("calculators.wsgi")
    headers = {"HX-Request": "true", "Accept-Encoding": "gzip"}
    client = import_module("django.test").Client(SERVER_NAME="localhost", headers=headers)
    for line in sys.stdin:
        job, margin = json.loads(line), None
        import_module("calculators.engine.caches").forget_results()
        start = time.process_time()
        if "address" in job:
            _fragment(client, job["address"])
        else:
            margin = _equity(**job)
        print(json.dumps([time.process_time() - start, margin]), flush=True)


if __name__ == "__main__":
    main()
