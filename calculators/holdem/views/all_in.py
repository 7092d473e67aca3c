import math

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.all_in import AllIn, PotShares, Prospect, all_in
from calculators.holdem.all_in_form import AllInForm
from calculators.holdem.views.equity import EquityCalculator
from calculators.holdem.views.equity_page import shortened
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.previews import Bar, Picture
from calculators.web.text.doubts import Inputs
from calculators.web.text.formats import Figure, estimate, number, rounded_towards, signed
from calculators.web.text.reading import write_number


class AllInCalculator(Calculator[AllIn]):
    slug = "all-in"
    name = _("All-in and side pots")
    title = _("What does a multiway all-in bring me?")
    search_title = _("All-in EV and side pot calculator")
    situation = _("{p}, stacks {stack}[, board {board}][, already in the pot {pot}]")
    summary = _("The main pot and the side pots, each player's equity in them, and what calling gains over folding.")
    keywords = _("side pot calculator, short stack, multiway, shove, chip EV, uncalled bet")
    form: AllInForm
    example = {"p": ["AsKs", "QhQd", "7c7h"], "stack": ["100", "100", "20"]}
    presets = [
        Preset(_("New hand"), p=["", ""], stack=["", ""], pot="0", board="", dead=""),
        Preset(
            _("Four on the flop"),
            p=["AhKh", "QsQd", "9c9d", "8s7s"],
            stack=["50", "120", "15", "80"],
            pot="12",
            board="9h6h2s",
            dead="",
        ),
        Preset(
            _("A shove and a reshove"),
            p=["JhJd", "22+,A2s+,KTs+,A8o+,KQo", "99+,AQs+,AQo+"],
            stack=["39", "8", "25"],
            pot="2.5",
            board="",
            dead="",
        ),
    ]
    related = [
        Related("holdem/equity", "p", "board", "dead"),
        Related("poker-math/pot-odds", "call", "equity", pot="winnable"),
        Related("poker-math/icm"),
    ]
    derived = {"call": "stack", "winnable": "stack"}

    @classmethod
    def looks_heavy(cls, inputs: Inputs) -> bool:
        """The main pot is the equity page's question."""
        return EquityCalculator.looks_heavy(inputs)

    def compute(self) -> AllIn:
        form = self.form
        return all_in([holding.range for holding in form.p], form.stack, form.board, form.dead, form.pot)

    def offered(self, result: AllIn) -> Inputs:
        call = result.call
        price = {"call": write_number(call.risked), "winnable": write_number(call.contested - call.risked)}
        return self.form.canonical | price | {"equity": f"{100 * call.equity:.2f}"}

    def pictured(self, result: AllIn) -> Picture:
        total = sum(player.chips for player in result.players)
        bars = [
            Bar(seat["name"] if seat["cards"] else seat["text"], player.chips / total, seat["chips"], seat["cards"])
            for seat, player in zip(self._seats(result), result.players, strict=True)
        ]
        return Picture(self.form.board, bars)

    def figures(self, result: AllIn) -> Context:
        seats = self._seats(result)
        pots = [_pot(place, pot, seats) for place, pot in enumerate(result.pots)]
        own = [pot for pot in pots if pot["own"]]
        terms = [rf"@own_pots.{place}.amount \cdot @own_pots.{place}.own" for place in range(len(own))]
        return {
            "seats": seats,
            "you": seats[0],
            "pots": pots,
            "own_pots": own,
            "own_margin": max(pot["margin"] or 0 for pot in own) or None,
            "chips_formula": " + ".join(["X = @you.returned", *terms]) + " = @you.chips",
        }

    def _seats(self, result: AllIn) -> list[Context]:
        """Each under its number in the form."""
        rows = [row for row, text in enumerate(self.form.sent("p")) if text.strip()]
        return [
            {
                "name": _("Opponent %s") % row if row else str(_("You")),
                "cards": holding.cards,
                "text": shortened(holding.text),
                "stack": stack,
                **_prospect(player),
            }
            for row, holding, stack, player in zip(rows, self.form.p, self.form.stack, result.players, strict=True)
        ]


def _pot(place: int, pot: PotShares, seats: list[Context]) -> Context:
    rows = [
        {"seat": seat, "share": share, "shown": estimate(share, pot.margin)}
        for seat, share in zip(seats, pot.equities, strict=True)
        if share is not None
    ]
    name = _("Side pot %s") % place if place else _("Main pot")
    return vars(pot) | {"name": name, "rows": rows, "own": pot.equities[0] is not None and rows[0]["shown"]}


def _prospect(player: Prospect) -> Context:
    if player.margin is None:
        return {"chips": number(player.chips), "gain": signed(player.gain), "returned": player.returned}
    places = max(-math.floor(math.log10(player.margin / 2)), 0)  # later digits are noise
    return {
        "chips": _simulated(number(round(player.chips, places), places)),
        "gain": _simulated(signed(round(player.gain, places), places)),
        "returned": player.returned,
        "margin": rounded_towards(math.ceil(player.margin * 10**places) / 10**places, True, places),
    }


def _simulated(text: str) -> Figure:
    shown = Figure(text, rounded=True)
    shown.is_estimate = True
    return shown
