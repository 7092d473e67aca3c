import numpy as np

from calculators.engine.arrays import Floats


def half_line(end: float, step: float) -> tuple[Floats, Floats]:
    """Nodes and weights for a smooth integrand from 0 to where it has died out, with features at any scale above 1.

    It is the trapezoid rule in u, for t = exp(u − exp(−u)); the error falls exponentially as the step shrinks.
    """
    u = np.arange(-3.6, np.log(end) + 1, step)
    nodes = np.exp(u - np.exp(-u))
    return nodes, step * nodes * (1 + np.exp(-u))
