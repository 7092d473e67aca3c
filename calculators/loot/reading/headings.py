"""What a column's heading says, in Russian or English."""

import re
from dataclasses import dataclass
from functools import cache

from calculators.engine.loot.table import Mode

# In order of preference. A heading such as «Item ID» or «Тип предмета» is not the name.
_NAMES = [
    r"\b(назван|наименов|имя\b|name|title)",
    r"\b(предмет|вещ|наград|приз|лут\b|дроп\b|добыча|item|reward|prize|loot\b|drop\b|entry)",
]
_ID = r"\b(id\b|код|номер|no\b|key\b|index)|[№#]"
_AMOUNT = (
    r"\b(кол(\b|ич)|шт|стак|мин(\b|им)|макс|цен[аы]|стоим|уров|опыт|quantit|qty|count|amount|stack|min(\b|im)|"
    r"max(\b|im)|price|cost|level|lvl|alch|e?xp\b|rolls)"
)
_CATEGORY = (
    r"\b(тип|вид\b|категор|класс|качеств|редк|слот|тир\b|type|kind|categor|class|quality|rarity|tier|grade|slot)"
)
_NOTE = r"\b(примеч|коммент|описан|услови|заметк|note|comment|descr|condition|members|icon|image)"
_SOURCE = (
    r"\b(таблиц|монстр|моб|враг|противник|существо|босс|источник|откуда|сундук|контейнер|кейс|лутбокс|ящик|зона|"
    r"локац|данж|подземел|пул\b|групп|баннер|сложност|(loot|drop)?table|monster|mob|enem|creature|boss|npc|source|"
    r"dropper|dropped by|chest|container|crate|(loot)?box|zone|location|area|biome|dungeon|pool|group|banner|"
    r"difficulty)"
)
_WEIGHT = r"\b(вес\b|веса\b|weight|частот|freq)"
_ONE_IN = r"\b(1|один|one) ?(из|in|к|to|/|:) ?([nxхн]\b|[?…]|\.\.\.|\)|$)"
_CHANCE = rf"\b(шанс|вероятн|процент|доля|дроп ?рейт|chance|prob|percent|odds|(drop ?)?rate\b|share)|[%‰]|{_ONE_IN}"
_RARITY = r"\b(редкость|rarity)"
_VAGUE = r"\b(значение|value)"
_PLAIN = ("вес", "шанс", "вероятность", "weight", "chance", "probability")
_PERCENT = r"%|процент|percent|pct"
_WHOLES = {r"‰|промилле|per ?mille": 1000, r"\b0 ?(-|–|\.\.+|…|до|to) ?1\b": 1}
_OUT_OF = re.compile(r"(?:\bиз|\bout of|\bper|/) ?([1-9]\d{0,2}(?:[ ,]\d{3}){1,2}|[1-9]\d{1,8})\b")
_MODES = {
    Mode.WEIGHTS: r"доля от суммы|share of the sum",
    Mode.CHANCES: r"один бросок|one roll",
    Mode.INDEPENDENT: r"свой бросок|own roll",
}
_JUST_A_NAME = re.compile(rf"(?:{'|'.join(_NAMES)})\w*")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")


@cache
def _any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


@dataclass(frozen=True)
class Heading:
    words: str = ""

    @classmethod
    def of(cls, cell: str) -> "Heading":
        words = cell[:200] if cell.islower() else _WORD_BREAK.sub(" ", cell[:200]).lower()
        return cls(words.replace("_", " ").replace("ё", "е").strip("* "))

    def has(self, *patterns: str) -> bool:
        return _any_of(patterns).search(self.words) is not None

    @property
    def name_rank(self) -> int | None:
        """The lower, the likelier to head the items' names. «Item ID» will do if there is nothing better."""
        rank = next((rank for rank, words in enumerate(_NAMES) if self.has(words)), None)
        if rank is None or self.has(_AMOUNT, _CATEGORY, _SOURCE, _NOTE, _WEIGHT, _CHANCE):
            return None
        return len(_NAMES) + (not self.has(r"item|предмет")) if self.is_id else rank

    @property
    def is_just_a_name(self) -> bool:
        return _JUST_A_NAME.fullmatch(self.words) is not None

    @property
    def is_id(self) -> bool:
        return self.has(_ID)

    @property
    def is_amount(self) -> bool:
        return self.has(_AMOUNT)

    @property
    def is_note(self) -> bool:
        return self.has(_NOTE)

    @property
    def is_category(self) -> bool:
        return self.has(_CATEGORY)

    @property
    def is_source(self) -> bool:
        """Whether it heads the monster, chest or table that each row belongs to."""
        return self.has(_SOURCE) and not self.has(_WEIGHT, _CHANCE, r"\b(item|предмет)")

    @property
    def is_weight_or_chance(self) -> bool:
        return self.has(_WEIGHT, _CHANCE)

    @property
    def is_just_a_value(self) -> bool:
        return self.words in _PLAIN

    @property
    def is_chance(self) -> bool:
        return self.has(_CHANCE, _RARITY) and not self.has(_WEIGHT)

    @property
    def is_probability(self) -> bool:
        return self.has(r"\b(вероятн|prob|доля)")

    @property
    def is_rarity(self) -> bool:
        return self.has(_RARITY)

    @property
    def may_be_value(self) -> bool:
        return self.has(_WEIGHT, _CHANCE, _RARITY, _VAGUE)

    @property
    def is_one_in(self) -> bool:
        return self.has(_ONE_IN)

    @property
    def whole(self) -> int | None:
        """The number that stands for certainty in this column: 100 under «Шанс, %»."""
        if self.has(_PERCENT):
            return 100
        if not self.is_chance:
            return None
        if out_of := _OUT_OF.search(self.words):
            return int(re.sub(r"\D", "", out_of[1]))
        return next((whole for words, whole in _WHOLES.items() if self.has(words)), None)

    @property
    def mode(self) -> Mode | None:
        """As the site's own CSV names it."""
        return next((mode for mode, words in _MODES.items() if self.has(words)), None)

    @property
    def is_english(self) -> bool:
        return self.words.isascii() and self.may_be_value
