from calculators.holdem.views.all_in import AllInCalculator
from calculators.holdem.views.equity import EquityCalculator
from calculators.holdem.views.history import HistoryCalculator
from calculators.holdem.views.omaha import OmahaCalculator
from calculators.holdem.views.ranges import RangeCalculator, StartingHandsCalculator
from calculators.holdem.views.short_deck import ShortDeckCalculator
from calculators.holdem.views.shove import ShoveCalculator
from calculators.holdem.views.versus import VersusCalculator

CALCULATORS = [
    EquityCalculator,
    VersusCalculator,
    AllInCalculator,
    ShoveCalculator,
    HistoryCalculator,
    RangeCalculator,
    StartingHandsCalculator,
    OmahaCalculator,
    ShortDeckCalculator,
]
