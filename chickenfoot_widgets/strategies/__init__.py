"""The bots."""

from .ladder import LADDER, name_of, strategy_for
from .simple import heaviest, random

__all__ = ["LADDER", "heaviest", "name_of", "random", "strategy_for"]
