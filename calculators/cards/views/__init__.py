from calculators.cards.views.decks import ComboCalculator, DecklistCalculator, ManaCalculator
from calculators.cards.views.draw import DrawCalculator
from calculators.cards.views.prizes import PrizesCalculator
from calculators.cards.views.problem import ProblemCalculator

CALCULATORS = [DrawCalculator, ProblemCalculator, ComboCalculator, DecklistCalculator, ManaCalculator, PrizesCalculator]
