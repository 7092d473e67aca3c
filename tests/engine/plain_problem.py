"""A problem's outcomes, one by one, on decks small enough for that."""

from collections import Counter
from itertools import combinations, product

from calculators.engine.cards.problem.statement import FACES, JOKERS, OF_RANK, OF_SUIT, RED, Alike, Count


def value_of(counted, hand):
    if not isinstance(counted, Alike):
        return sum(counted >> card & 1 for card in hand)
    kinds = Counter(card % 4 if counted is Alike.SUIT else card // 4 for card in hand if card < 52)
    return max(kinds.values(), default=0)


def holds(count, hand):
    value = value_of(count.of, hand)
    return count.least <= value and (count.most is None or value <= count.most)


def hands_of(pack, drawn, replace):
    cards = [card for card in range(54) if pack >> card & 1]
    return list(product(cards, repeat=drawn) if replace else combinations(cards, drawn))


def good_hands(hands, ways):
    return [hand for hand in hands if any(all(holds(count, hand) for count in way) for way in ways)]


def random_ways(random, pack, drawn, most_ways=3, most_conditions=3):
    cards = [1 << card for card in range(52) if pack >> card & 1]
    sets = [each for each in (*OF_RANK, *OF_SUIT, RED, FACES, JOKERS, *random.sample(cards, 2)) if each & pack]

    def condition():
        union = random.choice(sets) | random.choice(sets)
        counted = random.choice([*random.choices(sets, k=4), union, *Alike])
        amount = random.randint(0, min(drawn, 3) + (random.random() < 0.1))
        return Count(counted, *random.choice([(amount, None), (amount, amount), (0, amount)]))

    return [
        [condition() for _ in range(random.randint(1, most_conditions))] for _ in range(random.randint(1, most_ways))
    ]
