import pytest
from django.core.exceptions import ValidationError

from calculators.web.text.uploads import decode

RUSSIAN = ["Меч;1", "Ёж;1\nЯд;2", "item,weight\nЗелье,5\nsword,3\naxe,1\n", "4 Остров\n20 Гора"]
WESTERN = ["Épée;5\nBouclier;3", "4 Æther Vial", "Item;Rate\nBow;2 × 1/128"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("text", RUSSIAN)
def test_short_russian_text(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", WESTERN)
def test_short_western_text(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_the_end_of_a_long_file_counts():
    text = "sword;1\n" * 100_000 + "Меч;1"

    assert decode(text.encode()) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"%PDF-1.4\n\x9c\x01\x02", bytes(range(256))])
def test_a_binary_file_is_refused(data):
    with pytest.raises(ValidationError, match="не текстовый файл"):
        decode(data)
