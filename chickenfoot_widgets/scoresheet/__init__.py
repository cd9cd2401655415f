"""Score sheets for games played with real tiles: keeping, reading and writing them."""

from .grid import ScoreSheetError
from .reader import ScoreSheetWarning, parse_scores, read_scores
from .sheet import ScoreSheet

__all__ = ["ScoreSheet", "ScoreSheetError", "ScoreSheetWarning", "parse_scores", "read_scores"]
