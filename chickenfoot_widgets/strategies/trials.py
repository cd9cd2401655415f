"""The expert, and its trials: guess the hidden tiles, make a move, and play the round out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from .. import kernel
from ..game import Chance, Deal, Move, Round, Strategy, View
from ..kernel.table import Array
from ..odds.evidence import gather
from ..odds.sampling import Guess, Shuffle, as_guesses, hidden_orders, plays_made, whole_deals
from ..odds.trading import shuffle_within
from ..support.checks import whole_number
from .planning import planner, policy_of
from .simple import heaviest

MOST_SAMPLES = 100_000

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
    deals = guess_deals(view, samples, chance.getrandbits(63))
    if hunch:
        habitual = deals[:: len(OPPONENTS)]
        habitual[:] = guess_deals(view, len(habitual), chance.getrandbits(63), hunch)
    if kernel.is_available():
        policies = [[cast(kernel.Policy, policy_of(bot)) for bot in table] for table in tables]
        results = kernel.try_moves(view, deals, policies)
    else:
        results = try_plainly(view, as_guesses(view, deals), tables)
    return Trials(view.legal_moves(), len(seats) - 1, *results)


def guess_deals(view: View, count: int, seed: int, hunch: bool = False) -> Array:
    """Return `count` deals, each listing the ends of the tiles in every hand and then the yard.

    The `hunch` is that a player has always shed their heaviest tile, unless that cannot be so.
    """
    evidence, points = gather(view), view.rules.points
    kept_back: dict[int, Array] = {}
    if hunch and not evidence.somebody_holds:  # It might rule out all that somebody must hold.
        plays = list(plays_made(evidence))
        worth = np.array([*map(points, evidence.unseen), *(points(play[1]) for play in plays)])
        for seat, tile, moves, held in plays:
            heavier = np.outer((moves > 0) & (worth > points(tile)), held)
            kept_back[seat] = heavier | kept_back.get(seat, False)
    shuffle: Shuffle = kernel.shuffle_within if kernel.is_available() else shuffle_within
    return whole_deals(view, hidden_orders(evidence, count, seed, shuffle, kept_back.values()))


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


@dataclass(frozen=True)
class Expert:
    """A strategy that tries each move on `samples` guessed deals. It sees only its view."""

    samples: int = 1000

    def __post_init__(self) -> None:
        checked_samples(self.samples)

    def __call__(self, view: View) -> Move:
        """Make the move that ends the round furthest ahead of the others, on average."""
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        return moves[try_moves(view, self.samples, view.rng, hunch=True).best]

    @property
    def __name__(self) -> str:
        return "expert" if self == Expert() else f"expert ({self.samples})"


expert = Expert()
