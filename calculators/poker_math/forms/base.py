from collections.abc import Collection
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.engine.holdem.answers.equity import equity_against
from calculators.web.fields import Choice, ChoiceField, Field
from calculators.web.poker.card_fields import BoardField, HandField
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.range_fields import SeatField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs
from calculators.web.text.reading import quoted

TYPED = "typed"


class SourceField(ChoiceField[str]):
    """Which of two competing inputs counts. The page sets it to the one that was touched last."""

    assets = ("poker_math/source_script.html",)

    def __init__(self) -> None:
        super().__init__(_("Count by"), {"": _("The cards"), TYPED: _("The typed figures")}, optional=True)
        self.template_name = "poker_math/source_field.html"

    def accepts(self) -> str:
        return str(_("cards, if given, replace the typed figures; typed makes the figures count instead."))

    def in_words(self, value: str) -> str:
        return ""


class FiguresOrCardsForm(PokerForm):
    """Typed figures that cards can work out instead. With both, the cards count unless the field `use` says not."""

    figure_fields: tuple[str, ...]
    card_fields: tuple[str, ...]  # the visitor's hand first
    uses_cards = False

    @classmethod
    def stood_in_for(cls, inputs: Inputs) -> Collection[str]:
        return cls.figure_fields if inputs.get(cls.card_fields[0]) else ()

    def _filled(self, names: Collection[str]) -> list[str]:
        return [name for name in names if self[name].data.strip() not in ("", self.own_fields[name].default)]

    @property
    def typed_figures(self) -> list[str]:
        return self._filled(self.figure_fields)

    def choose_inputs(self) -> None:
        figures, cards = self.typed_figures, self._filled(self.card_fields)
        has_hand = self.card_fields[0] in cards
        self.uses_cards = has_hand and not (figures and self.cleaned_data.get("use") == TYPED)
        if not (has_hand and figures):
            self.cleaned_data["use"] = None
        if self.uses_cards and figures:
            self._set_aside_figures(figures)
        elif cards and not self.uses_cards and (figures or not self.has_stand_in):
            self._set_aside_cards(cards, has_hand)

    def _set_aside_figures(self, figures: list[str]) -> None:
        use_typed = Choice(_("Use the typed figures"), use=TYPED)
        self.unused.update(figures)
        for name in figures:
            self.remark(name, str(_("Not used: the cards give this.")), *[use_typed] * (name == figures[0]))
        labels = ", ".join(quoted(str(self[name].label)) for name in figures)
        self.caution(figures[0], "typed_unused", _("Worked out from the cards, not from %s.") % labels, use_typed)

    def _set_aside_cards(self, cards: list[str], has_hand: bool) -> None:
        """Unfinished cards don't hold up the answer, and nor do wrong ones that the visitor has turned from."""
        for name in self.card_fields:
            faults = self.faults(name)
            if faults and (has_hand or all(fault.code == Code.INCOMPLETE for fault in faults)):
                del self.errors[name]
                self.cleaned_data[name] = self.own_fields[name].clean("")
        hand = self.card_fields[0]
        self.unused.update({hand, *cards})
        if has_hand:
            use_cards = Choice(_("Use the cards"), use="")
            self.remark(hand, str(_("Not used: the typed figures count.")), use_cards)
        else:
            self.remark(hand, str(_("The cards count once you pick a hand.")))


class EquityOrCardsForm(FiguresOrCardsForm):
    """For a topic with an `equity` field."""

    seat_fields = ("hand", "versus")
    has_stand_in: tuple[str, ...] = ("equity",)
    figure_fields = ("equity",)
    card_fields = ("hand", "versus", "board")

    hand = HandField(_("Your hand"), optional=True)
    versus = SeatField(_("Opponent's hand or range"), default="random")
    board = BoardField(_("Board"))
    use = SourceField()
    equity: Field[Fraction | None]  # each topic declares it, with its own label

    def cross_check(self) -> None:
        if self.has_stand_in and not self.uses_cards and self.equity is None:
            if self._filled(self.card_fields):
                self.refuse("hand", _("Pick two cards."), prompt=True)
            else:
                self.refuse("equity", _("Enter the equity, or pick the cards below."), prompt=True)

    @cached_property
    def used_equity(self) -> Fraction | None:
        """The typed one, or that of the cards."""
        return equity_against(self.hand, self.versus.range, self.board) if self.uses_cards else self.equity
