"""Counting a set of dominoes."""

from collections import Counter

from ..game import domino_set
from .answers import Exact, distribution


def tile_count(highest: int = 9) -> int:
    """How many tiles are in a set."""
    return len(domino_set(highest))


def pip_count(highest: int = 9) -> int:
    """How many pips are in a set."""
    return domino_set(highest).pips


def tile_pips(highest: int = 9) -> dict[int, Exact]:
    """The chance of each pip total on one tile drawn from the whole set."""
    return distribution(Counter(tile.pips for tile in domino_set(highest)))
