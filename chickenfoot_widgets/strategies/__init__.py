"""The bots."""

from .ladder import LADDER, name_of, strategy_for
from .learning import learner
from .mastery import Master, master
from .planning import Features, Planner, features, planner
from .simple import heaviest, random
from .trials import Expert, expert

__all__ = [
    "LADDER", "Expert", "Features", "Master", "Planner", "expert", "features", "heaviest",
    "learner", "master", "name_of", "planner", "random", "strategy_for",
]  # fmt: skip
