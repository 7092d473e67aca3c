"""Short deck's form, and what hold'em's form can hand on to it."""

from django.utils.translation import gettext_lazy as _

from calculators.engine.playing_cards.ranking import SHORT_DECK, SHORT_DECK_TRIPS_HIGH, Rules
from calculators.holdem.forms import EquityForm, GameForm
from calculators.web.fields import SwitchField
from calculators.web.poker.range_fields import Holding
from calculators.web.text.doubts import Inputs

CARRIED = {name: f"short_deck_{name}" for name in EquityForm.base_fields}  # by field: the name it is offered under


class ShortDeckForm(GameForm):
    deck_rules = SHORT_DECK

    trips_beat_straight = SwitchField(
        _("Three of a kind beats a straight"), hint=_("Rooms differ on this. A flush beats a full house either way.")
    )

    @property
    def rules(self) -> Rules:
        return SHORT_DECK_TRIPS_HIGH if self.trips_beat_straight else SHORT_DECK


def for_short_deck(form: EquityForm) -> Inputs:
    """A valid form's inputs, if they name no card below six. Part of a spot would be another question."""
    if set(form.named_cards) & set(SHORT_DECK.absent) or not all(map(_fits, form.p)):
        return {}
    return {CARRIED[name]: texts for name, texts in form.canonical.items()}


def _fits(holding: Holding) -> bool:
    return holding.text == "random" or holding.range.without(SHORT_DECK.absent) == holding.range
