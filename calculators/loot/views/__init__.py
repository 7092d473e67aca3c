from calculators.loot.views.chest import ChestCalculator
from calculators.loot.views.drops_tool import ANALYZE_DROPS
from calculators.loot.views.gacha import BannerCalculator, DropCalculator
from calculators.loot.views.luck import LuckCalculator
from calculators.loot.views.plan import PlanCalculator
from calculators.loot.views.table import TableCalculator

CALCULATORS = [TableCalculator, ChestCalculator, DropCalculator, BannerCalculator, PlanCalculator, LuckCalculator]
TOOLS = [ANALYZE_DROPS]
