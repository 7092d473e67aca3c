from calculators.poker_math.views import bets, dealing, matchups, prices, stakes

SECTIONS = [section.SECTION for section in (dealing, prices, matchups, bets, stakes)]
CALCULATORS = [topic for section in SECTIONS for topic in section.topics]
