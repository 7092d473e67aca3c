"""Words that must agree with the visitor's numbers and cards."""

import pytest

from tests.support import text_of

MANA = "/cards/mana/?deck=60&lands=25&sources=14"


@pytest.mark.parametrize(
    ("address", "phrase"),
    [
        ("/loot/banner/?base=1&hard=21&featured=100", "накопите 21 крутку"),
        ("/loot/banner/?base=1&hard=21&featured=50", "накопите 42 крутки"),
        ("/loot/banner/?base=1&hard=90&featured=50", "накопите 180 круток"),
        ("/loot/banner/?base=50&featured=100", "из десяти, накопите 4 крутки"),
        ("/loot/drop/?chance=60&tries=1&target=50", "нужна 1 попытка"),
        ("/loot/drop/?chance=50&tries=1&target=90", "нужно 4 попытки"),
        ("/loot/drop/?chance=1&tries=1&target=95", "нужно 299 попыток"),
        (f"{MANA}&need=2&turn=3", "Для 92 % нужно 18 источников"),
        (f"{MANA}&need=2&turn=2", "Для 91 % нужен 21 источник"),
    ],
)
def test_advice_agrees_with_its_number(client, address, phrase):
    assert phrase in text_of(client.get(address))


@pytest.mark.parametrize(
    ("address", "phrase"),
    [
        ("/holdem/equity/?p=AhKh&opponents=1&board=Qh7h2c", "Шанс доехать на тёрне 31,91 %"),
        ("/holdem/equity/?p=AhKh&opponents=1&board=Qh7h2c3d", "Шанс доехать на ривере 32,61 %"),
        ("/poker-math/outs/?outs=9", "Шанс доехать на тёрне 19,15 %"),
        ("/poker-math/outs/?outs=9&street=turn", "Шанс доехать на ривере 19,57 %"),
        ("/poker-math/flop/?hand=AsKs", "Попадёте в пару или лучше 32,43 %"),
        ("/poker-math/flop/?hand=7s7h", "Сет или лучше 11,76 %"),
    ],
)
def test_a_chance_is_named_for_the_hand_and_the_street(client, address, phrase):
    assert phrase in text_of(client.get(address))
