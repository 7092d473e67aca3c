from importlib import import_module
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculators.engine.holdem.course.warm_up import warm_up as build_tables
from calculators.engine.poker.warm_up import warm_up as load_kernels
from calculators.web.core import registry
from calculators.web.core.glossary import Landmark
from calculators.web.poker.glossary import TERMS


class PokerMathConfig(registry.Subject):
    name = "calculators.poker_math"
    slug = "poker-math"
    verbose_name = _("Poker mathematics")
    short_name = _("Poker course")
    summary = _("A course where every topic is a calculator, from pot odds to ICM and bankroll.")
    search_title = _("Poker mathematics: a course with calculators")
    purposes = (
        registry.Purpose(
            "bankroll",
            _("Bankroll"),
            _("Playing for the long run"),
            _("Plan a bankroll"),
            [
                "poker-math/bankroll",
                "poker-math/variance",
                "poker-math/risk-of-ruin",
                "poker-math/tournaments",
                "poker-math/kelly",
            ],
        ),
    )
    index_template = "poker_math/course.html"
    glossary = TERMS
    landmarks = (
        Landmark(
            "poker-math",
            _("Poker course"),
            pgettext_lazy("spellings", "course, lessons, practice, homework, poker problems"),
            _("Each topic has a narrated hand, a typical mistake, figures to remember and problems to solve."),
        ),
        Landmark(
            "glossary",
            _("A glossary of poker terms"),
            pgettext_lazy("spellings", "glossary, dictionary, terms, slang"),
            _("What players mean by pot odds, fold equity, MDF and the rest, and where to work each one out."),
        ),
    )

    @property
    def sections(self) -> Any:
        return import_module(f"{self.name}.views").SECTIONS

    @property
    def beside_course(self) -> Any:
        return import_module(f"{self.name}.views").BESIDE_COURSE

    def routes(self) -> Any:
        return import_module(f"{self.name}.pages").routes(self)

    @property
    def listed_apart(self) -> Any:
        return [topic for section in self.sections for topic in section.topics]

    def warm_up(self) -> None:
        build_tables()
        load_kernels()
        for section in self.sections:
            for topic in section.topics:
                topic.told()
