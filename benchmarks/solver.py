"""The push-or-fold solver's error, as the tests' plain twin measures it on real deals."""

from importlib import import_module

from benchmarks.measure import heading, row
from calculators.engine.shove.answer import shove
from calculators.engine.shove.table import Table

DEALS = 10_000_000  # in each of the two samples


def run() -> None:
    twin = import_module("tests.engine.plain_shove")
    heading("Table", "Stated error", "Best reply gains", "On its own sample", "Target", "Values differ by")
    for kind in twin.KINDS:
        for seats in 2, 3, 6, 9:
            table = twin.usual_table(seats, kind)
            result = shove(Table(**vars(table)))
            strategy = {(spot.seat, spot.facing): spot.frequencies for spot in result.spots}
            measured = twin.measure(table, strategy, DEALS, seed=seats)
            seat = measured.gain.argmax()
            row(
                f"{seats} seats, {kind}",
                f"{result.exploitability:.5f}",
                f"{measured.gain[seat]:.5f} ± {2 * measured.gain_errors[seat]:.5f}",
                f"{measured.ceiling.max():.4f}",
                "0.01" if table.prizes else "0.003",
                f"{abs(measured.values - result.values).max() / float(table.blind_worth):.3f}",
            )
