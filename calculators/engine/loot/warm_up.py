from fractions import Fraction

from calculators.engine.loot.banner import Rules, banner
from calculators.engine.loot.chest.opening import chest
from calculators.engine.loot.collection import Collection
from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import Slot, Span, Table, Tree


def warm_up() -> None:
    """Compile or load the loot kernels."""
    Collection([Fraction(1, 2)] * 2).done_by(3)
    chest(Tree({"chest": Table(Mode.WEIGHTS, [Slot("item", None, Span(1, 10**9), Fraction(1))] * 2)}, "chest"))
    banner(Rules(Fraction(1, 2)))
