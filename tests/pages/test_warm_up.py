"""Run in a process of its own, where no other test has compiled anything."""

import subprocess
import sys
from itertools import product

import pytest

SEATS = (
    "AsKs QdJd",
    "AsKs QdJd 7c7h",
    "AsKs 15%:0.5",
    "10% 12%:0.5 15%",
    "20% 20% random",
    "AsKs 22+:0.5 15%",
    "random random random",
    "AsKs random random random",
    "15% " * 5,
)
OMAHA_SEATS = ("AsAdKsKd 8h7h6c5c", "AA** 8h7h6c5c", "KKQJds 8h7h6c5c", "AA***ds random random")
BOARDS = ("", "2c3d4h", "2c3d4h9s", "2c3d4h9s9c")


@pytest.mark.slow
def test_after_the_warm_up_no_request_compiles_or_loads_a_kernel():
    subprocess.run([sys.executable, __file__], check=True)


def main():
    from django.test import Client

    from calculators import wsgi  # noqa: F401
    from calculators.engine.jit import KERNELS
    from calculators.web.core.registry import calculators

    # Processes that compile side by side could mix up a kernel's cached signatures, if it had several.
    assert [kernel for kernel in KERNELS if len(kernel.signatures) > 1] == []
    ready, client = [list(kernel.signatures) for kernel in KERNELS], Client(SERVER_NAME="localhost")
    requests = [(page, {}) for page in calculators()]
    for seats, board, dead in product(SEATS, BOARDS, ("", "Th")):
        requests.append(("holdem/equity", {"p": seats.split(), "board": board, "dead": dead}))
        stacks = [10 * (9 - seat) for seat in range(len(seats.split()))]
        requests.append(("holdem/all-in", {"p": seats.split(), "stack": stacks, "board": board, "dead": dead}))
        requests.append(("poker-math/hand-vs-range", {"hand": "AsKs", "range": "22+", "board": board}))
    for seats, board, low in product(OMAHA_SEATS, BOARDS, "01"):
        requests.append(("holdem/omaha", {"p": seats.split(), "board": board, "low": low}))
    for page, inputs in requests:
        assert client.get(f"/api/{page}/", inputs).status_code == 200

    assert [kernel for kernel, signatures in zip(KERNELS, ready, strict=True) if kernel.signatures != signatures] == []


if __name__ == "__main__":
    main()
