"""Playing whole rounds and games with strategies."""

from .playing import StrategyError, play_game

__all__ = ["StrategyError", "play_game"]
