from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.cards import lists
from calculators.cards.conditions import ANY_ONE, ONE_OF_EACH, GroupField, Need, WayField
from calculators.cards.lists.games import is_unlimited, opening_hand
from calculators.cards.lists.seen import Sighting, read_seen
from calculators.engine.cards import combo, mana
from calculators.engine.cards.draw import MAX_DECK, MoreThanTheDeckError
from calculators.engine.cards.mulligans import MAX_MULLIGANS, TooIntricateForMulligansError
from calculators.engine.errors import EngineError
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import (
    Choice,
    ChoiceField,
    CountField,
    Preset,
    Question,
    RepeatedField,
    SmallCountField,
    optional,
)
from calculators.web.fields.base import Value
from calculators.web.fields.files import FileField, Upload
from calculators.web.fields.texts import LinesField
from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.text.reading import fault, quoted
from calculators.web.text.uploads import decode

CARDS_OF_A_SUIT = {"24": 6, "32": 8, "36": 9, "52": 13, "54": 13}  # by the size of a deck of playing cards
NEAR_COMMANDER = range(95, 106)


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
        presets=[Preset(size, deck=size) for size in ("36", "40", "52", "54", "60", "99")],
    )
    wanted = CountField(
        _("Wanted cards in it"),
        0,
        MAX_DECK,
    )
    drawn = CountField(_("Cards drawn"), 0, MAX_DECK)
    hits = CountField(_("Wanted cards among them"), 0, MAX_DECK)

    hearts = {deck: Preset(_("Hearts"), wanted=str(count)) for deck, count in CARDS_OF_A_SUIT.items()}
    hearts_otherwise = Preset(_("Hearts of 52"), deck="52", wanted="13")

    def full_clean(self) -> None:
        hearts = self.hearts.get(self["deck"].data.strip() or "52", self.hearts_otherwise)
        aces, faces = Preset(_("Aces"), wanted="4"), Preset(_("Face cards"), wanted="12")
        self.own_fields["wanted"].presets = [aces, hearts, faces]
        super().full_clean()


def _drawn(most: int, default: str = "") -> CountField:
    return CountField(_("Cards drawn"), 0, most, default=default)


class ListOfRows(RepeatedField[Value]):
    template_name = "cards/combo_rows.html"


class ComboForm(DeckForm):
    deck = CountField(_("Cards in the deck"), 1, combo.MAX_DECK)
    drawn = _drawn(combo.MAX_DRAWN)
    group = ListOfRows(
        GroupField(_("Groups of cards"), hint=_("Each card is in one group only; the rest of the deck is implied.")),
        combo.MAX_GROUPS,
    )
    need = ListOfRows(
        WayField(_("Ways to succeed"), hint=_("Any one way is enough. Within a way, every condition must hold.")),
        combo.MAX_WAYS,
    )
    mulligans = CountField(_("Mulligans, at most"), 0, MAX_MULLIGANS, default="0")
    free = CountField(_("Of them free"), 0, MAX_MULLIGANS, default="0", about=_("Mulligans that cost no card"))
    limit = optional(
        CountField(
            _("Copies of a card allowed"),
            1,
            combo.MAX_DECK,
            hint=_("If each group is one card. A group with this many gets no advice to add a copy."),
        )
    )

    @property
    def at_limit(self) -> list[combo.Group]:
        """A group that is over the limit is evidently not held to it."""
        return [group for group in self.group if group.count == self.limit and not is_unlimited(group.name)]

    def full_clean(self) -> None:
        groups, ways = (cast(RepeatedField, self.fields[name]).child for name in ("group", "need"))
        names = (groups.script_data(None, text[: groups.longest])["cells"][0] for text in self.sent("group"))
        self.names = list(islice(filter(None, names), 2 * combo.MAX_GROUPS))
        cast(WayField, ways).names = sorted(dict.fromkeys(self.names), key=len)
        if self.sent("need") == [ONE_OF_EACH]:
            self.fill("need", ways.write(tuple(Need((name,), ">=", 1) for name in self.names)))
        elif self.sent("need") == [ANY_ONE] and self.names:
            self.fill("need", ways.write((Need(tuple(self.names), ">=", 1),)))
        super().full_clean()

    def cross_check(self) -> None:
        for row, name in enumerate(self.names):
            if name in self.names[:row]:
                self.refuse("group", _("Two groups are named %s.") % quoted(name), row)
        if self.mulligans and self.drawn > mana.HAND:
            self._caution_late_mulligans()

    def _caution_late_mulligans(self) -> None:
        message = _(
            "Each mulligan is counted as a fresh hand of %s. If that includes later draws, the chance is overstated: "
            "you must decide before you see them."
        )
        opening = Choice(_("Count an opening hand of %s") % mana.HAND, drawn=str(mana.HAND))
        self.caution(
            "drawn", "mulligan_after_draws", message % self.drawn, opening, Choice(_("No mulligans"), mulligans="0")
        )

    def explain(self, error: EngineError) -> None:
        if isinstance(error, combo.GroupsOutnumberDeckError):
            self.refuse("group", _("The groups hold %(cards)s cards, and the deck only %(deck)s.") % vars(error))
        elif isinstance(error, TooIntricateForMulligansError):
            message = _("With these conditions, so many mulligans can't be counted within a second. Take fewer.")
            self.refuse("mulligans", message, code=Code.OVER_LIMIT)
        elif isinstance(error, combo.TooIntricateError):
            message = _(
                "These conditions tell too many kinds of hand apart: the limit is about %s. Join some groups, or draw "
                "fewer cards."
            )
            self.refuse("need", message % number(combo.MAX_STEPS), code=Code.OVER_LIMIT)
        else:
            super().explain(error)


