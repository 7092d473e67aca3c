from calculators.poker_math.views import bets, deal, dealing, matchups, prices, stakes, tournaments

SECTIONS = [section.SECTION for section in (dealing, prices, matchups, bets, stakes)]
BESIDE_COURSE = [deal.Deal, tournaments.Tournaments]
CALCULATORS = [*(topic for section in SECTIONS for topic in section.topics), *BESIDE_COURSE]
