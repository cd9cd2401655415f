"""The bots."""

from .ladder import LADDER, name_of, strategy_for
from .planning import Features, Planner, features, planner
from .simple import heaviest, random
from .trials import Expert, expert

__all__ = [
    "LADDER", "Expert", "Features", "Planner", "expert", "features", "heaviest", "name_of",
    "planner", "random", "strategy_for",
]  # fmt: skip
