"""What blank lines mean where no heading says: they may set off a commander, groups of cards, or a sideboard."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain

from django.utils.translation import gettext as _

from calculators.cards.lists.model import (
    AFTER_BLANK,
    COMMANDER,
    DECK,
    FULL_DECKS,
    FULL_SIDEBOARD,
    USUAL_SIZES,
    Doubt,
    Entry,
    Reading,
    copies_in,
    is_singleton,
)

Blocks = Sequence[list[Entry]]
SMALLEST_DECK, CONSTRUCTED, WITH_COMMANDER = 40, 60, 100


def place(entries: Iterable[Entry], part: str) -> None:
    for entry in entries:
        entry.part = part


def starts_with_commander(blocks: Blocks) -> bool:
    """A card or two set off above a deck, unless they complete an ordinary one."""
    if len(blocks) < 2 or not copies_in(blocks[0]) == len(blocks[0]) <= 2:
        return False
    totals = list(accumulate(map(copies_in, blocks)))
    if WITH_COMMANDER in totals:
        return True
    is_completed = totals[1] in USUAL_SIZES and not is_singleton(blocks[1])
    return copies_in(blocks[1]) >= SMALLEST_DECK and not is_completed


def take_commander(blocks: Blocks) -> list[Doubt]:
    place(blocks[0], COMMANDER)
    is_whole = WITH_COMMANDER in accumulate(map(copies_in, blocks))
    return [] if is_whole else [commander_doubt(blocks[0])]


def commander_doubt(entries: Sequence[Entry]) -> Doubt:
    message = _("Taken as the commander or leader, and left out of the deck: %s.")
    names = "; ".join(entry.name for entry in entries)
    return Doubt("commander_guessed", message % names, [Reading.moving(_("Count it in the deck"), entries, DECK)])


def take_sideboard(blocks: Blocks, has_groups: bool) -> list[Doubt]:
    """`has_groups`: the first block is the cards under headings of their own, which blank lines only space out."""
    if len(blocks) < 2:
        return []
    totals = list(accumulate(map(copies_in, blocks)))
    cut = _full_deck(totals) or (len(blocks) if has_groups else _likeliest_cut(totals))
    place(chain(*blocks[cut:]), AFTER_BLANK)
    if cut < len(blocks):
        return [] if _is_plain_sideboard(totals, cut) else [_cut_doubt(blocks, cut)]
    return [] if has_groups or _is_plain_deck(totals) else [_joined_doubt(blocks, totals)]


def _full_deck(totals: Sequence[int]) -> int | None:
    """How many blocks make a whole deck: the first if it is one, or enough to leave no more than a sideboard."""
    if totals[0] == CONSTRUCTED or (totals[0] > CONSTRUCTED and len(totals) == 2):
        return 1
    fits = (cut for cut, size in enumerate(totals, 1) if size in FULL_DECKS)
    return next((cut for cut in fits if totals[-1] - totals[cut - 1] <= FULL_SIDEBOARD), None)


def _likeliest_cut(totals: Sequence[int]) -> int:
    last = totals[-1] - totals[-2]
    if last <= FULL_SIDEBOARD and (len(totals) == 2 or totals[-2] >= CONSTRUCTED):
        return len(totals) - 1
    if totals[0] >= SMALLEST_DECK:
        return 1
    return next((cut for cut, size in enumerate(totals, 1) if size == CONSTRUCTED), len(totals))


def _is_plain_sideboard(totals: Sequence[int], cut: int) -> bool:
    deck = totals[cut - 1]
    is_whole = deck in (SMALLEST_DECK, *FULL_DECKS) or (deck > CONSTRUCTED and totals[-1] not in USUAL_SIZES)
    return is_whole and totals[-1] - deck <= FULL_SIDEBOARD


def _is_plain_deck(totals: Sequence[int]) -> bool:
    could_be_sideboard = totals[-1] - totals[-2] <= FULL_SIDEBOARD and len(totals) == 2
    return totals[-1] in USUAL_SIZES and totals[0] != SMALLEST_DECK and not could_be_sideboard


def _cut_doubt(blocks: Blocks, cut: int) -> Doubt:
    after = list(chain(*blocks[cut:]))
    message = _("The cards after the blank line are taken as the sideboard. There are %s of them.") % copies_in(after)
    return Doubt("blank_line", message, [Reading.moving(_("It is all one deck"), after, DECK)])


def _joined_doubt(blocks: Blocks, totals: Sequence[int]) -> Doubt:
    cut = totals.index(SMALLEST_DECK) + 1 if SMALLEST_DECK in totals[:-1] else len(blocks) - 1
    message = _("Blank lines are taken to divide one deck, with no sideboard.")
    return Doubt("blank_line", message, [last_as_sideboard(list(chain(*blocks[cut:])))])


def last_as_sideboard(entries: Sequence[Entry]) -> Reading:
    return Reading.moving(_("The last %s are the sideboard") % copies_in(entries), entries, AFTER_BLANK)
