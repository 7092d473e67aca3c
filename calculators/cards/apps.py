from django.utils.translation import gettext_lazy as _

from calculators.web.core import registry


class CardsConfig(registry.Subject):
    name = "calculators.cards"
    slug = "cards"
    verbose_name = _("Cards and decks")
    short_name = _("Decks")
    summary = _("The chance of drawing what you need, from a plain pack or a Magic, Yu-Gi-Oh or Pokémon deck.")
    search_title = _("Card probability calculators: problems and decks")
    purposes = (
        registry.Purpose(
            "problems",
            _("Probability theory"),
            _("A student"),
            _("Solve a probability problem"),
            ["cards/problem", "cards/draw", "poker-math/combinations", "poker-math/at-least-once", "poker-math/odds"],
        ),
        registry.Purpose(
            "decks",
            _("Decks"),
            _("A deck builder"),
            _("Build a deck"),
            ["cards/decklist", "cards/combo", "cards/mana", "cards/prizes"],
        ),
    )
