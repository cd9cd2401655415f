"""Chicken Foot dominoes for teaching probability and strategy in Jupyter."""

from . import odds
from .classroom.scores import ScoreSheet, read_scores
from .drawing.layout import layout
from .drawing.pictures import save_picture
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
from .widgets.lesson import Lesson
from .widgets.replay import Replay
from .widgets.table import Table

__all__ = [
    "Game",
    "Hand",
    "IllegalMove",
    "Lesson",
    "Move",
    "Replay",
    "Round",
    "Rules",
    "SavedGameError",
    "ScoreSheet",
    "StrategyError",
    "Table",
    "Tile",
    "View",
    "domino_set",
    "layout",
    "load_game",
    "odds",
    "play_game",
    "read_scores",
    "save_picture",
]
