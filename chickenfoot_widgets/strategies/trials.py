"""Judging moves by trying them: guess the hidden tiles, make the move, and play the round out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from .. import kernel
from ..game import Chance, Deal, Move, Round, Strategy, View
from ..kernel.table import Array
from ..odds.evidence import gather
from ..odds.sampling import Guess, sample_deals
from ..support.checks import whole_number
from .guessing import guess_deals
from .planning import planner
from .policies import policy_of
from .simple import heaviest

MOST_SAMPLES = 100_000
SLOWDOWN = 50
"""Without the kernel, only one sample in this many is taken."""

OPPONENTS = (heaviest, planner)
"""How the others are imagined to play, in alternate samples. The mover goes on as a planner."""


@dataclass(frozen=True)
class Trials:
    """How the round ended, with a row for each move and a column for each guessed deal."""

    moves: tuple[Move, ...]
    opponents: int
    points: Array
    others: Array
    """The opponents' points, added together."""
    wins: Array

    @property
    def leads(self) -> Array:
        """How far the mover ended ahead of each opponent, added together."""
        return np.asarray(self.others - self.opponents * self.points)

    @property
    def best(self) -> int:
        """The row of the move that ends furthest ahead; of equals, the first."""
        return int(self.leads.sum(axis=1).argmax())


def checked_samples(samples: int) -> int:
    """Return a budget of samples, or say what is wrong with it."""
    return whole_number("samples", samples, 2, MOST_SAMPLES)


def try_moves(view: View, samples: int, chance: Chance, hunch: bool = False) -> Trials:
    """Try every legal move on the same guessed deals, so that the luck of the guesses cancels.

    With a `hunch`, opponents imagined as `heaviest` are given hands that fit that habit too.
    """
    seats = range(view.rules.players)
    tables = [[planner if seat == view.seat else other for seat in seats] for other in OPPONENTS]
    evidence = gather(view)
    # The kernel's guesses leave out one clue, which only a player who must pass can have.
    if kernel.is_available() and not evidence.somebody_holds:
        deals = guess_deals(view, evidence, samples, seed=chance.getrandbits(63))
        if hunch:
            habitual = deals[:: len(OPPONENTS)]
            habitual[:] = guess_deals(view, evidence, len(habitual), chance.getrandbits(63), hunch)
        policies = [[cast(kernel.Policy, policy_of(bot)) for bot in table] for table in tables]
        results = kernel.try_moves(view, deals, policies)
    else:
        guesses = sample_deals(view, max(2, samples // SLOWDOWN), chance)
        results = try_plainly(view, guesses, tables)
    return Trials(view.legal_moves(), len(seats) - 1, *results)


def try_plainly(
    view: View, guesses: Sequence[Guess], tables: Sequence[Sequence[Strategy]]
) -> Array:
    """Do on the plain engine what `kernel.try_moves` does."""
    moves, center = view.legal_moves(), view.board.center_tile.high
    results = np.zeros((3, len(moves), len(guesses)), np.int64)
    for sample, (hands, yard) in enumerate(guesses):
        deal = Deal(view.rules, view.names, center, view.seat, hands, yard)
        guessed = Round(deal, view.board, hands, yard, view.seat, view.history)
        table = tables[sample % len(tables)]
        for row, move in enumerate(moves):
            now = guessed.apply(move)
            while legal := now.legal_moves():
                now = now.apply(table[now.turn](now.view(rng=view.rng)) if legal[1:] else legal[0])
            mine = now.scores[view.seat]
            results[:, row, sample] = mine, sum(now.scores) - mine, view.seat in now.winners
    return results
