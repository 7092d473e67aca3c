from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.warm_up import warm_up
from calculators.web.core import registry


class LootConfig(registry.Subject):
    name = "calculators.loot"
    slug = "loot"
    verbose_name = _("Loot and gacha")
    short_name = _("Loot")
    summary = _("How long lucky and unlucky players wait for a drop, and what a pity changes.")

    def warm_up(self) -> None:
        warm_up()
