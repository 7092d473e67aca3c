"""Made-up hand histories of a given size."""

HANDS = ("As Ks", "Qh Qd", "7c 7h", "Jc Tc", "9d 8d", "Ah 5h", "6s 6d", "Kd Qc", "4s 3s", "Th 9h")
HEADER = "Poker Hand #TM1: Hold'em No Limit (1/2)\nTable '1' 10-max Seat #1 is the button\n"
BOARD = "*** FLOP *** [2c 2d 2h]\n*** TURN *** [2c 2d 2h] [3c]\n*** RIVER *** [2c 2d 2h 3c] [8s]\n"
NESTED_NAMES = HEADER + "".join(f"Seat {seat}: {'a' * seat} (9 in chips)\n" for seat in range(1, 11))


def _hand(stacks: list[int], betting: list[str], total: int) -> str:
    """The last seat is the hero, and takes the pot."""
    count = len(stacks)
    seats = [f"Seat {seat}: p{seat} ({stack} in chips)" for seat, stack in enumerate(stacks, 1)]
    blinds = [f"p{count}: posts big blind 2", f"Dealt to p{count} [{HANDS[count - 1]}]"]
    shown = [f"p{seat}: shows [{cards}]" for seat, cards in enumerate(HANDS[:count], 1)]
    ending = [f"p{count} collected {total} from pot", "*** SUMMARY ***", f"Total pot {total} | Rake 0", ""]
    return HEADER + "\n".join([*seats, *blinds, *betting, *shown, BOARD, *ending])


def all_in(players: int) -> str:
    stacks = [100 * min(seat, players - 1) for seat in range(1, players + 1)]
    pushes = [f"p{seat}: raises to {stack}" for seat, stack in enumerate(stacks[:-1], 1)]
    return _hand(stacks, [*pushes, f"p{players}: calls {stacks[-1] - 2}"], sum(stacks))


def raising_war(decisions: int) -> str:
    raises = [f"p{2 - step % 2}: raises to {2 + 2 * step}" for step in range(1, 2 * decisions)]
    stack = 4 * decisions
    return _hand([stack, stack], [*raises, "p2: calls 2"], 2 * stack)


def session(hands: int) -> str:
    return "\n\n".join([all_in(3)] * hands)
