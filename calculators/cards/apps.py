from django.utils.translation import gettext_lazy as _

from calculators.web.core import registry


class CardsConfig(registry.Subject):
    name = "calculators.cards"
    slug = "cards"
    verbose_name = _("Cards and decks")
    short_name = _("Decks")
    summary = _("The chance of drawing what you need, from a plain pack or a Magic, Yu-Gi-Oh or Pokémon deck.")
