"""The bots."""

from .ladder import LADDER, name_of, strategy_for
from .lookahead import Expert, expert
from .planning import Features, Planner, features, planner
from .simple import heaviest, random

__all__ = [
    "LADDER",
    "Expert",
    "Features",
    "Planner",
    "expert",
    "features",
    "heaviest",
    "name_of",
    "planner",
    "random",
    "strategy_for",
]
