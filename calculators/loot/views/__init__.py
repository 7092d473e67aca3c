from calculators.loot.views.gacha import BannerView, DropView
from calculators.loot.views.table import TableView

CALCULATORS = [TableView, DropView, BannerView]
