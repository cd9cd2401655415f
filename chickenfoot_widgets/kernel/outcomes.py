"""What is kept of each simulated round."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Outcomes(NamedTuple):
    """Arrays with a row for each round. The first two have a column for each seat."""

    scores: NDArray[np.int32]
    winners: NDArray[np.bool_]
    leader: NDArray[np.int16]
    blocked: NDArray[np.bool_]
    stalled: NDArray[np.bool_]
    tiles_played: NDArray[np.int16]
    passes: NDArray[np.int16]

    def put(self, rows: slice, columns: Iterable[ArrayLike]) -> None:
        """Fill in some rows, given their values column by column."""
        for name, values in zip(self._fields, columns, strict=True):
            getattr(self, name)[rows] = values

    @classmethod
    def blank(cls, rounds: int, players: int) -> Outcomes:
        """Room for some rounds."""
        return cls(
            scores=np.zeros((rounds, players), np.int32),
            winners=np.zeros((rounds, players), np.bool_),
            leader=np.zeros(rounds, np.int16),
            blocked=np.zeros(rounds, np.bool_),
            stalled=np.zeros(rounds, np.bool_),
            tiles_played=np.zeros(rounds, np.int16),
            passes=np.zeros(rounds, np.int16),
        )
