from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.poker.deal import Deal, ReserveTooLargeError, StepTooLargeError
from calculators.engine.poker.icm import MAX_PLAYERS
from calculators.web.fields import Choice, NumberField, Preset
from calculators.web.fields.lists import NamesField
from calculators.web.lobby.listing import Listing
from calculators.web.poker.named_stacks import NamedStacksForm, prizes_field, stacks_field
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.formats import MOST_PLACES, number, ratio
from calculators.web.text.reading import refusal, write_number

MOST_NAMED = 3
COARSE_ROUNDING = Fraction(1, 100)


def money(amount: Fraction) -> str:
    """In full, since these amounts are paid and must add up."""
    places = next((places for places in range(MOST_PLACES) if (amount * 10**places).denominator == 1), MOST_PLACES)
    return number(amount, places)


class DealForm(NamedStacksForm):
    stack = stacks_field(MAX_PLAYERS)
    prize = prizes_field()
    reserve = NumberField(
        _("Left to play for"), default="0", hint=_("Taken from first prize. The winner gets it on top.")
    )
    step = NumberField(
        _("Round to"),
        above=True,
        default="1",
        presets=[Preset(step, step=step) for step in ("1", "10", "100")] + [Preset(_("Cents"), step="0.01")],
    )
    name = NamesField(_("Names"))

    @cached_property
    def players(self) -> list[str]:
        names = self.name or [""] * len(self.stack)
        return [name or _("Player %s") % place for place, name in enumerate(names, 1)]

    def cross_check(self) -> None:
        names = self.keep_names()
        if len(self.stack) < 2:
            self.refuse("stack", _("A deal takes at least two players. Add another stack."), prompt=True)
        elif not any(self.prize[: len(self.stack)]):
            self.refuse("prize", _("The prizes are all zero, so there is nothing to divide."), code=Code.IMPOSSIBLE)
        else:
            self._check_empty_stacks(names)
            self._check_places()

    def _check_empty_stacks(self, names: tuple[str, ...]) -> None:
        empty = [player for player, stack in enumerate(self.stack) if not stack]
        playing = [player for player, stack in enumerate(self.stack) if stack]
        if empty:
            message = _("No chips: %s. A player with none is already out, and is counted as taking the last place.")
            rest = Listing(tuple(self.stack[each] for each in playing), tuple(names[each] for each in playing))
            choices = [Choice(_("Leave them out of the deal"), rest.text)] * (len(playing) > 1)
            self.caution("stack", "empty_stack", message % self._listed(empty), *choices)

    def _check_places(self) -> None:
        facts = {"prizes": len(self.prize), "players": len(self.stack)}
        if len(self.prize) > len(self.stack):
            message = _(
                "There are more prizes (%(prizes)s) than players (%(players)s). The lower ones are taken as already "
                "paid, and are not divided."
            )
            self.caution("prize", "prizes_left_out", message % facts)
        elif len(self.prize) < len(self.stack):
            message = _(
                "There are fewer prizes (%(prizes)s) than players (%(players)s), so nobody is sure of one. If all are "
                "in the money, add the missing prizes."
            )
            self.caution("prize", "unpaid_places", message % facts)

    def check_result(self, deal: Deal) -> None:
        """The cautions that only the shares can show."""
        self._check_reserve(deal)
        self._check_step(deal)
        if deal.above_first and deal.prizes[0] == max(deal.prizes):  # otherwise ICM is no remedy
            message = (
                _("With the reserve, the chip chop pays more than first prize (%(first)s): %(players)s. Use ICM.")
                if self.reserve
                else _("The chip chop pays more than first prize (%(first)s): %(players)s. Use ICM.")
            )
            facts = {"first": money(self.prize[0]), "players": self._listed(deal.above_first)}
            self.caution("stack", "above_first_prize", message % facts)

    @property
    def _gap(self) -> Fraction:
        """Between first and second prize."""
        first, second, *_rest = *self.prize, Fraction(0)
        return max(first - second, Fraction(0))

    def _check_reserve(self, deal: Deal) -> None:
        if self.reserve and deal.prizes[0] < deal.prizes[1]:
            message = _(
                "The reserve is larger than the gap between first and second prize (%s). Without it, first place "
                "pays less than second."
            )
            self.caution("reserve", "reserve_above_gap", message % money(self._gap), _leaving(self._gap))

    def _check_step(self, deal: Deal) -> None:
        finer = [Choice(_("Round to cents"), "0.01")] * (self.step > Fraction(1, 100))
        if deal.odd_amount:
            message = _("%(pool)s is not a multiple of the step, %(step)s. The odd %(odd)s goes to one player.")
            facts = {"pool": money(deal.pool), "step": money(self.step), "odd": money(deal.odd_amount)}
            self.caution("step", "odd_amount", message % facts, *finer)
        elif finer and deal.largest_rounding > COARSE_ROUNDING:
            message = _("The step is coarse for these prizes: rounding moves a share by up to %s.")
            self.caution("step", "coarse_step", message % ratio(deal.largest_rounding), *finer)

    def _listed(self, players: list[int]) -> str:
        return ", ".join(self.players[each] for each in players[:MOST_NAMED]) + ", …" * (len(players) > MOST_NAMED)

    def explain(self, error: EngineError) -> None:
        if isinstance(error, ReserveTooLargeError):
            message = _(
                "A reserve of %(reserve)s cuts into money that everybody is already sure of. First prize is only "
                "%(most)s above the lowest."
            )
            if not error.most:
                message = _("First prize is no larger than the others, so there is nothing to leave to play for.")
            facts = {"reserve": money(self.reserve), "most": money(error.most)}
            self.add_error("reserve", offering(refusal(message % facts, Code.CONFLICT), _leaving(self._gap)))
        elif isinstance(error, StepTooLargeError):
            message = _("The step, %(step)s, is larger than all there is to divide, %(pool)s.")
            self.refuse("step", message % {"step": money(self.step), "pool": money(error.pool)})
        else:
            super().explain(error)


def _leaving(reserve: Fraction) -> Choice:
    return Choice(_("Leave %s") % money(reserve), write_number(reserve))
