from calculators.cards.views.decks import ComboView, DecklistView, ManaView
from calculators.cards.views.draw import DrawView

CALCULATORS = [DrawView, ComboView, DecklistView, ManaView]
