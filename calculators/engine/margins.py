"""How far a simulation may be from the truth, in any game."""

from typing import Literal

Method = Literal["exact", "simulation"]
