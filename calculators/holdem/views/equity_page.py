"""What the equity page of any game shows. A game declares its form, and calls its own engine."""

from typing import TypeVar

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.analysis import Analysis
from calculators.engine.holdem.answers.equity import Equity
from calculators.holdem.forms import GameForm
from calculators.holdem.reports import ByStreet, by_street
from calculators.web.core.calculator import Calculator, Context
from calculators.web.figures.previews import Bar, Picture
from calculators.web.poker.next_cards import next_card_rows
from calculators.web.poker.words import kind_name
from calculators.web.text.doubts import Inputs
from calculators.web.text.formats import estimate

Found = TypeVar("Found", bound=Analysis)
LONGEST_RANGE = 24


class EquityPage(Calculator[Found]):
    situation = _("{p}[, {opponents:random opponent|random opponents}][, board {board}][, call {call} into {pot}]")
    form: GameForm

    def streets(self) -> dict[int, Equity]:
        """By the number of board cards, up to the present street."""
        raise NotImplementedError

    def slow_report(self) -> ByStreet:
        return by_street(self.streets())

    def offered(self, result: Found) -> Inputs:
        return self.form.canonical | {"equity": f"{100 * result.equity.players[0].equity:.2f}"}

    def pictured(self, result: Found) -> Picture:
        bars = [
            Bar(
                name if row.get("cards") else row.get("text", name),
                player.equity,
                estimate(player.equity, result.equity.margin),
                row.get("cards", ()),
            )
            for (name, row), player in zip(self._seat_rows(), result.equity.players, strict=False)
        ]
        return Picture(self.form.board, bars)

    def figures(self, result: Found) -> Context:
        found = result.equity
        seats = [
            {
                "name": name,
                "holding": holding,
                "player": player,
                "hand": result.hands.get(seat),
                "outcomes": [estimate(chance, found.margin) for chance in (player.win, player.tie, player.lose)],
            }
            for seat, ((name, holding), player) in enumerate(zip(self._seat_rows(), found.players, strict=False))
        ]
        rival = result.showdown and seats[result.showdown.rival]
        return {"found": found, "margin": found.margin, "you": seats[0], "seats": seats, "rival": rival}

    def detail_figures(self, result: Found) -> Context:
        found = result.equity
        return {
            "deciding": self._deciding_cards(result),
            "split": found.players[0].equity - found.players[0].win,
            "final_hands": [
                (kind_name(kind), chance, estimate(chance, found.margin))
                for kind, chance in reversed(found.final_hands.items())
                if chance
            ],
            "next_cards": next_card_rows(
                found.next_cards, found.players[0].equity, found.margin is None, rules=self.form.deck_rules
            ),
        }

    def slow_figures(self) -> Context:
        streets = self.streets()
        rows = [
            (name, [(found.players[seat].equity, found.margin) for found in streets.values()])
            for seat, (name, _holding) in enumerate(self._seat_rows())
        ]
        return {"streets": list(streets), "rows": rows, "margin": max(found.margin or 0 for found in streets.values())}

    def _seat_rows(self) -> list[tuple[str, Context]]:
        """A row for each named seat, under its number in the form, and one for all the unknown hands."""
        numbers = [row for row, text in enumerate(self.form.sent("p")) if text.strip()]
        rows: list[tuple[str, Context]] = [
            (
                _("Opponent %s") % row if row else str(_("You")),
                {"cards": holding.cards, "text": shortened(holding.text)},
            )
            for row, holding in zip(numbers, self.form.p, strict=True)
        ]
        if count := self.form.opponents:
            name = _("Each of %s unknown") % count if count > 1 else _("Unknown hand")
            rows.append((str(name), {}))
        return rows

    def _deciding_cards(self, result: Found) -> Context:
        if not (result.showdown and result.showdown.decision):
            return {}
        place = result.showdown.decision.place
        return {"own": result.hands[0].cards[place], "theirs": result.hands[result.showdown.rival].cards[place]}


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_RANGE else text[: LONGEST_RANGE - 1] + "…"