class CardLines(LinesField[str]):
    longest = 150_000

    def accepts(self) -> str:
        return str(_('A line for each card, such as "4 Shock".'))

    def write(self, value: str) -> str:
        """A leading tab stays: it is an empty cell."""
        return "\n".join(line.lstrip(" ").rstrip() for line in value.splitlines()).strip("\n")


class DecklistForm(DeckForm):
    method = "post"
    has_stand_in = ("list",)

    list = optional(
        CardLines(
            _("Deck list"),
            hint=_("Magic, Pokémon, Yu-Gi-Oh, Hearthstone and others: as the game or the deck builder exports it."),
        )
    )
    file = FileField(
        _("Open or drop a file"),
        "list",
        ".txt,.dek,.dec,.ydk,.cod,.dck,.mwdeck,.o8d,.csv,.tsv,.deck",
        _(".txt, .csv, .dek, .cod, .dck or .ydk, up to 1 MB and 1,000 lines"),
    )
    drawn = _drawn(combo.MAX_DECK, default="7")
    seen = optional(
        CardLines(
            _("Cards already seen"),
            hint=_("Written like the list, or marked with −1 in the table."),
            about=_("Cards already seen"),
        )
    )

    found: lists.DeckList
    sightings: Sequence[Sighting]
    seen_copies: Counter[str]

    def clean(self) -> dict[str, Any]:
        inputs = self.cleaned_data
        upload = inputs.pop("file", None)
        try:
            if upload:
                inputs["list"] = self._read_file(upload)
            elif inputs.get("list"):
                self.found = lists.read_list(inputs["list"])
            elif not self.errors:
                self.refuse("list", _("Paste a deck list, or open a file."), prompt=True)
        except ValidationError as error:
            self.add_error("file" if upload else "list", error)
        return super().clean()

    def _read_file(self, upload: Upload) -> str:
        """A file that can't be read leaves the typed list alone. One that is asked about must be in view."""
        text: str = self.own_fields["list"].clean(decode(upload.data)) or ""
        try:
            self.found = lists.read_list(text)
        except Question:
            self.fill("list", text)
            raise
        self.fill("list", text)
        return text

    def cross_check(self) -> None:
        for doubt in self.found.doubts:
            self.caution("list", doubt.code, doubt.message, *lists.choices_for(doubt, self.found))
        self.remark("list", self._summary())
        self._doubt_hand()
        try:
            self._see(self.seen or "")
        except ValidationError as error:
            self.add_error("seen", error)
            self.remark("seen", "", Choice(_("Clear the seen cards"), ""))

    def _summary(self) -> str:
        deck, message = self.found.deck, _("Cards in the deck: %(size)s, different: %(names)s.")
        summary = str(message % {"size": sum(deck.values()), "names": len(deck)})
        codes = _("This format has only the cards' codes. To see their names, paste the list as text.")
        return f"{summary} {codes}" if all(name.isdecimal() for name in deck) else summary

    def _doubt_hand(self) -> None:
        """The default is Magic's and Pokémon's."""
        hand = opening_hand(self.found)
        if hand and self.drawn == mana.HAND != hand:
            message = _("Counted for %(drawn)s cards drawn, and this game's opening hand has %(hand)s.")
            take = Choice(_("Count an opening hand of %s") % hand, str(hand))
            self.caution("drawn", "other_opening_hand", message % {"drawn": self.drawn, "hand": hand}, take)

    def _see(self, text: str) -> None:
        self.sightings, self.seen_copies = tuple(read_seen(text, self.found)), Counter()
        for sighting in self.sightings:
            self.seen_copies[sighting.name] += sighting.copies
        for name, copies in self.seen_copies.items():
            if copies > (held := self.found.deck.get(name, 0)):
                message = _("%(text)s: %(seen)s marked as seen, and the deck has %(held)s.")
                raise fault(str(message), name, Code.CONFLICT, seen=copies, held=held)


