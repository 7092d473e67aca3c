"""The history page's form: which text, which hand of it, and from whose seat."""

from collections.abc import Sequence
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.engine.playing_cards.deck import Cards
from calculators.holdem.histories.anonymous import write_anonymous
from calculators.holdem.histories.reading import Reading, read_hand
from calculators.holdem.histories.splitting import HandText, split_hands
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Choice, Prompt
from calculators.web.fields.files import FileField, Upload
from calculators.web.fields.options import OptionField
from calculators.web.fields.texts import LinesField
from calculators.web.text.card_names import card_signs
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs
from calculators.web.text.formats import number
from calculators.web.text.reading import refusal
from calculators.web.text.uploads import decode

ZIP = b"PK\x03\x04"
MOST_LINES_NAMED = 5


class HistoryField(LinesField[str]):
    template_name = "holdem/history_field.html"
    longest = 1_200_000  # the largest file, once a browser has sent each of its line ends as two characters

    def clean(self, value: Any) -> Any:
        """The usual refusal quotes the text's start, where the hand's number is."""
        if len(value) > self.longest:
            raise refusal(_("The text is longer than %s characters.") % number(self.longest), Code.OVER_LIMIT)
        return super().clean(value)

    def accepts(self) -> str:
        return str(_("One or more hold'em hands as PokerStars or GGPoker saves them."))


class HistoryForm(CalculatorForm):
    method = "post"
    is_private = True
    has_stand_in = ("history",)

    history = HistoryField(
        _("Hand history"),
        optional=True,
        hint=_("PokerStars or GGPoker (PokerOK). The link keeps one hand, with positions in place of nicknames."),
    )
    file = FileField(
        _("Choose a file or drop it here"), "history", ".txt,text/plain", _("A session's .txt, up to 1 MB.")
    )
    hand = OptionField(_("Which hand"), _("The first one"), _("Its number in the text, from 1."))
    hero = OptionField(
        _("Whose decisions"), _("Choose a position"), _("A position, such as BTN. Only for a hand that was watched.")
    )

    reading: Reading  # these two, once the form is valid
    hero_seat: int
    hands: Sequence[HandText] = ()

    def cross_check(self) -> None:
        source = "file" if self.file else "history"
        try:
            self.hands = split_hands(self._text())
            self._offer("hand", [_label(*each) for each in enumerate(self.hands, 1)] if len(self.hands) > 1 else [])
            if chosen := self._chosen_hand():
                self.reading = read_hand(chosen)
                self._choose_hero()
                self._tell_what_was_read(source)
        except ValidationError as error:
            self.add_error(source, error)

    def _text(self) -> str:
        if self.file:
            text = _text_of(self.file)
            if text.splitlines() != (self.history or "").splitlines():
                self.fill("history", text)
            return text
        if not self.history:
            raise Prompt(str(_("Paste a hand history, or choose a file.")))
        return self.history

    def _offer(self, name: str, options: list[tuple[str, str]]) -> None:
        cast(OptionField, self.fields[name]).options = options

    def _chosen_hand(self) -> HandText | None:
        count, chosen = len(self.hands), self.hand or "1"
        if not (chosen.isascii() and chosen.isdecimal() and 1 <= int(chosen) <= count):
            self.refuse("hand", _("Choose a hand from 1 to %s.") % number(count), code=Code.OUT_OF_RANGE)
            return None
        if count > 1 and not self.hand:
            message = _("This is the first hand of %s. Choose another from the list.")
            self.caution("hand", "several_hands", message % number(count))
        return self.hands[int(chosen) - 1]

    def _choose_hero(self) -> None:
        record, chosen = self.reading.record, (self.hero or "").upper()
        positions = [seat.position for seat in record.seats]
        names = [f"{seat.position} {card_signs(seat.cards)}".strip() for seat in record.seats]
        self._offer("hero", list(zip(positions, names, strict=True)) if record.hero is None else [])
        if record.hero is not None:
            self.hero_seat = record.hero
            if chosen and chosen != positions[record.hero]:
                message = _("The history has a hero of its own, so these are the decisions of %s.")
                self.caution("hero", "own_hero", message % positions[record.hero])
        elif chosen in positions:
            self.hero_seat = positions.index(chosen)
        else:
            choices = (Choice(name, position) for position, name in zip(positions, names, strict=True))
            self.ask(
                "hero", _("The history doesn't say which player is you. Whose decisions shall we follow?"), *choices
            )

    def _tell_what_was_read(self, source: str) -> None:
        reading = self.reading
        facts = {
            "room": reading.room or _("An anonymous hand"),
            "count": len(reading.record.seats),
            "pot": number(reading.record.total),
        }
        self.remark(source, _("%(room)s, %(count)s-handed. The bets add up to the total pot of %(pot)s.") % facts)
        if reading.unread:
            message = _("The amounts add up, but these lines were not understood and are left out: %s.")
            self.caution(source, "lines_left_out", message % _listed(reading.unread))
        if self.hands[0].follows_a_fragment:
            message = _("The text above line %s is left out: it is a hand with no start, or from another room.")
            self.caution(source, "fragment_left_out", message % self.hands[0].first_line)
        if reading.idle:
            message = _("Seats that neither post nor act are taken to be sitting out. See these lines: %s.")
            self.caution(source, "idle_seats", message % _listed(reading.idle))

    @property
    def named_cards(self) -> Cards:
        return () if self.errors else self.reading.record.seats[self.hero_seat].cards

    @cached_property
    def canonical(self) -> Inputs:
        if self.errors:
            return {}
        record = self.reading.record
        watched: Inputs = {"hero": record.seats[self.hero_seat].position} if record.hero is None else {}
        return {"history": write_anonymous(record)} | watched

    @property
    def state(self) -> Inputs:
        """Never as typed, since text that wasn't read can't be cleared of its nicknames."""
        return self.canonical or {"history": ""}


def _text_of(file: Upload) -> str:
    if file.data.startswith(ZIP):
        raise refusal(str(_("This is an archive. Unpack it, and choose one of its .txt files.")))
    return decode(file.data)


def _label(place: int, hand: HandText) -> tuple[str, str]:
    held, board, pot = hand.glance()
    parts = card_signs(held), "" if pot is None else _("pot %s") % number(pot), card_signs(board)
    return str(place), f"{place}. {' · '.join(filter(None, parts))}".strip()


def _listed(lines: Sequence[int]) -> str:
    return ", ".join(map(str, lines[:MOST_LINES_NAMED])) + "…" * (len(lines) > MOST_LINES_NAMED)
