"""What the visitor has said about how to read a chest. Whatever is left unsaid is worked out, or asked."""

from dataclasses import dataclass, field
from enum import StrEnum

from calculators.engine.loot.table import Mode
from calculators.loot.reading.settings import Settings

NO_COLUMN = "0"
EVERY_TABLE = ""  # as a key of the modes


class PriceFor(StrEnum):
    UNIT = "unit"
    STACK = "stack"


@dataclass(frozen=True)
class ChestSettings(Settings):
    table_column: str | None = None
    amount_column: str | None = None
    price_column: str | None = None
    price_for: PriceFor | None = None
    modes: dict[str, Mode] = field(default_factory=dict)

    @property
    def has_columns(self) -> bool:
        return any((self.table_column, self.name_column, self.value_column, self.amount_column, self.price_column))

    def mode_of(self, table: str) -> Mode | None:
        return self.modes.get(table) or self.modes.get(EVERY_TABLE)


def written_modes(modes: dict[str, Mode]) -> list[str]:
    return [f"{table}:{mode}" if table else str(mode) for table, mode in modes.items()]
