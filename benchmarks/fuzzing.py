"""Random text for each reader: a short motif of the reader's own words and signs, repeated up to a given size.

A pattern or a loop that goes back over its input shows itself on such text, where plain noise is refused at once.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils.datastructures import MultiValueDict

from benchmarks import histories, workbooks
from benchmarks.cases import WORST, Case, Inputs

COUNTER = "§"  # stands for a number that grows, so that no cache can help


@dataclass(frozen=True)
class Reader:
    name: str
    page: str
    field_name: str
    limit: int  # in characters, or in bytes of a file
    words: Sequence[str]
    nastiest: Sequence[tuple[str, str, str]]  # each is a start, a motif and an end
    beside: Inputs = field(default_factory=dict)
    rows: int = 1  # how many such texts the field takes
    counted: Mapping[str, int] = field(default_factory=dict)  # signs that end lines, cells or tokens, and their limits

    def most(self, motif: str) -> int:
        """The size at which the motif meets the first of the limits. Text just within them all costs most."""
        if not any(sign.isalnum() or sign == COUNTER for sign in motif):
            return self.limit
        text = stretched("", motif, "", self.limit)
        pieces = (text.split(sign, most) for sign, most in self.counted.items() if text.count(sign) > most)
        within = text[: len(text) - max((len(each[-1]) for each in pieces), default=0)]
        return min(self.limit, len(within.encode() if self.field_name == "file" else within))

    def case(self, start: str, motif: str, end: str, size: int) -> Case:
        name = " ".join(map(shortened, (start, motif, end)))
        if self.field_name == "file":
            return Case(
                self.page, name, self.beside, WORST, files={"file": ("file", self._file(start, motif, end, size))}
            )
        texts = [stretched(start, motif, end, size - row, first=row * size) for row in range(self.rows)]
        return Case(self.page, name, self.beside | {self.field_name: texts}, WORST)

    def random_case(self, rng: random.Random, size: int = 0) -> Case:
        def phrase(least: int, most: int) -> str:
            return "".join(rng.choices(self.words, k=rng.randint(least, most)))

        start, motif, end = rng.choice(self.nastiest)
        match rng.randrange(4):
            case 0:
                start, motif, end = phrase(0, 2), phrase(1, 3), phrase(0, 2)
            case 1:  # long lines, each repeating a motif of its own
                motif = phrase(0, 2) + phrase(1, 2) * rng.choice([3, 15, 40, 99]) + phrase(0, 2) + "\n"
            case 2:
                place = rng.randint(0, len(motif))
                motif = motif[:place] + phrase(1, 2) + motif[place:]
            case 3:
                motif = phrase(2, 6) + "\n"
        size = size or rng.choice([self.limit, self.most(motif), self.most(motif), self.most(motif) // 6])
        return self.case(start, motif, end, max(size, 20))

    def _file(self, start: str, motif: str, end: str, size: int) -> bytes:
        if self.words is _XML:
            return workbooks.packed(workbooks.parts(stretched(start, motif, end, size), strings="<si><t>a</t></si>"))
        width = len(motif.encode()) / len(motif)
        return stretched(start, motif, end, int(size / width)).encode()[:size]


def _uploads(case: Case) -> dict[str, SimpleUploadedFile]:
    return {name: SimpleUploadedFile(*file) for name, file in case.files.items()}


def read(case: Case) -> bool:
    """The form alone, with no answer and no page. Whether it took the inputs."""
    from calculators.web.core.registry import calculators

    files = MultiValueDict({name: [file] for name, file in _uploads(case).items()})
    return calculators()[case.page].form_class(case.inputs, files).is_valid()


def send(case: Case, prefix: str = "", **headers: str) -> Any:
    """A whole request, as a browser's form would make it. One that is too long to URL-encode goes as multipart."""
    client, address = Client(SERVER_NAME="localhost", headers=headers), f"{prefix}/{case.page}/"
    body = urlencode(case.inputs, doseq=True)
    if case.files or len(body) > 2_000_000:
        return client.post(address, case.inputs | _uploads(case))
    return client.post(address, body, content_type="application/x-www-form-urlencoded")


def shortened(motif: str) -> str:
    return f"{motif[:40]!r}…{motif[-10:]!r} of {len(motif)}" if len(motif) > 60 else repr(motif)


