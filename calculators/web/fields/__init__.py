from calculators.web.fields.base import Field, Note, Preset, Prompt, optional
from calculators.web.fields.choices import ChoiceField, SwitchField
from calculators.web.fields.numbers import ChanceField, CountField, NumberField, SmallCountField
from calculators.web.fields.repeated import RepeatedField
from calculators.web.text.doubts import Caution, Choice, Question

__all__ = [
    "Caution",
    "ChanceField",
    "Choice",
    "ChoiceField",
    "CountField",
    "Field",
    "Note",
    "NumberField",
    "Preset",
    "Prompt",
    "Question",
    "RepeatedField",
    "SmallCountField",
    "SwitchField",
    "optional",
]
