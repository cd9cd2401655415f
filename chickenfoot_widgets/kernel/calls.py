"""Calling the kernel with the game's own objects."""

from collections.abc import Sequence

import numpy as np

from ..game import DRAW, Round, Rules, View
from .readiness import is_available as is_available  # A release had these two here.
from .readiness import warm as warm
from .table import TABLE, Array, Outcomes, Policy, bare_table, policy_array, table_seen


def play_rounds(rules: Rules, policies: Sequence[Policy], seed: int, indexes: range) -> Outcomes:
    """Deal and play some consecutive rounds of a seed, with a policy in each seat."""
    from . import batches

    outcomes = Outcomes.blank(len(indexes), rules.players)
    tables = bare_table(rules).repeat(2)
    batches.play_rounds(tables, policy_array(policies), seed, indexes.start, tuple(outcomes))
    return outcomes


def shuffle_within(allowed: Array, start: Sequence[int], count: int, seed: int) -> Array:
    """Do what `odds.trading.shuffle_within` does, only faster."""
    from . import batches

    orders = np.zeros((count, len(start)), np.uint8)
    allowed = np.ascontiguousarray(allowed, np.bool_).ravel()
    batches.shuffle_within(np.zeros(1, TABLE), allowed, np.array(start, np.uint8), seed, orders)
    return orders


def try_moves(view: View, deals: Array, policies: Sequence[Sequence[Policy]]) -> Array:
    """Make each legal move on each deal, and play the round out.

    `deals[n]` lists the ends of the tiles in each hand and then in the yard. Deals take the tables
    of `policies` in turn. Returns the mover's points, the others' points together, and the mover's
    wins, each with a row for each move and a column for each deal.
    """
    from . import batches

    plays = [(play.number, play.opens) for play in view.plays]
    moves = np.array(plays or [(-1, DRAW in view.legal_moves())], np.int64)
    results = np.zeros((3, len(moves), len(deals)), np.int64)
    tables, sizes = table_seen(view).repeat(3), np.array(view.hand_sizes, np.int64)
    deals = np.ascontiguousarray(deals, np.int8)
    batches.try_moves(tables, policy_array(policies), sizes, deals, moves, results)
    return results


def warm_up() -> None:
    """Call each entry once, for `warm`."""
    policies = [Policy(), Policy()]
    play_rounds(Rules(2), policies, 0, range(1))
    shuffle_within(np.ones((1, 1)), [0], 1, 0)
    now = Round.from_tiles(hands=["9-1", "9-2"])
    try_moves(now.view(), np.array([[*now.hands[0], *now.hands[1]]]), [policies])
