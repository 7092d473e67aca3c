import json
from dataclasses import dataclass, field
from typing import Any

from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.games import GAMES, Game
from calculators.loot.gacha.words import WORDS, Words
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import ChoiceField
from calculators.web.text.doubts import Inputs
from calculators.web.text.languages import per_language


@dataclass(frozen=True)
class Wording:
    """What a game changes in a form."""

    labels: dict[str, str] = field(default_factory=dict)  # by field
    choices: dict[str, str] = field(default_factory=dict)  # by value
    idle: list[str] = field(default_factory=list)  # the fields that this game has no use for


class GameForm(CalculatorForm):
    """It speaks its game's words. game-words.js keeps the form on screen in step with the game."""

    game = ChoiceField(_("Game"), {name: words.name for name, words in WORDS.items()})

    def __init__(self, inputs: Inputs, files: MultiValueDict[str, Any] | None = None) -> None:
        super().__init__(inputs, files)
        chosen = "".join(self.sent("game")[-1:]).strip().lower()
        spoken = chosen if chosen in GAMES else next(iter(GAMES))
        self.words, self.wording = WORDS[spoken], _wordings(type(self))[spoken]
        for name, label in self.wording.labels.items():
            self.fields[name].label = label

    @classmethod
    def wording_for(cls, game: Game, words: Words) -> Wording:
        raise NotImplementedError

    @property
    def wordings_as_json(self) -> str:
        return json.dumps({name: vars(each) for name, each in _wordings(type(self)).items()}, ensure_ascii=False)


@per_language
def _wordings(form: type[GameForm]) -> dict[str, Wording]:
    return {name: form.wording_for(game, WORDS[name]) for name, game in GAMES.items()}