def stretched(start: str, motif: str, end: str, size: int, first: int = 0) -> str:
    room, pieces, number = size - len(start) - len(end), [], first % 9973
    if COUNTER not in motif:
        return start + motif * (room // len(motif)) + end
    head, *rest = motif.split(COUNTER)
    while room > 0:
        pieces.append(head + "".join(f"{number + place}{text}" for place, text in enumerate(rest, 1)))
        room, number = room - len(pieces[-1]), number + len(rest)
    return start + "".join(pieces[: -1 if room else None]) + end


def _words(text: str) -> list[str]:
    return [*text.split(), " ", " ", "\n", "\t", "\u00a0", "\u200b", "1", "0", COUNTER, COUNTER, ",", ".", "-"]


_CARDS = _words("A K т Т 10 s h ♠ ч As Kd ? / [ ] ²")
_RANGES = _words("AA 22-AA 2x+ AKs 76s+ AsKs т Тч % : @ :0,55 :0.5 @0.5 [50] [/50] [ ( ) = + 22,5% 50% BTN: random ;")
_NUMBERS = _words("000 ,000 / % k из к : ·10⁹ ·10⁻⁹⁹ e $ ' ≈ bb ² ٣ 99999")
_LOBBY = _words("000 $ k % bb Иван a : ; / ( ) « »: # 1st место 1-9999 x Итого Seat ' ٣ ² Приз")
_WAYS = _words('a a+ + " "" >= = ≥ < b >=1, * :')
_DECKS = _words(
    '4 4x x a Shock ( ) (M21) [ ] * ^ ` < # // SB: : ; | " Deck Sideboard Lands Commander 1xOP01-001 $ шт /'
)
_LOOT = _words('a Меч ; ; ; | " % / 1/§ ( ) [a] * × : --- Итого Предмет Вес Шанс Монстр 1,500 e9 из rare ~ #')
_XML = [
    *("<row>", "</row>", "<row/>", "<c/>", '<c r="CV1"/>', '<c t="s"><v>0</v></c>', "<c><v>§</v></c>", "<a §/>", "§"),
    *("<c><f>A§</f></c>", '<c s="§"><v>1e§</v></c>', "<t>a</t>", "&amp;", "<!--a-->", '<a b§=""/>', "<?a?>", "\n"),
]
_WIDE = ";§" * 98 + "\n"
_DECK_SHAPES = [
    ("", "1 Card §\n", ""),
    ("", "1 a§" + " (M21)" * 22 + " a\n", ""),
    ("", "a§" + " 1" * 70 + " a\n", ""),
    ("", "§;" * 30 + "a\n", ""),
    ("", "1 a§, " * 20 + "\n", ""),
    ("1 ", "a", ""),
    ("60 a", "\n", "."),
    ("<deck>", "<a/>", "</deck>"),
    ("ydke://", "AQAA", "!!!"),
    ("", "Sideboard\n1 a§\nLands\n", ""),
]
_CHEST = [*_LOOT, *_words("всегда 5-15 {{DropsLine| }} name= rarity= [[ == <ref <!-- { [ : 2d6 Количество Цена")]
_CHEST_SHAPES = [
    ("", "{{DropsLine|", ""),
    ("{{DropsLine|name=a|rarity=1/2}}", "{{a|[[", ""),
    ("{{DropsLine|name=a|rarity=1/2}}", "\n==a==", ""),
    ("{{DropsLine|name=a|rarity=1/2}}", "{{a}}<!--", ""),
    ('{"pools":[', '{"entries":[]},', "{}]}"),
    ("", "Босс;Меч;1;1-2;3\n", ""),
]
_LOOT_SHAPES = [
    ("", "Меч §;§\n", ""),
    ("a;1\nb;2", "\n", "."),
    ("a;1\nb;2\n", ";\u200b\n", ""),
    ("Предмет;Вес\n", "a§;§" + _WIDE, ""),
    ("", "a§;1/§" + ";1/§ (a)" * 98 + "\n", ""),
    ("", "a§" + ";a§" * 99 + "\n", ""),
    ("Предмет;Вес;" + "Монстр;" * 98 + "\n", "a;1" + _WIDE, ""),
    ("", "a§" + " 1" * 140 + " a\n", ""),
    ("", "Предмет;Вес\na§;1\n", ""),
    ("", "name" + ";a§ (b) 1 x" * 99 + "\n", ""),
    ("", "1§ (b) a" + ";§ (b) 1x" * 99 + "\n", ""),
    ("Предмет;Вес" + ";a" * 98 + "\n" + ("a;1" + ";b" * 98 + "\n") * 2, "a§;§" + ";" * 98 + "\n", ""),
    ("Предмет" + ";Шанс" * 2 + ";a" * 8 + "\n", "a§" + ";§/7§" * 10 + "\n", ""),
]
_LOBBY_SHAPES = [
    ("1", " ", "2"),
    ("", "1 ", ""),
    ("", "1", "x"),
    ("", "§\n", ""),
    ("", "1-9999 5 6\n", ""),
    ("", "a§ " + "(1" * 140 + "\n", ""),
    ("", "Seat 1: a" + " (1" * 90 + "\n", ""),
]
_RANGE_SHAPES = [
    ("т", "1", ""),
    ("", "22-AA,2x+,AsKs:0.2500000000000000,", ""),
    ("", "30.§%,", ""),
    ("40%, QQ:0,55, ", "30.§%, ", ""),
    ("", "22,5%,AA:0,55,", "%"),
    ("", "50% AA;     ", ""),
]
_HISTORY = [
    *("Poker Hand #§: Hold'em (1/2)\n", "Seat §: a (9 in chips)\n", "a: calls 1\n", "*** SUMMARY ***\n", "Total pot "),
    *_words('a : ( ) [ ] [As Kd] $ | Rake said, " Dealt to Board *** FLOP *** collected Раздача № ,000 ٣'),
]
_HISTORY_SHAPES = [
    ("", "Poker Hand #§: Hold'em (1/2)\nDealt to " + "a [As " * 50 + "\n", ""),
    (histories.NESTED_NAMES, "a" * 390 + "\n", "*** SUMMARY ***\nTotal pot 1"),
    (histories.NESTED_NAMES, "\n", "."),
    (histories.NESTED_NAMES + "*** SUMMARY ***\n", "Total pot 1 Main pot ", ""),
    ("Poker Hand #1", " Hold'em (1", ""),
    ("", " ", "PokerStars"),
]
_HISTORY_LINES = {"Poker Hand": 2990, "a\n": 380}
_TOKENS, _DECK_LINES, _CELLS = {",": 3990}, {"\n": 995}, {"\n": 2990, ";": 57_000}
_GROUPS: Inputs = {"deck": "60", "drawn": "7", "group": ["+".join("a" * terms) + ":1" for terms in range(1, 17)]}
_SEEN: Inputs = {"list": "\n".join(f"1 Card {number}" for number in range(1, 101))}

READERS = [
    Reader("cards", "holdem/range", "dead", 400, _CARDS, [("т", "1", ""), ("", "As ", "")], {"range": "AA"}),
    Reader("a number", "loot/drop", "chance", 200, _NUMBERS, [("1", " ", "2"), ("", "1", "")], {"tries": "9"}),
    Reader("a range", "holdem/range", "range", 45_000, _RANGES, _RANGE_SHAPES, counted=_TOKENS),
    Reader("ten seats", "holdem/equity", "p", 45_000, _RANGES, _RANGE_SHAPES, {"board": "2c2d2h3c3d"}, 10, _TOKENS),
    Reader("a history", "holdem/history", "history", 1_200_000, _HISTORY, _HISTORY_SHAPES, counted=_HISTORY_LINES),
    Reader("a history's file", "holdem/history", "file", 2**20, _HISTORY, _HISTORY_SHAPES, counted=_HISTORY_LINES),
    Reader("stacks", "poker-math/icm", "stack", 20_000, _LOBBY, _LOBBY_SHAPES, {"prize": "1"}),
    Reader("prizes", "poker-math/icm", "prize", 20_000, _LOBBY, _LOBBY_SHAPES, {"stack": "1\n2"}),
    Reader("12 ways", "cards/combo", "need", 4000, _WAYS, [("", "a+", "a>=1"), ("", "a=1,", "")], _GROUPS, rows=12),
    Reader("a deck list", "cards/decklist", "list", 150_000, _DECKS, _DECK_SHAPES, counted=_DECK_LINES),
    Reader("seen cards", "cards/decklist", "seen", 150_000, _DECKS, _DECK_SHAPES, _SEEN, counted=_DECK_LINES),
    Reader("a deck's file", "cards/decklist", "file", 2**20, _DECKS, _DECK_SHAPES[:2], counted=_DECK_LINES),
    Reader("loot text", "loot/table", "table", 300_000, _LOOT, _LOOT_SHAPES, counted=_CELLS),
    Reader("a chest's file", "loot/chest", "file", 2**20, _CHEST, _LOOT_SHAPES + _CHEST_SHAPES),
    Reader("a loot file", "loot/table", "file", 2**20, _LOOT, _LOOT_SHAPES, counted=_CELLS),
    Reader(
        "a workbook",
        "loot/table",
        "file",
        4_000_000,
        _XML,
        [
            (workbooks.TWO_ITEMS, "<row>" + "<c/>" * 100 + "</row>", ""),
            ("", '<row><c t="s"><v>0</v></c>' + "<c><v>§.5</v></c>" * 99 + "</row>", ""),
            ("", "<row>" + "<c><f>A§</f></c>" * 100 + "</row>", ""),
        ],
        counted={"</v>": 59_000, "<c": 195_000},
    ),
]
