from calculators.poker_math.views import prices

CALCULATORS = [prices.PotOdds]
