"""Chests of a given size, in the forms that people bring."""

import json
import random
from collections.abc import Iterator
from itertools import count

DEEPEST = 10


def tree(tables: int, rows: int, items: int, dearest: int = 2000) -> str:
    """Each table but the first is rolled by one on the level above. Its values fit any mode."""
    rng, numbers = random.Random(tables), count()
    prices = [round(dearest ** rng.random()) for _ in range(items)]
    width = -(-(tables - 1) // DEEPEST) if tables > 2 * DEEPEST else 3

    def lines(table: int) -> Iterator[str]:
        called = [each for each in range(1, tables) if max(each - width, 0) == table]
        for each in called:
            yield f"Таблица {table};Таблица {each};{rng.randint(20, 60)};{rng.choice(['1', '1-2', '2-4'])}"
        for place in range(rows - len(called)):
            item, value = next(numbers) % items, rng.randint(1, 40) if place else "всегда"
            yield f"Таблица {table};Предмет {item};{value};{rng.choice(['1', '1', '1-3', '0-15'])};{prices[item]}"

    return "\n".join(line for table in range(tables) for line in lines(table))


def many_rolls(calls: int) -> str:
    """Each call rolls one table a different number of times."""
    spans = (f"Босс;Добыча;{place + 1};{7 * place}-{10_000 - 2 * place}" for place in range(calls))
    return "\n".join([*spans, *(f"Добыча;Предмет {n};1/{9000 + 500 * n};1-{n + 1};{3**n}" for n in range(16))])


def wikitext(drops: int) -> str:
    line = "{{{{DropsLine|name=Item {0}|quantity=1-{0}|rarity=1/{1}|altvalue={0}|raritynotes=<ref>A note.</ref>}}}}"
    return "\n".join(line.format(place + 1, 2000 + place % 50) for place in range(drops))


def minecraft(pools: int, entries: int) -> str:
    def entry(place: int) -> dict[str, object]:
        counted = {"function": "set_count", "count": {"min": 1, "max": 2 + place % 5}}
        return {
            "type": "item",
            "name": f"minecraft:item_{place % 300}",
            "weight": 1 + place % 7,
            "functions": [counted],
        }

    rolled = [
        {"rolls": {"min": 1, "max": 3}, "entries": [entry(pool * entries + place) for place in range(entries)]}
        for pool in range(pools)
    ]
    return json.dumps({"pools": rolled})
