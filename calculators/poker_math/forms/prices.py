from calculators.poker_math import fields
from calculators.poker_math.forms.base import EquityOrCardsForm


class PotOddsForm(EquityOrCardsForm):
    needs_equity = False

    pot = fields.pot_with_bet()
    call = fields.call()
    equity = fields.equity()
