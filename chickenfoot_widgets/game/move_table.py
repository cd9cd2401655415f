"""Rounds as a pandas table, with a row for each move."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from ..support.libraries import DataFrame, data_frame
from .moves import DRAW, Play

Round = Any
"""A `round.Round`. That file imports this one."""

MOVE_COLUMNS = {
    "round": "int64", "center": "int64", "step": "int64", "seat": "int64", "name": "string",
    "kind": "string", "move": "string", "tile": "string", "on": "string", "number": "Int64",
    "opens": "Int64", "choices": "int64", "hand_size": "int64", "hand_points": "int64",
    "yard_size": "int64", "owed": "int64",
}  # fmt: skip


def move_table(rounds: Iterable[Round]) -> DataFrame:
    """A row for each move of some rounds."""
    rows = [
        (index, played.center, step, *_move_row(before, after))
        for index, played in enumerate(rounds)
        for step, (before, after) in enumerate(pairwise(played.positions()))
    ]
    return data_frame(rows, list(MOVE_COLUMNS)).astype(MOVE_COLUMNS)


def _move_row(before: Round, after: Round) -> tuple[object, ...]:
    seat, move = after.history[-1]
    tiles: tuple[object, ...] = (None, None, None, None)
    if isinstance(move, Play):
        tiles = str(move.tile), str(move.on), move.number, move.opens
    elif move == DRAW:
        tiles = str(before.yard[0]), None, None, None
    counts = len(after.hands[seat]), after.scores[seat], len(after.yard), after.board.owed
    return seat, after.names[seat], move.kind, str(move), *tiles, len(before.legal_moves()), *counts
