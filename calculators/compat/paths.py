"""Import paths that a release had, and where their names are now.

An old module that is gone is made up when it is imported. One that still exists answers for the names that left it.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

ROOT = "calculators."


class Now:
    """The modules that hold an old module's names, and the new spelling of any that were renamed."""

    def __init__(self, *modules: str, **renamed: str) -> None:
        self.modules, self.renamed = modules, renamed

    def names(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for module in self.modules:
            found |= {name: value for name, value in vars(import_module(ROOT + module)).items() if name[0] != "_"}
        return found | {old: found[new] for old, new in self.renamed.items()}


OLD_PATHS = {
    "engine.cards.combo": Now("engine.cards.combo", "engine.cards.combo_states"),
    "engine.cards.draw": Now("engine.cards.draw", Draw="HitChances"),
    "engine.holdem.analysis": Now("engine.holdem.answers.analysis"),
    "engine.holdem.breakdown": Now("engine.holdem.answers.breakdown", Draw="DrawKind"),
    "engine.holdem.by_combo": Now("engine.holdem.exact.by_combo"),
    "engine.holdem.dealer": Now("engine.holdem.sampling.dealer"),
    "engine.holdem.deck": Now("engine.playing_cards.deck", "engine.holdem.combos"),
    "engine.holdem.equity": Now("engine.holdem.answers.equity"),
    "engine.holdem.hands": Now("engine.playing_cards.hands"),
    "engine.holdem.known_hands": Now("engine.holdem.exact.known_hands"),
    "engine.holdem.listing": Now("engine.holdem.exact.listing"),
    "engine.holdem.lookahead": Now("engine.holdem.sampling.lookahead"),
    "engine.holdem.notation": Now("engine.playing_cards.notation"),
    "engine.holdem.outs": Now("engine.holdem.answers.outs"),
    "engine.holdem.postflop": Now("engine.holdem.exact.postflop"),
    "engine.holdem.preflop": Now("engine.holdem.exact.preflop"),
    "engine.holdem.random_hands": Now("engine.holdem.exact.random_hands"),
    "engine.holdem.range_parser": Now("engine.holdem.ranges.parser"),
    "engine.holdem.range_writer": Now("engine.holdem.ranges.writer"),
    "engine.holdem.ranges": Now("engine.holdem.ranges.model"),
    "engine.holdem.rules": Now("engine.playing_cards.ranking"),
    "engine.holdem.scenes": Now("engine.holdem.exact.scenes"),
    "engine.holdem.showdown": Now("engine.holdem.sampling.playout", Layout="Seating"),
    "engine.holdem.simulation": Now("engine.margins", "engine.holdem.sampling.simulation"),
    "engine.holdem.spot": Now("engine.holdem.spots.spot"),
    "engine.holdem.starting_hands": Now("engine.holdem.ranges.starting_hands"),
    "engine.holdem.sweep": Now("engine.holdem.exact.sweep"),
    "engine.holdem.tally": Now("engine.holdem.spots.tally", "engine.winners"),
    "engine.loot.banner": Now("engine.loot.banner", "engine.loot.pulls"),
    "engine.poker.dealing": Now("engine.poker.dealing", "engine.holdem.course.hand_counts", Odds="ConvertedOdds"),
    "engine.poker.draws": Now("engine.holdem.course.draws"),
    "engine.poker.matchups": Now("engine.holdem.course.matchups"),
    "engine.poker.prices": Now("engine.poker.prices", "engine.betting", Choice="BestPlay"),
    "engine.poker.push_fold": Now("engine.holdem.course.push_fold", "engine.holdem.course.blind_game"),
    "web.charts": Now("web.figures.charts"),
    "web.cors": Now("web.transport.cors"),
    "web.embedding": Now("web.surfaces.embedding"),
    "web.formats": Now("web.text.formats"),
    "web.forms": Now("web.core.forms", "web.text.doubts"),
    "web.formulas": Now("web.figures.formulas"),
    "web.links": Now("web.core.links"),
    "web.middleware": Now("web.transport.languages", "web.transport.bodies"),
    "web.poker.fields": Now("web.poker.card_fields", "web.poker.range_fields", "web.poker.faults"),
    "web.poker.words": Now("web.text.card_names"),
    "web.previews": Now("web.figures.previews"),
    "web.reading": Now("web.text.reading"),
    "web.registry": Now("web.core.registry", "web.site.warm_up"),
    "web.related": Now("web.core.related"),
    "web.routes": Now("web.site.routes"),
    "web.search": Now("web.site.search"),
    "web.serialise": Now("compat.serialise"),
    "web.storage": Now("web.transport.storage"),
    "web.translations": Now("web.management.translations"),
    "web.uploads": Now("web.text.uploads"),
    "web.views": Now("compat.views"),
}


def _now(module: ModuleType) -> Now:
    return OLD_PATHS[module.__name__.removeprefix(ROOT)]


class _GoneModule(Loader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_now(module).names())


class _SurvivingModule(SourceFileLoader):
    """It looks the old names up only when asked, so that it imports nothing for their sake."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)

        def old_name(name: str) -> Any:
            if name[0] != "_" and name in (names := _now(module).names()):
                return names[name]
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = old_name


class _OldPathFinder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith(ROOT) or name.removeprefix(ROOT) not in OLD_PATHS:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _GoneModule())
        spec.loader = _SurvivingModule(name, spec.origin)
        return spec


def answer_to_old_paths() -> None:
    sys.meta_path.insert(0, _OldPathFinder())
