import re

import numpy as np
import pytest
from django.utils import translation

from calculators.web.poker.grids import gain_grid
from calculators.web.text.formats import signed_briefly


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0"), (0.001, "+0,00"), (-0.124, "−0,12"), (0.996, "+1,0"), (-9.96, "−10"), (999.6, "+1,0k"), (2e7, "+20M")],
)
def test_a_caption_is_short_and_keeps_its_sign(value, text):
    with translation.override("ru"):
        assert signed_briefly(value) == text


def test_a_gain_grid_shows_sign_size_and_mixing():
    gains, frequencies = np.zeros(169), np.zeros(169)
    gains[:6], frequencies[:3] = [8, 0.001, 0, -0.001, -8, np.nan], [1, 0.999, 0.4]

    with translation.override("en"):
        html = gain_grid("Gains", gains, frequencies, own=1).__html__()

    assert re.findall(r"<span class=(.*?)>\w+ <small>(.*?)<", html)[:6] == [
        ('"level-10"', "+8.0"),
        ('"level-6 own"', "+0.00"),
        ('"level-5 noted" title="Played 40% of the time"', "0"),
        ('"level-4"', "−0.00"),
        ('"level-0"', "−8.0"),
        ('"level-5"', ""),
    ]
