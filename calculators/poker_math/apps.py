from django.utils.translation import gettext_lazy as _

from calculators.web import registry


class PokerMathConfig(registry.Subject):
    name = "calculators.poker_math"
    slug = "poker-math"
    verbose_name = _("Poker mathematics")
    short_name = _("Poker maths")
    summary = _("A course where every topic is a calculator, from pot odds to ICM and bankroll.")
