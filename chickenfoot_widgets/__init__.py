"""Chicken Foot dominoes for teaching probability and strategy in Jupyter."""

from .drawing.layout import layout
from .game import (
    Game,
    Hand,
    IllegalMove,
    Move,
    Round,
    Rules,
    SavedGameError,
    Tile,
    View,
    domino_set,
    load_game,
)
from .simulation import StrategyError, play_game

__all__ = [
    "Game",
    "Hand",
    "IllegalMove",
    "Move",
    "Round",
    "Rules",
    "SavedGameError",
    "StrategyError",
    "Tile",
    "View",
    "domino_set",
    "layout",
    "load_game",
    "play_game",
]
