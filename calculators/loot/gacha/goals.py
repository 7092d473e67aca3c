"""A plan's goals as text. A level such as C2 doesn't say how many copies the player has, so it is asked about."""

import re
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculators.engine.loot.games import Prize
from calculators.engine.loot.plan import MAX_COPIES, MAX_GOALS, Goal
from calculators.loot.gacha.words import WORDS, Ladder, Words
from calculators.web.fields import Caution, Choice, Field, Note, Question, RepeatedField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Text
from calculators.web.text.reading import fault, quoted

NAMES = {
    Prize.CHARACTER: ("character", "char", "agent", "resonator", "персонаж", "перс", "герой", "агент", "резонатор"),
    Prize.WEAPON: (
        *("weapon", "light cone", "cone", "w-engine"),
        *("оружие", "световой конус", "конус", "амплификатор", "сигна", "сигнатурка"),
    ),
}
_PRIZES = {name: prize for prize, names in NAMES.items() for name in names}
_LEVEL_LETTERS = dict.fromkeys("cemсеэм", Prize.CHARACTER) | dict.fromkeys("rwpр", Prize.WEAPON)  # S varies by game
_COPIES = re.compile(rf"({'|'.join(_PRIZES)})(?: ?[:x×х+]? ?([0-9]{{1,9}}))?")
_LEVEL = re.compile(r"(\w) ?([0-9])")


def write_goal(goal: Goal) -> str:
    return f"{goal.prize}:{goal.copies}"


def name_goal(goal: Goal, words: Words) -> str:
    return f"{words.ladder(goal.prize).name}\u00a0+{goal.copies}"


def goal_options(words: Words) -> dict[str, str]:
    """Up to the last level of each prize, by canonical text."""
    goals = [Goal(prize, copies + 1) for prize in Prize for copies in range(words.ladder(prize).most_copies)]
    return {
        write_goal(each): f"{name_goal(each, words)} · {words.ladder(each.prize).level(each.copies)}" for each in goals
    }


class GoalField(Field[Goal]):
    words = WORDS["genshin"]  # the form sets its game's

    def parse(self, text: str) -> Goal:
        tidy = " ".join(text.lower().split())
        if named := _COPIES.fullmatch(tidy):
            if not 1 <= (copies := int(named[2] or 1)) <= MAX_COPIES:
                raise fault(_("%(text)s: a goal takes 1 to %(most)s copies."), text, Code.OUT_OF_RANGE, most=MAX_COPIES)
            return Goal(_PRIZES[named[1]], copies)
        if (level := _LEVEL.fullmatch(tidy)) and (prize := self._prize_with(level[1])):
            return self._read_level(text, prize, int(level[2]))
        raise fault(_("%(text)s is not one goal. Pick one from the list, or write character:2 or weapon:1."), text)

    def _prize_with(self, letter: str) -> Prize | None:
        own = {self.words.ladder(prize).letter.lower(): prize for prize in Prize}
        if letter == "с" and own.get("s") is Prize.WEAPON:
            return None  # in Cyrillic it stands both for a character's C and for a light cone's S
        return (_LEVEL_LETTERS | own).get(letter)

    def _read_level(self, text: str, prize: Prize, level: int) -> Goal:
        ladder = self.words.ladder(prize)
        if not 1 <= (copies := level - ladder.first + 1) <= ladder.most_copies:
            ends = {"first": ladder.level(1), "last": ladder.level(ladder.most_copies)}
            raise fault(_("%(text)s: the levels run from %(first)s to %(last)s."), text, Code.OUT_OF_RANGE, **ends)
        if copies == 1:
            return Goal(prize, 1)
        choices = (Choice(_owning(ladder, had, copies), write_goal(Goal(prize, copies - had))) for had in range(copies))
        raise Question(
            _("%s is a level, and a goal counts further copies. What do you have now?") % quoted(text), *choices
        )

    def write(self, value: Goal) -> str:
        return write_goal(value)

    def cautions(self, value: Goal, text: str) -> list[Caution]:
        ladder = self.words.ladder(value.prize)
        if value.copies <= ladder.most_copies:
            return []
        message = _("%(goal)s is past %(last)s, which takes %(most)s copies. All the copies are counted.")
        last = ladder.level(most := ladder.most_copies)
        facts = {"goal": name_goal(value, self.words), "last": last, "most": most}
        at_last = Choice(_("Stop at %s") % last, write_goal(Goal(value.prize, most)))
        return [Caution("past_last_level", message % facts, [at_last])]

    def missing(self) -> str:
        return _("Choose a goal.")

    def accepts(self) -> str:
        return _('"character:2" or "weapon:1": a banner, and the further copies wanted from it.')

    def in_words(self, value: Goal) -> str:
        return name_goal(value, self.words).lower()


def _owning(ladder: Ladder, had: int, wanted: int) -> str:
    owned = _("I have %s") % ladder.level(had) if had else _("Starting from nothing")
    return f"{owned}: {ladder.name} +{wanted - had}"


class GoalsField(RepeatedField[Goal]):
    template_name = "loot/goals.html"
    blank_note = Note("")
    child: GoalField

    def __init__(self, label: Text, hint: Text) -> None:
        super().__init__(GoalField(label, hint=hint), MAX_GOALS)

    @property
    def options(self) -> dict[str, str]:
        return goal_options(self.child.words)

    def notes(self, name: str, typed: list[str], errors: list[ValidationError]) -> list[Note]:
        """A row's reading names the level that it leads to, and its data holds the option that it means."""
        whole, *rows = super().notes(name, typed, errors)
        totals = dict.fromkeys(Prize, 0)
        for row, text in enumerate(typed):
            if goal := self.child.known_value(text.strip()):
                totals[goal.prize] += goal.copies
                reading = rows[row].text or _levels(goal, totals[goal.prize], self.child.words.ladder(goal.prize))
                rows[row] = replace(rows[row], text=reading, data={"option": write_goal(goal)})
        return [whole, *rows]


def _levels(goal: Goal, total: int, ladder: Ladder) -> str:
    facts: dict[str, Any] = {"levels": ladder.levels, "alone": ladder.level(goal.copies), "all": ladder.level(total)}
    further = ngettext("%s more copy.", "%s more copies.", goal.copies) % goal.copies
    if not facts["alone"]:
        return further
    if total == goal.copies or not facts["all"]:
        return further + " " + _("From nothing, that is %(levels)s %(alone)s.") % facts
    return further + " " + _("From nothing, that is %(levels)s %(alone)s; with the goals above, %(all)s.") % facts
