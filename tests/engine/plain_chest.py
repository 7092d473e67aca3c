"""A chest by plain enumeration of its outcomes, in fractions. It shares no arithmetic with the engine."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, reduce

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import Slot, Span, Table

NOTHING = {(): Fraction(1)}
SHARES = Fraction(1, 2), Fraction(9, 10), Fraction(99, 100)


def _together(first, second):
    both = defaultdict(Fraction)
    for one, one_chance in first.items():
        for other, other_chance in second.items():
            both[tuple(sorted((Counter(dict(one)) + Counter(dict(other))).items()))] += one_chance * other_chance
    return both


def _either(parts):
    mixed = defaultdict(Fraction)
    for weight, outcomes in [*parts, (1 - sum(weight for weight, _ in parts), NOTHING)]:
        for outcome, chance in outcomes.items():
            mixed[outcome] += weight * chance
    return {outcome: chance for outcome, chance in mixed.items() if chance}


def outcomes(tables, root):
    """Each haul, as sorted pairs of (item, price) and amount, with its chance."""

    def fired(slot):
        amounts = range(slot.amount.low, slot.amount.high + 1)
        if slot.name in tables:
            each = [reduce(_together, [rolled(slot.name)] * amount, NOTHING) for amount in amounts]
        else:
            drops = ((((slot.name, slot.price or 0), amount),) if amount else () for amount in amounts)
            each = [NOTHING if slot.is_nothing else {drop: Fraction(1)} for drop in drops]
        return _either([(Fraction(1, len(amounts)), one) for one in each])

    @cache
    def rolled(name):
        table = tables[name]
        parts = [fired(slot) for slot in table.slots if slot.value is None]
        chanced = [(slot.value, fired(slot)) for slot in table.slots if slot.value is not None]
        whole = sum(value for value, _ in chanced) if table.mode is Mode.WEIGHTS else 1
        if table.mode is Mode.INDEPENDENT:
            parts += [_either([one]) for one in chanced]
        elif whole:
            parts.append(_either([(value / whole, one) for value, one in chanced]))
        return reduce(_together, parts, NOTHING)

    return rolled(root)


def law(hauls, measure):
    chances = defaultdict(Fraction)
    for haul, chance in hauls.items():
        chances[measure(haul)] += chance
    return chances


def amounts_of(hauls, item):
    return law(hauls, lambda haul: sum(amount for (name, _), amount in haul if name == item))


def values_of(hauls):
    return law(hauls, lambda haul: sum(price * amount for (_, price), amount in haul))


def quantile(chances, share):
    return next(value for value in sorted(chances) if sum(chances[each] for each in chances if each <= value) >= share)


def chain(start, moves, advance, is_done):
    """The mean and the quantiles of the openings until done, one opening at a time."""
    moves = {move: float(chance) for move, chance in moves.items()}
    states, mean, quantiles = {start: 1.0}, 0.0, []
    openings = 0
    while True:
        waiting = sum(states.values())
        quantiles += [openings for share in SHARES[len(quantiles) :] if 1 - waiting >= share - 1e-12]
        if waiting < 1e-13:
            return mean, *quantiles
        mean += waiting
        following = defaultdict(float)
        for state, chance in states.items():
            for move, move_chance in moves.items():
                if not is_done(after := advance(state, move)):
                    following[after] += chance * move_chance
        states, openings = following, openings + 1


def farm(hauls, item, need):
    return chain(0, amounts_of(hauls, item), int.__add__, lambda had: had >= need)


def collection(hauls, items):
    sets = law(hauls, lambda haul: frozenset(name for (name, _), _ in haul if name in items))
    return chain(frozenset(), sets, frozenset.union, lambda had: len(had) == len(items))


def random_tables(random):
    """Up to three tables, each rolling only later ones, with every kind of row."""
    names, tables = ["A", "B", "C"][: random.randint(1, 3)], {}
    for place, name in enumerate(names):
        mode, slots = random.choice(list(Mode)), []
        for _ in range(random.randint(1, 3)):
            target = random.choice([*"xyz", "nothing", *names[place + 1 :] * 2])
            low = random.choice([0, 1, 1, 2] if target not in names else [0, 1, 1])
            span = Span(low, low + random.choice([0, 0, 1, 2] if target not in names or not place else [0, 1]))
            value = Fraction(random.randint(0, 6), 1 if mode is Mode.WEIGHTS else 18)
            price = random.choice([None, Fraction(1), Fraction(5, 2), Fraction(7), Fraction(300)])
            slots.append(Slot(target, random.choice([None, value, value]), span, price, target == "nothing"))
        tables[name] = Table(mode, slots)
    return tables
