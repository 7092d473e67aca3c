from dataclasses import replace
from itertools import pairwise
from typing import Any, cast

from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.games import GAMES, Game, GameBanner, Prize
from calculators.engine.loot.luck import Breach, ForbiddenHitError, Hit, replay
from calculators.loot.forms.game import GameForm, Wording
from calculators.loot.gacha.history import HistoryField, write_history
from calculators.loot.gacha.words import Words
from calculators.web.fields import Choice, ChoiceField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs

RAREST_LIKELY_STREAK = 0.04  # a history with no miss that is rarer than this has probably lost its marks
BREACHES = {
    Breach.NO_PULLS: _("a hit takes at least one pull."),
    Breach.PAST_PITY: _("on this banner pull %(hard)s always hits. Count each hit from the one before it."),
    Breach.BANNER_HAS_NO_MISSES: _("this banner has no 50/50, so every hit is the featured one."),
    Breach.MISS_ON_GUARANTEE: _("two misses running can't be, since a miss guarantees the next hit."),
    Breach.MISS_ON_RADIANCE: _(
        "the Capturing Radiance counter is at 3 here, so this 50/50 can't be lost. Leave out the hits from before "
        "version 5.0, which brought the counter."
    ),
}


class LuckForm(GameForm):
    method = "post"

    banner = ChoiceField(
        _("Which banner"), {Prize.CHARACTER: _("Character"), Prize.WEAPON: _("Weapon")}, default=Prize.CHARACTER.value
    )
    history = HistoryField(
        _("Your hits, oldest first"),
        hint=_("The pulls that each top-rarity hit took. Put L after a lost 50/50: 78, 81L, 34."),
    )

    def __init__(self, inputs: Inputs, files: MultiValueDict[str, Any] | None = None) -> None:
        super().__init__(inputs, files)
        cast(ChoiceField[Prize], self.fields["banner"]).choices = list(self.wording.choices.items())

    @classmethod
    def wording_for(cls, game: Game, words: Words) -> Wording:
        return Wording(choices=words.prizes)

    @property
    def game_banner(self) -> GameBanner:
        return GAMES[self.game][self.banner]

    def cross_check(self) -> None:
        history, banner = self.history, self.game_banner
        offers = [Choice(_("Reverse the order"), write_history(history[::-1]))] if history != history[::-1] else []
        try:
            replay(banner, history)
        except ForbiddenHitError as error:
            offers = offers * _is_allowed(banner, history[::-1]) + _as_running_totals(history, banner.hard)
            if error.breach is Breach.MISS_ON_RADIANCE:
                offers += _latest_allowed(banner, history)
            self._forbid(history[error.place], error, banner.hard)
        else:
            self._check_marks(history, banner)
        self.remark("history", "", *offers)

    def _forbid(self, hit: Hit, error: ForbiddenHitError, hard: int) -> None:
        cast(HistoryField, self.fields["history"]).forbidden = error.place
        facts = {"place": error.place + 1, "hit": write_history([hit]), "why": BREACHES[error.breach] % {"hard": hard}}
        self.refuse("history", _("Hit %(place)s (%(hit)s): %(why)s") % facts, code=Code.IMPOSSIBLE)

    def _check_marks(self, history: tuple[Hit, ...], banner: GameBanner) -> None:
        if banner.rules.featured ** len(history) < RAREST_LIKELY_STREAK and not any(hit.missed for hit in history):
            message = _("No hit is marked as a miss, so every 50/50 counts as won. Put L after those that you lost.")
            self.caution("history", "no_misses_marked", message)


def _is_allowed(banner: GameBanner, history: tuple[Hit, ...]) -> bool:
    try:
        replay(banner, history)
    except ForbiddenHitError:
        return False
    return True


def _latest_allowed(banner: GameBanner, history: tuple[Hit, ...]) -> list[Choice]:
    """The longest end of the history that today's rules allow. It can't start on a guaranteed hit."""
    ends = (history[start:] for start in range(1, len(history)) if not history[start - 1].missed)
    latest = next((end for end in ends if _is_allowed(banner, end)), ())
    return [Choice(_("Keep the last %s") % len(latest), write_history(latest))] if latest else []


def _as_running_totals(history: tuple[Hit, ...], hard: int) -> list[Choice]:
    """The reading in which each number counts from the very first pull, if the rules allow it."""
    hits = [replace(hit, pulls=hit.pulls - before.pulls) for before, hit in pairwise([Hit(0), *history])]
    if history[-1].pulls > hard and all(1 <= hit.pulls <= hard for hit in hits):
        return [Choice(_("These are running totals"), write_history(hits))]
    return []
