"""Where a round stands in its game."""

from typing import NamedTuple


class Standing(NamedTuple):
    """The totals from a game's earlier rounds, and how many rounds follow this one."""

    totals: tuple[int, ...]
    rounds_left: int
