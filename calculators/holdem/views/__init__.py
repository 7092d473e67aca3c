from calculators.holdem.views.equity import EquityCalculator
from calculators.holdem.views.ranges import RangeCalculator, StartingHandsCalculator

CALCULATORS = [EquityCalculator, RangeCalculator, StartingHandsCalculator]
