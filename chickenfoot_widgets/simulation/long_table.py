"""A simulation as a statistician wants it: a row for each round and seat, with the hand dealt."""

import numpy as np

from ..game.game import deal_round
from ..kernel import Outcomes
from ..strategies import name_of
from ..support.checks import Refusal
from ..support.libraries import DataFrame, data_frame
from .batches import Match

MOST_ROWS = 2_000_000


def long_table(match: Match, outcomes: Outcomes) -> DataFrame:
    """Deal a match's rounds again, and set each starting hand beside what came of it."""
    rules, (rounds, players) = match.rules, outcomes.scores.shape
    if rounds * players > MOST_ROWS:
        raise Refusal(
            f"A long table can have {MOST_ROWS:,} rows, one for each round and seat. "
            f"Simulate {MOST_ROWS // players:,} rounds at most, or use to_frame()."
        )
    written = {tile: str(tile) for tile in rules.tiles}
    dealt = []
    for index in range(rounds):
        deal = deal_round(rules, match.seed, index, match.names).deal
        dealt += [
            (
                deal.center,
                " ".join([written[tile] for tile in hand]),
                len(hand),
                rules.score(hand),
                sum([tile.is_double for tile in hand]),
                sum([deal.center in tile for tile in hand]),
            )
            for hand in deal.hands
        ]
    names = "center", "hand", "tiles", "points", "doubles", "matches"
    seats = np.tile(np.arange(players), rounds)
    return data_frame(
        {
            "round": np.arange(rounds).repeat(players),
            "seat": seats,
            "player": list(match.names) * rounds,
            "strategy": [name_of(bot) for bot in match.seats] * rounds,
            "order": (seats - outcomes.leader.repeat(players)) % players,
            **dict(zip(names, zip(*dealt, strict=True), strict=True)),
            "score": outcomes.scores.ravel(),
            "won": outcomes.winners.ravel(),
            "blocked": outcomes.blocked.repeat(players),
        }
    )
