"""Small Omaha spots as text, and the engine's answers in the shape of the plain twin's."""

import random
from typing import NamedTuple

from calculators.engine.omaha.equity import equity, summarise_halves
from calculators.engine.omaha.notation import parse_seat
from calculators.engine.omaha.simulation import simulate
from calculators.engine.omaha.spot import make_spot
from calculators.engine.playing_cards.notation import parse_cards
from tests.engine.plain_omaha import NAMES, SUITS, cards_in, read

# Decks for flushes, for lows and straights, and for full houses and quads.
DECKS = (
    NAMES,
    [name for name in NAMES if name[1] in "hs" or name[0] in "A2K"],
    [name for name in NAMES if name[0] in "A2345678K"],
    [name for name in NAMES if name[0] in "A23478QK"],
)


class Case(NamedTuple):
    seats: list[str]
    board: str = ""
    dead: str = ""
    has_low: bool = False

    @classmethod
    def leaving(cls, seats, board, left, has_low):
        """Every card is dead but those that are named here."""
        alive = {*cards_in(board + left), *(card for seat in seats for card in read(seat)[0])}
        return cls(seats, board, "".join(name for card, name in enumerate(NAMES) if card not in alive), has_low)

    @classmethod
    def seeded(cls, seed, size, loose, on_board, spare, has_low):
        """`loose` has for each seat its places that aren't named: `R` for a rank that it can get, and `*`."""
        generator = random.Random(repr((seed, size, loose, on_board)))
        names = generator.sample(deck := DECKS[seed % len(DECKS)], len(deck))
        seats, left = [], []
        for places in loose:
            named, held = "".join(names.pop() for _ in range(size - len(places))), [names.pop() for _ in places]
            ranks = "".join(name[0] if place == "R" else "*" for name, place in zip(held, places, strict=True))
            seats.append(named + ranks)
            left += held
        left += names[on_board : 5 + spare]
        return cls.leaving(seats, "".join(names[:on_board]), "".join(left), has_low)

    def arguments(self):
        return [parse_seat(seat) for seat in self.seats], parse_cards(self.board), parse_cards(self.dead), self.has_low

    def answer(self, deals=None):
        return equity(*self.arguments(), deals=deals)

    def simulated(self, deals, salt=0):
        return summarise_halves(simulate(make_spot(*self.arguments()), deals, salt), self.has_low)

    def with_suits(self, suits):
        def renamed(text):
            places = text.removesuffix("ds").removesuffix("ss") if text[-3:-2] == "*" else text
            return places.translate(str.maketrans(SUITS, suits)) + text[len(places) :]

        return Case([*map(renamed, self.seats)], renamed(self.board), renamed(self.dead), self.has_low)


def figures(found):
    named = {("kind", kind): chance for kind, chance in found.final_hands.items()}
    named |= {("card", card): share for card, share in found.next_cards.items()}
    for by_seat in found.players, found.halves or ():
        named |= {(name, seat): figure for seat, own in enumerate(by_seat) for name, figure in vars(own).items()}
    return named | ({"low_chance": found.low_chance} if found.halves else {})
