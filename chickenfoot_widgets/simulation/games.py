"""Simulated rounds, added up into whole games."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..drawing.interval_bars import interval_bars
from ..game import Game
from ..strategies import name_of
from ..support.checks import Refusal, whole_number
from ..support.intervals import Estimate, Share
from ..support.words import columns, counted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from .runs import Runs


@dataclass(frozen=True, repr=False, eq=False)
class Games:
    """Whole games, as arrays with a row for each game and a column for each seat."""

    runs: Runs
    totals: NDArray[np.int32]
    winners: NDArray[np.bool_]
    """Did the seat have the lowest total, alone or with others?"""
    rounds_won: NDArray[np.int32]

    @classmethod
    def of(cls, runs: Runs) -> Games:
        """Add up as many whole games as the rounds make."""
        length = runs.rules.rounds
        count = len(runs) // length
        if not count:
            raise Refusal(f"A game takes {length} rounds, but this run has only {len(runs)}.")
        totals, rounds_won = (
            rows[: count * length].reshape(count, length, -1).sum(axis=1, dtype=np.int32)
            for rows in (runs.scores, runs.winners)
        )
        return cls(runs, totals, totals == totals.min(axis=1, keepdims=True), rounds_won)

    @property
    def mean_totals(self) -> tuple[Estimate, ...]:
        """Each seat's points a game."""
        return tuple(map(Estimate.of, self.totals.T))

    @property
    def win_shares(self) -> tuple[Share, ...]:
        """How often each seat won a game, or shared the win."""
        return tuple(map(Share.of_flags, self.winners.T))

    def game(self, index: int) -> Game:
        """Play one of the games again, move by move, for `cf.Replay`."""
        index = whole_number("The game's index", index, -len(self), len(self) - 1) % len(self)
        length, match = self.runs.rules.rounds, self.runs.match
        rounds = tuple(map(self.runs.round, range(index * length, (index + 1) * length)))
        seed = None if index else match.seed  # A seed on its own names only its first game.
        return Game(rounds, length, seed, tuple(map(name_of, match.seats)))

    def to_frame(self) -> pd.DataFrame:
        """A row for each game, with each seat's total, win and number of rounds won."""
        import pandas as pd

        parts = {"total": self.totals, "won": self.winners, "rounds won": self.rounds_won}
        table = {
            f"{name} {part}": values[:, seat]
            for part, values in parts.items()
            for seat, name in enumerate(self.runs.names)
        }
        return pd.DataFrame(table).rename_axis("game")

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw how often each seat wins a game."""
        bars = list(zip(self.runs.names, self.win_shares, strict=True))
        return interval_bars(bars, f"Who won {counted(len(self), 'game')}", "Games won", ax)

    def __len__(self) -> int:
        return len(self.totals)

    def __repr__(self) -> str:
        rows = zip(self.runs.names, self.mean_totals, self.win_shares, strict=True)
        table = columns(["", "points a game", "games won"], rows)
        return f"{counted(len(self), 'game')} of {self.runs.rules}, seed {self.runs.seed}\n{table}"
