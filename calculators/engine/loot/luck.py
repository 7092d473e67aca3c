"""How lucky a history of hits on one banner is, among players who start afresh."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Annotated

from calculators.engine.errors import EngineError
from calculators.engine.loot.featured import Copies, Standing
from calculators.engine.loot.games import GameBanner
from calculators.engine.units import INTERNAL, Unit

MAX_HITS = 300


@dataclass(frozen=True)
class Hit:
    pulls: int  # since the hit before
    missed: bool = False


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    GUARANTEED = auto()  # by a miss, or by a banner that has none
    RADIANCE = auto()  # won for certain, with the counter full


class Breach(Enum):
    NO_PULLS = auto()
    PAST_PITY = auto()
    BANNER_HAS_NO_MISSES = auto()
    MISS_ON_GUARANTEE = auto()
    MISS_ON_RADIANCE = auto()


@dataclass
class ForbiddenHitError(EngineError):
    place: int  # from 0
    breach: Breach


@dataclass(frozen=True)
class Luck:
    pulls: Annotated[int, Unit.TRIES, "The pulls up to the last featured hit."]
    featured: Annotated[int, Unit.COUNT, "The featured hits."]
    luckier_than: Annotated[
        float | None,
        Unit.SHARE,
        "The share of players who need more pulls for as many featured hits; null if there are none.",
    ]
    as_lucky: Annotated[
        float | None, Unit.SHARE, "The share of players who need no more pulls for them; null if there are none."
    ]
    mean: Annotated[float | None, Unit.TRIES, "The mean wait for as many featured hits; null if there are none."]
    won: Annotated[int, Unit.COUNT, "The 50/50s won by chance, in the whole history."]
    lost: Annotated[int, Unit.COUNT, "The 50/50s lost, in the whole history."]
    outcomes: Annotated[list[Outcome], "How each hit came. radiance is a 50/50 that the full counter won for certain."]
    guaranteed: Annotated[bool, "Whether the last hit was a miss, so that the next is featured."]
    radiance: Annotated[
        int | None, Unit.COUNT, "The Capturing Radiance counter after the history; null if the banner has none."
    ]
    copies: Annotated[Copies | None, INTERNAL] = field(repr=False)


def luck(banner: GameBanner, history: Sequence[Hit]) -> Luck:
    """The history is oldest first."""
    outcomes, standing = replay(banner, history)
    featured = sum(not hit.missed for hit in history)
    pulls = sum(hit.pulls for hit in (history[:-1] if standing.guaranteed else history))
    copies = Copies(banner, featured) if featured else None
    return Luck(
        pulls=pulls,
        featured=featured,
        luckier_than=copies.wait.chance_beyond(pulls) if copies else None,
        as_lucky=copies.wait.chance_within(pulls) if copies else None,
        mean=copies.wait.pulls.mean if copies else None,
        won=outcomes.count(Outcome.WON),
        lost=outcomes.count(Outcome.LOST),
        outcomes=outcomes,
        guaranteed=standing.guaranteed,
        radiance=standing.radiance if banner.has_radiance else None,
        copies=copies,
    )


def replay(banner: GameBanner, history: Sequence[Hit]) -> tuple[list[Outcome], Standing]:
    """How each hit came, and where that leaves the player."""
    outcomes, standing = [], Standing()
    for place, hit in enumerate(history):
        if breach := _breach(banner, standing, hit):
            raise ForbiddenHitError(place, breach)
        outcomes.append(_outcome(banner, standing, hit))
        if standing.guaranteed:
            standing = replace(standing, guaranteed=False)
        else:
            radiance = banner.radiance_after(standing.radiance, won=not hit.missed)
            standing = Standing(guaranteed=hit.missed, radiance=radiance)
    return outcomes, standing


def _breach(banner: GameBanner, standing: Standing, hit: Hit) -> Breach | None:
    if not 1 <= hit.pulls <= banner.hard:
        return Breach.NO_PULLS if hit.pulls < 1 else Breach.PAST_PITY
    if not hit.missed:
        return None
    if not banner.can_miss:
        return Breach.BANNER_HAS_NO_MISSES
    if standing.guaranteed:
        return Breach.MISS_ON_GUARANTEE
    return Breach.MISS_ON_RADIANCE if banner.chance_to_win(standing.radiance) == 1 else None


def _outcome(banner: GameBanner, standing: Standing, hit: Hit) -> Outcome:
    if hit.missed:
        return Outcome.LOST
    if standing.guaranteed or not banner.can_miss:
        return Outcome.GUARANTEED
    return Outcome.RADIANCE if banner.chance_to_win(standing.radiance) == 1 else Outcome.WON
