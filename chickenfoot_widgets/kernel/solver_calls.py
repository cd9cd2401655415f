"""Calling the kernel's solver with the game's own objects."""

import numpy as np

from ..game import Round, View
from . import plain_search
from .memo import FRAME, Solved
from .readiness import is_available
from .table import Array, table_seen


def solve_deals(view: View, deals: Array, budget: int, with_lines: bool = False) -> Solved:
    """Find what each of `view.plays` comes to on each deal, if all then play best with open hands.

    `deals[n]` lists the ends of the tiles in each hand and then in the yard. Each deal may take
    `budget` nodes, and clearing room for them takes time too, so give no more than is needed.
    """
    deals = np.ascontiguousarray(deals, np.int8)
    plays, (count, tiles, _) = len(view.plays), deals.shape
    solved = Solved(
        margins=np.zeros((plays, count), np.int64),
        nodes=np.zeros(count, np.int64),
        lines=np.full((plays, count, tiles if with_lines else 0), -1, np.int16),
    )
    if not is_available():
        plain_search.solve_deals(view, deals, budget, solved)
        return solved
    from . import solving

    rows, depth = budget * 4 // 3 + 2, tiles + 3
    tables, sizes = table_seen(view).repeat(depth), np.array(view.hand_sizes, np.int64)
    keys, known = np.empty(rows, np.uint64), np.empty((rows, max(3, len(sizes))), np.int16)
    frames = np.zeros(depth, FRAME)
    solving.solve_deals(tables, sizes, deals, frames, keys, known, int(budget), *solved)
    return solved


def deal_of(now: Round) -> Array:
    """A round's own hands and yard, as the only one of some `deals`."""
    return np.array([[tile for tiles in (*now.hands, now.yard) for tile in tiles]], np.int8)


def warm_up() -> None:
    """Solve a small position for two players, and one for three."""
    hands = ["9-1 9-2 5-1 2-2 4-2", "9-3 9-5 3-1 5-5 5-2", "9-4 4-3 5-4 2-1"]
    for players in (2, 3):
        now = Round.from_tiles(hands=hands[:players], yard="6-5 3-2 6-1 7-0 8-0")
        solve_deals(now.view(), deal_of(now), 1000, with_lines=True)
