"""A problem's terms, conditions and piles in words."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculators.cards.conditions import SIGNS, Need
from calculators.cards.problem.terms import ALIKES, CARD_TERMS, RANK_TERMS, SUIT_TERMS
from calculators.engine.cards.problem.statement import BLACK, FACES, JOKERS, OF_RANK, OF_SUIT, RED
from calculators.engine.playing_cards.deck import DECK, JACK, KING, QUEEN
from calculators.web.text.card_names import RANKS_COUNTED, RANKS_PLURAL, SUIT_SIGNS, card_name, suit_name
from calculators.web.text.languages import per_language

_FACE_RANKS = (KING, QUEEN, JACK)


@per_language
def term_groups() -> dict[str, dict[str, str]]:
    """Under each heading, the terms with their names as they stand before a count."""
    by_suit = sorted(DECK, key=lambda card: (card.suit, card.rank), reverse=True)
    return {
        _("By rank"): dict(zip(RANK_TERMS[::-1], RANKS_COUNTED.split()[::-1], strict=True)),
        _("By suit"): {term: suit_name(SUIT_TERMS.index(term)) for term in ("hearts", "diamonds", "clubs", "spades")},
        _("By kind"): {
            "red": pgettext("counted", "red cards"),
            "black": pgettext("counted", "black cards"),
            "face": pgettext("counted", "face cards"),
            "joker": pgettext("counted", "jokers"),
        },
        _("Cards alike"): dict(zip(ALIKES, (_("cards of one suit"), _("cards of one rank")), strict=True)),
        _("One card"): {CARD_TERMS[card]: card_name(card) for card in by_suit},
    }


def term_name(term: str) -> str:
    return next(names[term] for names in term_groups().values() if term in names)


def counted_name(need: Need) -> str:
    """Two "aces or kings" could be heard as two of either, so beyond "at least one" a union is called a total."""
    if len(need.names) == 1 or (need.sign, need.count) == (">=", 1):
        return _joined(_("or"), map(term_name, need.names))
    return _("%s together") % _listed(map(term_name, need.names))


def way_in_words(way: Sequence[Need]) -> str:
    return _listed(f"{counted_name(need)} — {SIGNS[need.sign]} {need.count}" for need in way)


def pile_name(pile: int, deck: int) -> str:
    """Ranks that the pile has in the same suits are named together."""
    ranks_by_suits: dict[tuple[int, ...], list[int]] = {}
    for rank in reversed(range(13)):
        if suits := tuple(suit for suit in range(4) if pile & OF_RANK[rank] & OF_SUIT[suit]):
            ranks_by_suits.setdefault(suits, []).append(rank)
    parts = [_block_name(ranks, suits, deck) for suits, ranks in ranks_by_suits.items()]
    return " + ".join(parts + [_("jokers")] * bool(pile & JOKERS))


def _block_name(ranks: Sequence[int], suits: Sequence[int], deck: int) -> str:
    missing = [rank for rank in reversed(range(13)) if OF_RANK[rank] & deck and rank not in ranks]
    if len(ranks) == len(suits) == 1:
        return card_name(DECK[4 * ranks[0] + suits[0]])
    if len(ranks) <= len(missing):
        named = _rank_list(ranks, RANKS_PLURAL.split(), _("face cards"))
        return named if len(suits) == 4 else f"{named} {_signs(suits)}"
    if not missing:
        return _suits_name(suits)
    left_out = _rank_list(missing, RANKS_COUNTED.split(), pgettext("counted", "face cards"))
    return _("%(cards)s without %(ranks)s") % {"cards": _suits_name(suits), "ranks": left_out}


def _rank_list(ranks: Sequence[int], names: Sequence[str], faces: str) -> str:
    has_faces = sum(OF_RANK[rank] for rank in ranks) & FACES == FACES
    return _listed(dict.fromkeys(faces if has_faces and rank in _FACE_RANKS else names[rank] for rank in ranks))


def _suits_name(suits: Sequence[int]) -> str:
    if len(suits) == 1:
        return pgettext("suits: all the cards", "clubs diamonds hearts spades").split()[suits[0]]
    cards = pgettext("a pile of", "cards")
    colours = {RED: _("red cards"), BLACK: _("black cards"), RED | BLACK: cards}
    return colours.get(sum(OF_SUIT[suit] for suit in suits), f"{cards} {_signs(suits)}")


def _signs(suits: Sequence[int]) -> str:
    return "".join(SUIT_SIGNS[suit] for suit in suits)


def _joined(word: str, parts: Iterable[str]) -> str:
    return f" {word} ".join(parts)


def _listed(parts: Iterable[str]) -> str:
    *first, last = parts
    return _joined(_("and"), filter(None, [", ".join(first), last]))
