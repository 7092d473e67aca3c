"""Each game's own words."""

from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from calculators.engine.loot.games import Prize
from calculators.web.text.doubts import Text
from calculators.web.text.formats import Number, number, plural


@dataclass(frozen=True)
class Ladder:
    """A prize, and the levels that its copies give."""

    name: Text
    levels: Text
    letter: str
    first: int
    last: int

    @property
    def most_copies(self) -> int:
        return self.last - self.first + 1

    def level(self, copies: int) -> str:
        """From nothing; empty past the last."""
        return f"{self.letter}{self.first + copies - 1}" if copies <= self.most_copies else ""


@dataclass(frozen=True)
class Counted:
    name: Text
    forms: Text

    @property
    def title(self) -> str:
        return str(capfirst(self.name))

    def of(self, amount: Number) -> str:
        return str(self.forms % {"shown": number(amount, 1), "count": plural(amount, 1)})


@dataclass(frozen=True)
class Words:
    name: str
    pulls: Counted
    currency: Counted
    top_rarity: Text
    character: Ladder
    weapon: Ladder

    def ladder(self, prize: Prize) -> Ladder:
        return self.character if prize is Prize.CHARACTER else self.weapon

    @property
    def prizes(self) -> dict[str, str]:
        return {prize.value: str(self.ladder(prize).name) for prize in Prize}


WORDS = {
    "genshin": Words(
        "Genshin",
        Counted(_("wishes"), ngettext_lazy("%(shown)s wish", "%(shown)s wishes", "count")),
        Counted(_("Primogems"), ngettext_lazy("%(shown)s Primogem", "%(shown)s Primogems", "count")),
        "5★",
        Ladder(_("Character"), _("constellation"), "C", 0, 6),
        Ladder(_("Weapon"), _("refinement"), "R", 1, 5),
    ),
    "star_rail": Words(
        "Star Rail",
        Counted(_("warps"), ngettext_lazy("%(shown)s warp", "%(shown)s warps", "count")),
        Counted(_("Stellar Jade"), ngettext_lazy("%(shown)s Stellar Jade", "%(shown)s Stellar Jades", "count")),
        "5★",
        Ladder(_("Character"), _("eidolon"), "E", 0, 6),
        Ladder(_("Light Cone"), _("superimposition"), "S", 1, 5),
    ),
    "zenless": Words(
        "Zenless",
        Counted(_("signal searches"), ngettext_lazy("%(shown)s signal search", "%(shown)s signal searches", "count")),
        Counted(_("Polychromes"), ngettext_lazy("%(shown)s Polychrome", "%(shown)s Polychromes", "count")),
        _("S-Rank"),
        Ladder(_("Agent"), _("mindscape"), "M", 0, 6),
        Ladder(_("W-Engine"), _("overclock"), "W", 1, 5),
    ),
    "wuthering": Words(
        "Wuthering Waves",
        Counted(_("convenes"), ngettext_lazy("%(shown)s convene", "%(shown)s convenes", "count")),
        Counted(_("Astrites"), ngettext_lazy("%(shown)s Astrite", "%(shown)s Astrites", "count")),
        "5★",
        Ladder(_("Resonator"), _("resonance chain"), "S", 0, 6),
        Ladder(_("Weapon"), _("syntonization"), "R", 1, 5),
    ),
}
