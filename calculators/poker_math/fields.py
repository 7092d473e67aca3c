"""The fields that several topics share."""

from typing import Unpack

from django.utils.translation import gettext_lazy as _

from calculators.web.fields import ChanceField, NumberField
from calculators.web.fields.base import Options, Text
from calculators.web.reading import Odds


def chance(label: Text, **options: Unpack[Options]) -> ChanceField:
    return ChanceField(label, Odds.AGAINST, **options)


def pot_with_bet() -> NumberField:
    return NumberField(
        _("Pot with the bet"), symbol="P", hint=_("Everything in the middle, including the bet that you face.")
    )


def call() -> NumberField:
    return NumberField(_("To call"), symbol="C")


def equity() -> ChanceField:
    return chance(_("Your equity"), optional=True, symbol="e")
