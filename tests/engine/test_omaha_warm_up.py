"""Run in a process of its own, where no other test has compiled anything."""

import subprocess
import sys
from itertools import product

import pytest

SEATS = (
    "AsAdKsKd 9h8h7c6c",
    "AsAdKsKd2s3s 9h8h7c6c5d*",
    "random AsAdKsKd",
    "AsAdKsKd QQJ*ds",
    "random random random",
    "AA***ss KK***ds *****",
    "AAKK QQJJ TT88 7766",
)
BOARDS = ("", "2c3d4h", "2c3d4h9s", "2c3d4h9s9c")


@pytest.mark.slow
def test_after_the_warm_up_no_spot_compiles_or_loads_a_kernel():
    subprocess.run([sys.executable, "-m", "tests.engine.test_omaha_warm_up"], check=True)


def main():
    from calculators.engine.jit import KERNELS
    from calculators.engine.omaha.warm_up import warm_up
    from tests.engine.omaha_spots import Case

    warm_up()
    ready = [list(kernel.signatures) for kernel in KERNELS]
    for seats, board, dead, has_low in product(SEATS, BOARDS, ("", "Th"), (False, True)):
        Case(seats.split(), board, dead, has_low).answer(deals=1)
    assert [list(kernel.signatures) for kernel in KERNELS] == ready
    assert max(map(len, ready)) == 1


if __name__ == "__main__":
    main()
