from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.cards import lists
from calculators.cards.conditions import ONE_OF_EACH, GroupField, Need, WayField
from calculators.engine.cards import combo, mana
from calculators.engine.cards.draw import MAX_DECK, MoreThanTheDeckError
from calculators.engine.errors import EngineError
from calculators.web.fields import CountField, Field, Preset, RepeatedField, SmallCountField
from calculators.web.fields.files import FileField
from calculators.web.fields.options import tidy_name
from calculators.web.formats import number
from calculators.web.forms import CalculatorForm
from calculators.web.reading import fault, quoted
from calculators.web.uploads import decode


class DeckForm(CalculatorForm):
    def explain(self, error: EngineError) -> None:
        if not isinstance(error, MoreThanTheDeckError):
            raise error
        message = _("%(count)s is more than the whole deck, which has %(deck)s.")
        self.refuse(error.quantity, message % {"count": number(error.count), "deck": number(error.deck)})


class DrawForm(DeckForm):
    deck = CountField(
        _("Cards in the deck"),
        1,
        MAX_DECK,
        default="52",
        symbol="N",
        presets=[Preset(size, deck=size) for size in ("36", "40", "52", "54", "60", "99")],
    )
    wanted = CountField(
        _("Wanted cards in it"),
        0,
        MAX_DECK,
        symbol="K",
        presets=[
            Preset(_("Aces"), deck="52", wanted="4"),
            Preset(_("Hearts"), deck="52", wanted="13"),
            Preset(_("Face cards"), deck="52", wanted="12"),
        ],
    )
    drawn = CountField(_("Cards drawn"), 0, MAX_DECK, symbol="n")
    hits = CountField(_("Wanted cards among them"), 0, MAX_DECK, symbol="k")


def _drawn(most: int, default: str = "") -> CountField:
    return CountField(_("Cards drawn"), 0, most, default=default, symbol="n")


class ListOfRows(RepeatedField):
    template_name = "cards/combo_rows.html"


class ComboForm(DeckForm):
    deck = CountField(_("Cards in the deck"), 1, combo.MAX_DECK, symbol="N")
    drawn = _drawn(combo.MAX_DRAWN)
    group = ListOfRows(
        GroupField(_("Groups of cards"), hint=_("Each card is in one group only; the rest of the deck is implied.")),
        combo.MAX_GROUPS,
    )
    need = ListOfRows(
        WayField(_("Ways to succeed"), hint=_("Any one way is enough. Within a way, every condition must hold.")),
        combo.MAX_WAYS,
    )

    def full_clean(self) -> None:
        groups, ways = (cast(RepeatedField, self.fields[name]).child for name in ("group", "need"))
        self.names = [name for text in self.sent("group") if (name := groups.script_data(None, text)["cells"][0])]
        cast(WayField, ways).names = self.names[: 2 * combo.MAX_GROUPS]
        if self.sent("need") == [ONE_OF_EACH]:
            one_of_each = tuple(Need((name,), ">=", 1) for name in self.names)
            self.fill("need", ways.write(one_of_each))
        super().full_clean()

    def check(self, inputs: dict[str, Any]) -> None:
        for row, name in enumerate(self.names):
            if name in self.names[:row]:
                self.refuse("group", _("Two groups are named %s.") % quoted(name), row)

    def explain(self, error: EngineError) -> None:
        if isinstance(error, combo.GroupsOutnumberDeckError):
            self.refuse("group", _("The groups hold %(cards)s cards, and the deck only %(deck)s.") % vars(error))
        elif isinstance(error, combo.TooIntricateError):
            message = _(
                "These conditions tell too many kinds of hand apart: the limit is about %s. Join some groups, or draw "
                "fewer cards."
            )
            self.refuse("need", message % number(combo.MAX_STEPS))
        else:
            super().explain(error)


class TextArea(Field):
    template_name = "fields/textarea.html"
    longest = 150_000
    keeps_margins = True

    def write(self, value: str) -> str:
        return "\n".join(line.strip() for line in value.strip().splitlines())


class DecklistForm(DeckForm):
    method = "post"
    has_stand_in = ("list",)

    list = TextArea(
        _("Deck list"), optional=True, hint=_("From MTG Arena, MTGO, Pokémon TCG Live or a Yu-Gi-Oh editor.")
    )
    file = FileField(
        _("Open or drop a file"), "list", ".txt,.dek,.ydk,.dec", _(".txt, .dek or .ydk, up to 1 MB and 1,000 lines")
    )
    drawn = _drawn(combo.MAX_DECK, default="7")
    seen = TextArea(
        _("Cards already seen"), optional=True, hint=_("Written like the list, or marked with −1 in the table.")
    )

    found: lists.DeckList
    seen_copies: dict[str, int]

    def clean(self) -> dict[str, Any]:
        inputs = self.cleaned_data
        upload = inputs.pop("file", None)
        try:
            if upload:
                text = self.own_fields["list"].clean(decode(upload.data))
                self.found = lists.read_list(text or "")
                self.fill("list", text)
                inputs["list"] = text
            elif inputs.get("list"):
                self.found = lists.read_list(inputs["list"])
            elif not self.errors:
                self.refuse("list", _("Paste a deck list, or open a file."), prompt=True)
        except ValidationError as error:
            self.add_error("file" if upload else "list", error)
        return super().clean()

    def check(self, inputs: dict[str, Any]) -> None:
        self.seen_copies = {}
        try:
            for number_, line in enumerate(map(tidy_name, (inputs["seen"] or "").splitlines()), 1):
                if line:
                    self._see(
                        *((line, 1) if self.found.spelling(line) in self.found.deck else lists.read_card(line, number_))
                    )
        except ValidationError as error:
            self.add_error("seen", error)

    def _see(self, name: str, copies: int) -> None:
        name = self.found.spelling(name)
        self.seen_copies[name] = self.seen_copies.get(name, 0) + copies
        if self.seen_copies[name] > (held := self.found.deck.get(name, 0)):
            message = _("%(text)s: %(seen)s marked as seen, and the deck has %(held)s.")
            raise fault(str(message), name, seen=self.seen_copies[name], held=held)


class ManaForm(DeckForm):
    deck = CountField(
        _("Cards in the deck"),
        mana.HAND + mana.MAX_TURN,
        mana.MAX_DECK,
        presets=[
            Preset(_("Limited"), deck="40", lands="17", sources="9"),
            Preset(_("Constructed"), deck="60", lands="25", sources="14"),
            Preset(_("Commander"), deck="99", lands="41", sources="23"),
        ],
    )
    lands = CountField(_("Lands"), 0, mana.MAX_DECK)
    sources = CountField(_("Of them, giving the colour"), 0, mana.MAX_DECK)
    need = CountField(_("Coloured symbols in the cost"), 0, mana.MAX_TURN)
    turn = SmallCountField(_("Turn to cast it"), 1, mana.MAX_TURN, symbol="t")

    def check(self, inputs: dict[str, Any]) -> None:
        if inputs["lands"] > inputs["deck"]:
            self.explain(MoreThanTheDeckError("lands", inputs["lands"], inputs["deck"]))
        elif inputs["sources"] > inputs["lands"]:
            self.refuse(
                "sources", _("%(sources)s sources is more than all the lands, which number %(lands)s.") % inputs
            )