class ManaForm(DeckForm):
    deck = CountField(
        _("Cards in the deck"),
        mana.HAND + mana.MAX_TURN,
        mana.MAX_DECK,
        presets=[
            Preset(_("Limited"), deck="40", lands="17", sources="9", format="auto"),
            Preset(_("Constructed"), deck="60", lands="25", sources="14", format="auto"),
            Preset(_("Commander"), deck="99", lands="41", sources="23", format="auto"),
        ],
    )
    lands = CountField(_("Lands"), 0, mana.MAX_DECK)
    sources = CountField(_("Of them, giving the colour"), 0, mana.MAX_DECK)
    need = CountField(_("Coloured symbols in the cost"), 0, mana.MAX_TURN)
    turn = SmallCountField(_("Turn to cast it"), 1, mana.MAX_TURN)
    format = ChoiceField(
        _("Rules of the format"),
        {"auto": _("By deck size"), "ordinary": _("Ordinary"), "commander": _("Commander")},
        default="auto",
    )

    @property
    def is_commander(self) -> bool:
        return self.deck in mana.COMMANDER_DECKS if self.format == "auto" else self.format == "commander"

    def cross_check(self) -> None:
        if self.lands > self.deck:
            self.explain(MoreThanTheDeckError("lands", self.lands, self.deck))
        elif self.sources > self.lands:
            self.refuse(
                "sources",
                _("%(sources)s sources is more than all the lands, which number %(lands)s.") % self.cleaned_data,
            )
        else:
            self._say_which_rules(self.deck, is_chosen=self.format != "auto")
        if self.need > self.turn:
            message = _(
                "By turn %(turn)s you have played too few lands to pay for %(need)s symbols, so this counts lands "
                "still in hand."
            )
            later = Choice(_("Cast it on turn %s") % self.need, str(self.need))
            self.caution("turn", "too_early", message % self.cleaned_data, later)

    def _say_which_rules(self, deck: int, is_chosen: bool) -> None:
        commander = _("Commander: the first mulligan is free, and you draw on turn one.")
        ordinary = _("No free mulligan, and no draw on turn one.")
        self.remark("format", str(commander if self.is_commander else ordinary))
        not_commander = Choice(_("It isn't Commander"), format="ordinary")
        if deck == 100 and self.is_commander:
            message = _("Counted as Commander with all 100 cards in the deck. Your commander is probably among them.")
            without = Choice(_("99 without the commander"), deck="99")
            self.caution("deck", "commander_inside", message, without, not_commander)
        elif deck == 98 and not is_chosen:
            message = _("98 cards are taken as a Commander deck with two partner commanders.")
            self.caution("deck", "commander_partners", message, not_commander)
        elif deck in NEAR_COMMANDER and not (self.is_commander or is_chosen):
            message = _("Counted by the ordinary rules, though the deck is nearly of Commander's size.")
            self.caution("deck", "near_commander", message, Choice(_("It is Commander"), format="commander"))
