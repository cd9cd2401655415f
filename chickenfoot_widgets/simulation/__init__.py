"""Playing with strategies: one game, many rounds, a comparison, a tournament."""

from .comparing import Comparison, compare
from .playing import StrategyError, play_game
from .runs import Games, Runs, simulate
from .tournaments import Tournament, tournament

__all__ = [
    "Comparison", "Games", "Runs", "StrategyError", "Tournament", "compare", "play_game",
    "simulate", "tournament",
]  # fmt: skip
