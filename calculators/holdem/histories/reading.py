"""One hand's lines, read in its room's wording and checked against its own total."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from django.utils.translation import gettext as _

from calculators.engine.holdem.played.audit import FlawedRecordError, audited
from calculators.engine.holdem.played.record import Move, Record, Street
from calculators.engine.holdem.spots.spot import MAX_SEATS
from calculators.holdem.histories.anonymous import RUNS
from calculators.holdem.histories.draft import Draft
from calculators.holdem.histories.faults import at_line, flaw_fault
from calculators.holdem.histories.ggpoker import without_outside_tax
from calculators.holdem.histories.header import read_header
from calculators.holdem.histories.splitting import STREET_MARK, HandText, cards_of
from calculators.holdem.histories.wording import SIGN, WHO, Event, amount_of, pattern
from calculators.web.text.codes import Code

MOST_LINES, LONGEST_LINE = 400, 400
Line = tuple[int, str]
_FEE = pattern(r"\| *[^\W\d][\w ]*? {amount} *(?=\||$)")
_SIGN = re.compile(SIGN)
_FILLED_LINE = re.compile(r"\S.*")
_BOARD_STREETS = (Street.FLOP, Street.TURN, Street.RIVER)


@dataclass(frozen=True)
class Reading:
    record: Record
    room: str
    unread: Sequence[int]  # the numbers of lines that mean nothing known
    idle: Sequence[int]  # those of seats that do nothing, though nothing says that they sit out


def read_hand(hand: HandText) -> Reading:
    return _Reader(hand).read()


def _lines(hand: HandText) -> Iterator[Line]:
    number, place = hand.first_line, 0
    for found in _FILLED_LINE.finditer(hand.text):
        number, place = number + hand.text.count("\n", place, found.start()), found.start()
        yield number, found[0].rstrip()


class _Reader:
    def __init__(self, hand: HandText) -> None:
        self.wording, self.lines = hand.wording, list(islice(_lines(hand), MOST_LINES))
        self.draft = Draft(read_header(self.lines[0][1][:LONGEST_LINE], hand.first_line), hand.first_line)
        self.names: dict[int, str] = {}
        self.expected: dict[int, int] = {}  # the line of each seat that should be in the hand
        self.unread: list[int] = []

    def read(self) -> Reading:
        end = next((place for place, (_, text) in enumerate(self.lines) if text == self.wording.summary), None)
        if end is None or end + 1 == len(self.lines):
            raise self._unfinished()
        for line, text in self.lines[1:end]:
            if len(text) > LONGEST_LINE or not (self._seating(line, text) or self._play(line, text)):
                self._leave_out(line, text)
        record = self._summary([(line, text) for line, text in self.lines[end + 1 :] if len(text) <= LONGEST_LINE])
        try:
            audited(record)
        except FlawedRecordError as error:
            raise flaw_fault(error, record, self.unread) from None
        playing = {seat.number for seat in record.seats}
        idle = [line for seat, line in self.expected.items() if seat not in playing]
        return Reading(record, self.wording.room, self.unread, idle)

    def _unfinished(self) -> Exception:
        line = self.lines[-1][0]
        if len(self.lines) == MOST_LINES:
            return at_line(line, _("the hand goes on past the limit of %s lines.") % MOST_LINES, Code.OVER_LIMIT)
        cause = _("the history is cut off here, before the hand's total. Copy it through to the lines after “%s”.")
        return at_line(line, cause % self.wording.summary)

    def _leave_out(self, line: int, text: str) -> None:
        if re.search(self.wording.header, text):
            raise at_line(line, _("the hand is cut off here, and another begins in the middle of the line."))
        self.unread.append(line)

    def _seating(self, line: int, text: str) -> bool:
        draft = self.draft
        if draft.button is None and not self.names and (button := self.wording.button.search(text)):
            draft.button = int(button["number"])
            return True
        if draft.acts or not (seat := self.wording.seat.fullmatch(text)):
            return False
        number, name = int(seat["number"]), seat["name"].strip()
        if number in self.names or name in self.names.values() or not name:
            raise at_line(line, _("this seat or its nickname is already at the table."), Code.CONFLICT)
        if len(self.names) == MAX_SEATS:
            raise at_line(line, _("a hand needs from 2 to 10 players who post or act."))
        self.names[number], draft.stacks[number] = name, amount_of(seat["amount"])
        if sign := _SIGN.search(text, seat.end("name"), seat.end("amount") + 2):
            draft.currency = sign[0].strip("\ufffd")
        if not seat["away"]:
            self.expected[number] = line
        return True

    def _play(self, line: int, text: str) -> bool:
        if street := self.wording.street.fullmatch(text):
            return self._deal(line, street)
        for seat, masked in self._with_a_name_masked(text):
            for rule, meaning in self.wording.rules:
                if found := rule.fullmatch(masked):
                    self._take(line, seat, meaning, found.groupdict())
                    return True
        return False

    def _with_a_name_masked(self, text: str) -> Iterator[tuple[int, str]]:
        """Each way to see one nickname in the line, the longest first, since one may be a part of another."""
        named = sorted(((seat, name) for seat, name in self.names.items() if name in text), key=lambda at: -len(at[1]))
        for seat, name in named:
            for start in sorted({text.find(name), text.rfind(name), text.rfind(f"{name} [")} - {-1}):
                yield seat, f"{text[:start]}{WHO}{text[start + len(name) :]}".replace(f"{WHO} :", f"{WHO}:")
        yield 0, text

    def _take(self, line: int, seat: int, meaning: Move | Event, parts: dict[str, str | None]) -> None:
        draft, amount, cards = self.draft, amount_of(parts.get("amount") or "0"), cards_of(parts.get("cards") or "")
        if cards:
            draft.show(seat, cards, line)
        match meaning:
            case Move():
                draft.act(seat, meaning, amount, line)
            case Event.BOTH_BLINDS:
                draft.post_both_blinds(seat, amount, line)
            case Event.DEALT if seat in draft.cards and seat not in draft.dealt:
                draft.dealt.append(seat)
            case Event.CANCELLED:
                raise at_line(line, _("the room cancelled this hand."))
            case Event() if amount:
                draft.sums[meaning, 0 if meaning is Event.ADDED else seat] += amount

    def _deal(self, line: int, found: re.Match[str]) -> bool:
        if (run := found["run"] or RUNS[0]) not in RUNS:
            return False
        streets = zip(_BOARD_STREETS, self.wording.streets, strict=True)
        street = next(street for street, name in streets if re.fullmatch(name, found["street"]))
        self.draft.deal(RUNS.index(run), street, cards_of(found["cards"]), line)
        return True

    def _summary(self, lines: Sequence[Line]) -> Record:
        line, text = lines[0] if lines else self.lines[-1]
        total = self.wording.total.fullmatch(text)
        fees = _FEE.findall(total["fees"] or "") if total else []
        if not total or len(fees) != text.count("|"):
            raise at_line(line, _("the total pot should be here, but the line is cut off or can't be read."))
        for number, later in lines[1:]:
            if later.startswith(STREET_MARK):  # of a hand whose header no reader knows
                self.unread.append(number)
                break
            self._summary_line(number, later)
        record = self.draft.record(amount_of(total["amount"]), sum(map(amount_of, fees), Fraction(0)), line)
        return without_outside_tax(record, text)

    def _summary_line(self, line: int, text: str) -> None:
        """Cards that were mucked at the showdown are only here. A seat's first line is its own: a note may follow."""
        wording, boards = self.wording, self.draft.boards
        board = wording.board.fullmatch(text)
        if board and len(boards) == 1 and set(cards_of(board["cards"])) != set(boards[0]):
            raise at_line(line, _("this is not the board that was dealt above."), Code.CONFLICT)
        seat = wording.summary_seat.fullmatch(text)
        if not seat or not (name := self.names.pop(int(seat["number"]), None)):
            return
        if seat["rest"].startswith(name) and (shown := wording.summary_cards.search(seat["rest"], len(name))):
            self.draft.show(int(seat["number"]), cards_of(shown["cards"]), line)
