"""The characters that a lost 50/50 gives, by the names that players write beside their counts."""

import re

_NAMES = (
    "джинн?|дилюк|мона|ци ?ци|чича|кэ ?цин|кека|тигнари|д[эе]хья|мидзуки",
    "jean|diluc|mona|qiqi|keqing|tighnari|dehya|mizuki",
    "химеко|вельт|броня|гепард|клара|яньцин|байлу|himeko|welt|bronya|gepard|clara|yanqing|bailu",
    "грейс|коледа|ликаон|н[эе]комата|рина|grace|koleda|lycaon|nekomata|rina",
    "кальчаро|энкор|цзяньсинь|линъян|верина|calcharo|encore|jianxin|lingyang|verina",
)
_STANDARD = re.compile(rf"\b(?:{'|'.join(_NAMES)})\b", re.IGNORECASE)


def names_a_standard_character(text: str) -> bool:
    return bool(_STANDARD.search(text.replace("-", " ")))
