"""What a game's rules make of a list: how many copies it allows, and which of its cards are Basic Pokémon."""

import re
from collections.abc import Mapping

from calculators.cards.lists.basic_species import BASIC_SPECIES
from calculators.cards.lists.headings import folded
from calculators.cards.lists.model import COMMANDER, DECK, EXTRA, FULL_DECKS, DeckList, is_singleton

MAGIC_COPIES, YUGIOH_COPIES = 4, 3
YUGIOH_HAND = 5
_UNLIMITED = re.compile(
    r"(snow.covered )?(plains|island|swamp|mountain|forest|wastes)|равнина|остров|болото|гора|лес|"
    r"basic .*energy|(grass|fire|water|lightning|psychic|fighting|darkness|metal|fairy) energy"
)
_BASIC_WHATEVER_ITS_SPECIES = re.compile(r"^Radiant .|^(?!M |Primal ).*[ -]EX$| V$| & .*GX$")
_NEVER_BASIC = re.compile(r"^(M|Primal) |\b(VMAX|VSTAR|V-UNION|BREAK|LV\.X|LEGEND)$")
_AFTER_THE_SPECIES = re.compile(r"( [xy])?( (ex|gx|prism star))?$| \w+ (forme?|cloak|sea)$|(?<=unown) .*")
_ENERGY_IN_OTHER_NAMES = re.compile("energie|энерги")  # of the languages that rename the species


def most_copies(found: DeckList) -> int | None:
    """Of one card. A format that names no game is judged by its shape, and a draft deck has no limit."""
    size = sum(found.deck.values())
    if found.most_copies:
        return found.most_copies
    if found.of(EXTRA):
        return YUGIOH_COPIES
    if (found.of(COMMANDER) or size in FULL_DECKS[2:]) and is_singleton(found.of(DECK)):
        return 1
    return MAGIC_COPIES if size >= min(FULL_DECKS) else None


def opening_hand(found: DeckList) -> int | None:
    return found.opening_hand or (YUGIOH_HAND if found.of(EXTRA) else None)


def is_unlimited(name: str) -> bool:
    """A basic land or a basic Energy."""
    return bool(_UNLIMITED.fullmatch(name.casefold()))


def basic_pokemon(deck: Mapping[str, int]) -> dict[str, int] | None:
    """The copies of each. None for another game's deck, and none at all for one whose species have other names."""
    names = [folded(name) for name in deck]
    if any(_ENERGY_IN_OTHER_NAMES.search(name) for name in names):
        return {}
    basics = {name: copies for name, copies in deck.items() if _is_basic(name)}
    has_energy = any(re.search(r"energy$|^energia", name) for name in names)
    return basics if len(basics) > 2 or (basics and has_energy) else None


def _is_basic(name: str) -> bool:
    if _NEVER_BASIC.search(name):
        return False
    words = " ".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", folded(name))))
    last_words = _AFTER_THE_SPECIES.sub("", words).split()[-2:]
    is_of_basic_species = not BASIC_SPECIES.isdisjoint(["".join(last_words), *last_words[-1:]])
    return is_of_basic_species or bool(_BASIC_WHATEVER_ITS_SPECIES.search(name))
