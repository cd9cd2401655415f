"""The course's explorables: each is one picture, made for one question."""

from .class_tally import ClassTally
from .first_turn import FirstTurn
from .foot_chances import FootChances
from .hand_cost import AverageHand, HandCost
from .tile_grid import TileGrid

__all__ = ["AverageHand", "ClassTally", "FirstTurn", "FootChances", "HandCost", "TileGrid"]
