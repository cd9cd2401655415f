"""Who would win the game, given how this round ends."""

from functools import lru_cache

import numpy as np

from ..game import Rules, View
from ..game.game import deal_round
from ..kernel.table import Array
from .simple import heaviest

LATER_ROUNDS = 60
"""How many rounds are played to stand for all later ones."""
NEAR = 10
"""A target is near if some move reaches it in one deal in this many."""


def game_wins(view: View, scores: Array) -> Array | None:
    """Where `scores[move, deal, seat]` make the viewer a winner of the game, 1; elsewhere 0.

    None unless this is the last round or a target is near. A game that goes on is finished with
    ordinary rounds, the same ones for every move.
    """
    totals, target = scores + np.array(view.totals, np.int64), view.rules.target
    if not view.is_last_round:
        if view.standing is None or target is None:
            return None
        deals = np.arange(scores.shape[1], dtype=np.int64)
        if (totals.max(axis=2) >= target).sum(axis=1).max() * NEAR < len(deals):
            return None
        later = _later_rounds(view.rules)
        for number in range(view.rounds_left):
            goes_on = totals.max(axis=2, keepdims=True) < target
            totals += goes_on * later[(deals + number * (1 + deals // len(later))) % len(later)]
    return np.asarray(totals[..., view.seat] == totals.min(axis=2), np.int64)


@lru_cache(maxsize=8)
def _later_rounds(rules: Rules) -> Array:
    """The scores of some rounds, each in every rotation so that no seat is favored."""
    scores = []
    for index in range(LATER_ROUNDS):
        now = deal_round(rules, 0, index, ("",) * rules.players)
        while moves := now.legal_moves():
            now = now.apply(heaviest(now.view()) if moves[1:] else moves[0])
        scores.append(now.scores)
    rounds = np.array(scores, np.int64)
    return np.vstack([np.roll(rounds, seat, axis=1) for seat in range(rules.players)])
