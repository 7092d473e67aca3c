"""The games' banners as data. The figures are the community's, from OneBST's GGanalysis."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from calculators.engine.loot.pulls import Rules

PULL_PRICE = 160  # of each game's currency
FIRST_RADIANCE, FULL_RADIANCE = 1, 3


class Prize(StrEnum):
    CHARACTER = auto()
    WEAPON = auto()


@dataclass(frozen=True)
class GameBanner:
    """A miss, which is a hit that isn't featured, guarantees the next hit."""

    rules: Rules
    hard: int
    has_radiance: bool = False

    @property
    def can_miss(self) -> bool:
        return self.rules.featured < 1

    def chance_to_win(self, radiance: int) -> Fraction:
        """That a hit with no guarantee is the featured one."""
        return Fraction(1) if self.has_radiance and radiance == FULL_RADIANCE else self.rules.featured

    def radiance_after(self, radiance: int, *, won: bool) -> int:
        """After a hit with no guarantee. A guaranteed one leaves the counter alone."""
        if not self.has_radiance:
            return radiance
        if radiance == FULL_RADIANCE:
            return FIRST_RADIANCE
        return max(radiance - 1, 0) if won else radiance + 1


Game = dict[Prize, GameBanner]


def _banner(base: str, slopes: dict[int, int], hard: int, featured: str, has_radiance: bool = False) -> GameBanner:
    """In percent. `slopes` holds the points that each pull adds, by the pull from which it does."""
    (start, step), *steeper = [(pull, Fraction(points, 100)) for pull, points in slopes.items()]
    rules = Rules(Fraction(base) / 100, start, step, hard, Fraction(featured) / 100, steeper=tuple(steeper))
    return GameBanner(rules, hard, has_radiance)


GAMES: dict[str, Game] = {
    "genshin": {
        Prize.CHARACTER: _banner("0.6", {74: 6}, 90, "50", has_radiance=True),
        Prize.WEAPON: _banner("0.7", {63: 7}, 77, "37.5"),
    },
    "star_rail": {
        Prize.CHARACTER: _banner("0.6", {74: 6}, 90, "56.25"),
        Prize.WEAPON: _banner("0.8", {66: 7}, 80, "78.125"),
    },
    "zenless": {
        Prize.CHARACTER: _banner("0.6", {74: 6}, 90, "50"),
        Prize.WEAPON: _banner("1", {65: 6}, 80, "75"),
    },
    "wuthering": {
        Prize.CHARACTER: _banner("0.8", {66: 4, 71: 8, 76: 10}, 79, "50"),
        Prize.WEAPON: _banner("0.8", {66: 4, 71: 8, 76: 10}, 79, "100"),
    },
}


def banners_with(rules: Rules) -> list[tuple[str, Prize]]:
    """The games' banners that have these rules, Capturing Radiance aside."""
    return [(name, prize) for name, game in GAMES.items() for prize, each in game.items() if _is_like(each, rules)]


def _is_like(banner: GameBanner, rules: Rules) -> bool:
    if rules.spark or not rules.guarantees or rules.featured != banner.rules.featured:
        return False
    return all(rules.chance_on(pull) == banner.rules.chance_on(pull) for pull in range(1, banner.hard + 1))
