from calculators.cards.views.decks import ComboCalculator, DecklistCalculator, ManaCalculator
from calculators.cards.views.draw import DrawCalculator

CALCULATORS = [DrawCalculator, ComboCalculator, DecklistCalculator, ManaCalculator]
