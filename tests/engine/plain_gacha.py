"""A chain over single pulls, with its own table of the games. It shares nothing with the engine."""

from collections import defaultdict

# In tenths of a percent: the base, and what each pull adds from each of these on.
# Then the pull that is certain, and the chance of the featured.
CHARACTER = 6, {74: 60}, 90
WUTHERING = 8, {66: 40, 71: 80, 76: 100}, 79
BANNERS = {
    "genshin": {"character": (*CHARACTER, 0.5), "weapon": (7, {63: 70}, 77, 0.375)},
    "star_rail": {"character": (*CHARACTER, 0.5625), "weapon": (8, {66: 70}, 80, 0.78125)},
    "zenless": {"character": (*CHARACTER, 0.5), "weapon": (10, {65: 60}, 80, 0.75)},
    "wuthering": {"character": (*WUTHERING, 0.5), "weapon": (*WUTHERING, 1)},
}


def chances_by_pull(base, slopes, hard):
    chances, chance, step = [], base, 0
    for pull in range(1, hard):
        step = slopes.get(pull, step)
        chance += step
        chances.append(chance / 1000)
    return [*chances, 1.0]


def after_a_hit(featured, guaranteed, counter):
    """Each way that it can go: its chance, whether it is featured, and the new counter, which may be None."""
    if guaranteed:
        return [(1, True, counter)]
    if counter is None:
        return [(featured, True, None), (1 - featured, False, None)]
    if counter == 3:
        return [(1, True, 1)]
    return [(featured, True, max(counter - 1, 0)), (1 - featured, False, counter + 1)]


def finishes(game, wanted, character=(0, False), weapon=(0, False), radiance=1):
    """The chance that the last of the wanted copies comes on pull 0, 1, 2, … The list ends with the worst case."""
    hits = {name: chances_by_pull(*rules) for name, (*rules, _) in BANNERS[game].items()}
    states = {(0, (*character, radiance if game == "genshin" else None), (*weapon, None)): 1.0}
    finished = [0.0]
    while states:
        before, states = states, defaultdict(float)
        finished.append(0.0)
        for (got, *pities), chance in before.items():
            name = wanted[got]
            side = name == "weapon"
            since, guaranteed, counter = pities[side]
            hit = hits[name][since]
            moves = [(1 - hit, got, (since + 1, guaranteed, counter))] + [
                (hit * share, got + won, (0, not won, later))
                for share, won, later in after_a_hit(BANNERS[game][name][-1], guaranteed, counter)
            ]
            for share, now_got, pities[side] in moves:
                if share and now_got == len(wanted):
                    finished[-1] += chance * share
                elif share:
                    states[now_got, *pities] += chance * share
    return finished
