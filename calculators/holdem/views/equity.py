import re

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.analysis import Analysis, analyse, equity_by_street
from calculators.engine.holdem.ranges.model import RANDOM, Range
from calculators.holdem.forms import EquityForm
from calculators.holdem.reports import ByStreet, EquityReport, by_street, equity_report
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.previews import Bar, Picture
from calculators.web.poker.next_cards import next_card_rows
from calculators.web.poker.words import kind_name
from calculators.web.text.doubts import Inputs, as_list
from calculators.web.text.formats import estimate

LONGEST_RANGE = 24

PLAINLY_A_HAND = re.compile(r"(?: ?[2-9TJQKA][cdhs]){1,2} ?")  # as the picker and links write one
UNKNOWN_COUNTS = set("123456789")


class EquityCalculator(Calculator[Analysis]):
    slug = "equity"
    name = _("Equity calculator")
    title = _("How often does my hand win?")
    summary = _("Equity of hands and ranges on any street, with the outs and a verdict on the call.")
    keywords = _("poker odds calculator, all-in, Equilab, PokerStove, showdown, kicker")
    form: EquityForm
    example = {"p": ["AsKs", "QdJd"], "board": "QsJsTc9d"}
    presets = [
        Preset(_("New hand"), p=[""], opponents="1", board="", dead="", pot="", call=""),
        Preset(_("Flush draw"), p=["AhKh"], opponents="1", board="Qh7h2c", dead=""),
        Preset(_("Against a range"), p=["JhJd", "TT+,AQs+,AKo"], opponents="0", board="", dead=""),
    ]
    related = [
        Related("poker-math/pot-odds", "pot", "call", "equity"),
        Related("holdem/versus", "board", "dead", a="own", b="rival"),
        Related("holdem/range", "board", "dead", range="rival"),
        Related("holdem/all-in", "board", "dead", p="seats"),
        Related("holdem/starting-hands"),
    ]
    derived = {"seats": "p"}

    @classmethod
    def looks_heavy(cls, inputs: Inputs) -> bool:
        """A range against several players may need a long count or a simulation, as may many unknown hands."""
        seats = [text for text in as_list(inputs.get("p", [])) if text.strip()]
        unknown = "".join(as_list(inputs.get("opponents", ""))).strip()
        players = len(seats) + (int(unknown) if unknown in UNKNOWN_COUNTS else 0)
        has_range = not all(map(PLAINLY_A_HAND.fullmatch, seats))
        is_crowded = players > 2 if has_range else players - len(seats) > 3
        misses_the_table = (
            has_range and any(as_list(inputs.get("dead", []))) and not any(as_list(inputs.get("board", [])))
        )
        return is_crowded or misses_the_table or super().looks_heavy(inputs)

    @property
    def seats(self) -> list[Range]:
        return [holding.range for holding in self.form.p] + [RANDOM] * self.form.opponents

    def compute(self) -> Analysis:
        form = self.form
        return analyse(self.seats, form.board, form.dead, form.pot, form.call)

    def report(self, result: Analysis) -> EquityReport:
        return equity_report(result)

    def slow_report(self) -> ByStreet:
        return by_street(equity_by_street(self.seats, self.form.board, self.form.dead))

    def offered(self, result: Analysis) -> Inputs:
        texts = [holding.text for holding in self.form.p]
        rival = {"own": texts[0]} | ({"rival": texts[1]} if len(texts) > 1 else {})
        seats = {"seats": [*as_list(self.form.canonical["p"]), *["random"] * self.form.opponents]}
        return self.form.canonical | rival | seats | {"equity": f"{100 * result.equity.players[0].equity:.2f}"}

    def pictured(self, result: Analysis) -> Picture:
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

    def figures(self, result: Analysis) -> Context:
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
        return {
            "found": found,
            "margin": found.margin,
            "you": seats[0],
            "seats": seats,
            "rival": result.showdown and seats[result.showdown.rival],
            "deciding": self._deciding_cards(result),
            "split": found.players[0].equity - found.players[0].win,
            "final_hands": [
                (kind_name(kind), chance, estimate(chance, found.margin))
                for kind, chance in reversed(found.final_hands.items())
                if chance
            ],
            "next_cards": next_card_rows(found.next_cards, found.players[0].equity, found.margin is None),
        }

    def slow_figures(self) -> Context:
        streets = equity_by_street(self.seats, self.form.board, self.form.dead)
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

    def _deciding_cards(self, result: Analysis) -> Context:
        if not (result.showdown and result.showdown.decision):
            return {}
        place = result.showdown.decision.place
        return {"own": result.hands[0].cards[place], "theirs": result.hands[result.showdown.rival].cards[place]}


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_RANGE else text[: LONGEST_RANGE - 1] + "…"
