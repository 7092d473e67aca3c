from calculators.holdem.views.equity import EquityView
from calculators.holdem.views.ranges import RangeView, StartingHandsView

CALCULATORS = [EquityView, RangeView, StartingHandsView]
