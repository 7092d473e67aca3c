"""A street's filter as text: `set,top_pair,flush_draw:0.5` or `equity>=40`."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.engine.errors import EngineError
from calculators.engine.holdem.answers.breakdown import GROUPS, Group, Made
from calculators.engine.holdem.answers.narrowing import (
    EmptyFilterError,
    Filter,
    FilterBlockedError,
    Filters,
    Threshold,
    has_threshold,
)
from calculators.engine.holdem.answers.versus import STREET_NAMES, key_of
from calculators.web.fields import Caution, Choice, Field, Question
from calculators.web.fields.base import Text
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.words import HOLDINGS
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.formats import percent
from calculators.web.text.reading import fault, quoted, read_number, refusal, write_number

BY_KEY = {key_of(group): group for group in GROUPS}
LIGHTEST = Fraction(1, 10**6)
_NUMBER = r"\d{1,6}(?:[.,]\d{1,12})?|\.\d{1,12}"
_PART = re.compile(
    rf"(?:(?:equity|эквити) ?(?P<sign>[<>]=?) ?(?P<equity>{_NUMBER}) ?(?P<percent>%)?|(?P<key>[a-z_]+))"
    rf"(?: ?(?P<mark>[:@]) ?(?P<weight>{_NUMBER}) ?(?P<in_percent>%)?)?(?:[,; ]+|$)"
)
_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "-": "_"})


def _parts(text: str) -> Iterator[re.Match[str]]:
    text, place = " ".join(text.lower().translate(_SIGNS).split()).strip(",; "), 0
    while place < len(text):
        if not (part := _PART.match(text, place)):
            message = _("Can't read %(text)s. Write a filter like set,top_pair,flush_draw:0.5 or equity>=40.")
            raise fault(message, re.split("[,;]", text[place:])[0])
        yield part
        place = part.end()


def _group(key: str) -> Group:
    if key not in BY_KEY:
        alike = get_close_matches(key, BY_KEY, 3, 0.5) or BY_KEY
        raise fault(_("There is no row %(text)s. Try: %(keys)s."), key, Code.UNKNOWN_NAME, keys=", ".join(alike))
    return BY_KEY[key]


def _threshold(part: re.Match[str]) -> Threshold:
    if (equity := read_number(part["equity"]) / 100) > 1:
        raise fault(_("%(text)s: equity can't be above 100%%."), part["equity"], Code.OUT_OF_RANGE)
    return Threshold(part["sign"], equity)


def _weight(part: re.Match[str], text: str) -> Fraction:
    weight = read_number(part["weight"] or "1") / (100 if part["in_percent"] or part["mark"] == "@" else 1)
    if weight > 1:
        error = fault(_("%(text)s: the weight is above the whole. Half is :0.5, or @50."), part[0].strip(",; "))
        if weight <= 100 and part["mark"] == ":" and not part["in_percent"]:
            raise Question(error.messages[0], Choice(_("The weights are percentages"), text.replace(":", "@")))
        raise error
    if 0 < weight < LIGHTEST:
        raise fault(_("%(text)s has too many digits."), part["weight"], Code.OVER_LIMIT)
    return weight


def write_filter(kept: Filter) -> str:
    def written(part: Group | Threshold, weight: Fraction) -> str:
        name = f"equity{part.sign}{write_number(100 * part.equity)}" if isinstance(part, Threshold) else key_of(part)
        return name if weight == 1 else f"{name}:{float(weight):.14f}".rstrip("0").rstrip(".")

    return ",".join(written(*each) for each in kept)


class FilterField(Field[Filter]):
    absent = ()
    longest = 1000
    joint = ","

    def __init__(self, label: Text) -> None:
        super().__init__(label, optional=True)

    def parse(self, text: str) -> Filter:
        weights: dict[Group | Threshold, Fraction] = {}
        for part in _parts(text):
            named = _group(part["key"]) if part["key"] else _threshold(part)
            weights[named] = max(_weight(part, text), weights.get(named, Fraction(0)))
        return tuple(weights.items())

    def write(self, value: Filter) -> str:
        return write_filter(value)

    def reading(self, value: Filter, text: str) -> str:
        return _in_words(value)

    def cautions(self, value: Filter, text: str) -> list[Caution]:
        """`equity>=0.4` is far likelier 40% than 0.4%."""
        for part in _parts(text):
            if part["equity"] and not part["percent"] and 0 < (small := _threshold(part)).equity < Fraction(1, 100):
                large = Threshold(small.sign, 100 * small.equity)
                meant = write_filter(tuple((large if each == small else each, weight) for each, weight in value))
                message = _("Equity is in percent here, so %(text)s is %(share)s.")
                facts = {"text": quoted(part["equity"]), "share": percent(small.equity)}
                return [Caution("percent_scale", message % facts, [Choice(_name(large), meant)])]
        return []

    def accepts(self) -> str:
        message = _("What goes on, separated by commas, each with an optional weight: set,flush_draw:0.5. Keys: %s.")
        return message % ", ".join(BY_KEY) + " " + _("Against another range also equity>=40 or equity<20, in percent.")

    def in_words(self, value: Filter) -> str:
        return _in_words(value).rstrip(".")


def _in_words(kept: Filter) -> str:
    return ", ".join(_name(part) if weight == 1 else f"{_name(part)} ({percent(weight)})" for part, weight in kept)


def _name(part: Group | Threshold) -> str:
    if not isinstance(part, Threshold):
        is_kicker = part.name.startswith(f"{Made.TOP_PAIR.name}_")
        return f"{HOLDINGS[Made.TOP_PAIR]} {HOLDINGS[part]}" if is_kicker else str(HOLDINGS[part])
    return " ".join([_("Equity"), part.sign.replace(">=", "≥").replace("<=", "≤"), percent(part.equity)])


class FilteredForm(PokerForm):
    """Each seat has the fields `flop`, `turn` and `river`, after its prefix."""

    method = "post"
    prefixes: tuple[str, ...] = ("",)

    def filter_field(self, seat: int, street: int) -> str:
        return self.prefixes[seat] + STREET_NAMES[street]

    def filters_of(self, seat: int) -> Filters:
        return {street: self.cleaned_data[self.filter_field(seat, street)] for street in STREET_NAMES}

    @property
    def has_filter_fault(self) -> bool:
        return any(isinstance(self.fields.get(name), FilterField) for name in self.errors)

    @property
    def ways_out(self) -> list[Choice]:
        """The buttons of the filters' faults, for beside the message: their own fields are far from the ticks."""
        names = [name for name in self.errors if isinstance(self.fields.get(name), FilterField)]
        return [choice for name in names for choice in self.bound(name).note.choices]

    def cross_check(self) -> None:
        for seat in range(len(self.prefixes)):
            for street, kept in self.filters_of(seat).items():
                self._check_filter(self.filter_field(seat, street), street, kept)

    def _check_filter(self, name: str, street: int, kept: Filter) -> None:
        if len(self.prefixes) == 1 and has_threshold(kept):
            self.refuse(name, _("A filter by equity needs another range. Open this one against it."))
        elif kept and street > len(self.cleaned_data["board"]):
            message = _("%s is not applied, since the board has no such street yet.") % quoted(str(self[name].label))
            self.caution(name, "street_not_dealt", message, _clearing())

    def explain(self, error: EngineError) -> None:
        if isinstance(error, EmptyFilterError):
            self._refuse_filter(error, _("%s leaves no hand: nothing in the range fits it on this board."))
        elif isinstance(error, FilterBlockedError):
            self._refuse_filter(error, _("Every hand that %s keeps needs a card that came on a later street."))
        else:
            super().explain(error)

    def _refuse_filter(self, error: EmptyFilterError | FilterBlockedError, message: str) -> None:
        name = self.filter_field(error.seat, error.street)
        refused = refusal(message % (_("“%s”") % _in_words(self.cleaned_data[name])), Code.IMPOSSIBLE)
        self.add_error(name, offering(refused, _clearing()))


def _clearing() -> Choice:
    return Choice(_("Clear this filter"), "")
