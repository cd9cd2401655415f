"""The room that the solver works in, and what it hands back."""

from typing import NamedTuple

import numpy as np

from ..game.rules import MOST_SEATS
from .table import Array

FAR = 32_000
"""More than any hand can score."""
DOUBLE_FIRST = 13
"""How many points heavier a double counts, in guessing which play to try first."""
LEAST, MOST, HINT = range(3)
"""The columns of `known` with two players: bounds on the gap, and the play to try first.

With more players there is a column for each seat's score.
"""

FRAME = np.dtype(
    [
        *((name, "i8") for name in ("row", "count", "tried", "play", "best", "allowance")),
        ("scores", "i8", MOST_SEATS),
    ],
    align=True,
)


class Solved(NamedTuple):
    """What best play with open hands comes to, on some deals."""

    margins: Array
    """For each play and deal, the mover's score less each other score, added up. Low is good."""
    nodes: Array
    """The nodes that each deal took. One that took more than the budget has no true margins."""
    lines: Array
    """For each play and deal, the place in `legal_moves()` of each later choice, and then -1."""
