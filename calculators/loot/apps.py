from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.warm_up import warm_up
from calculators.web.core import registry


class LootConfig(registry.Subject):
    name = "calculators.loot"
    slug = "loot"
    verbose_name = _("Loot and gacha")
    short_name = _("Loot")
    summary = _("How long lucky and unlucky players wait for a drop, and what a pity changes.")
    search_title = _("Drop chance, loot and gacha calculators")
    purposes = (
        registry.Purpose(
            "design",
            _("Game design"),
            _("A game designer"),
            _("Tune the drops"),
            ["loot/table", "loot/chest", "loot/drop", "loot/banner"],
        ),
        registry.Purpose(
            "gacha",
            _("Gacha"),
            _("A gacha player"),
            _("Plan your pulls"),
            ["loot/plan", "loot/luck", "loot/banner", "loot/drop"],
        ),
    )

    def warm_up(self) -> None:
        warm_up()
