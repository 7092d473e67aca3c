"""RASKLAD_WALKS sets how many seeds each page gets, for a longer search."""

import os
import random

import pytest

from tests.browser.helpers import PHONE
from tests.browser.walk import Walk

STEPS = 12
KINDS_OF_PAGE = [
    "/holdem/versus/", "/holdem/short-deck/", "/holdem/omaha/",
    "/holdem/equity/", "/holdem/range/", "/poker-math/call-ev/", "/poker-math/outs/", "/poker-math/push-fold/",
    "/poker-math/icm/", "/poker-math/variance/", "/cards/draw/", "/cards/combo/", "/cards/decklist/", "/loot/table/",
    "/loot/chest/", "/loot/banner/", "/loot/plan/", "/loot/luck/", "/embed/holdem/equity/?p=AsKs&p=QQ&theme=dark",
    "/holdem/all-in/", "/holdem/history/", "/holdem/shove/", "/poker-math/deal/", "/poker-math/tournaments/",
    "/cards/problem/", "/cards/prizes/",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(int(os.environ.get("RASKLAD_WALKS", "1"))))
@pytest.mark.parametrize("address", KINDS_OF_PAGE)
def test_after_every_step_the_answer_is_that_of_the_form_and_of_its_link(open_page, address, seed):
    walk = Walk(open_page(address, **(PHONE if seed % 2 else {})), random.Random(f"{address} {seed}"))
    for _ in range(STEPS):
        walk.step()
        walk.check()
