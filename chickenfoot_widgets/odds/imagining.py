"""Turning a view and a guess at its hidden tiles into a round, with a deal that leads to it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..game import Deal, Hand, Play, Round, Tile, View
from .evidence import Trail, trails_of


def round_from(view: View, hands: Sequence[Hand], yard: Sequence[Tile]) -> Round:
    """The round that `view` shows, given every hand and the yard as `sample_deals` gives them."""
    history = view.history
    arrivals = [_arrivals(*both) for both in zip(_trails(view), hands, strict=True)]
    dealt = tuple(Hand.tidy(next(tiles)) for tiles in arrivals)
    drawn: list[Tile] = []
    for step, (seat, move) in enumerate(history):
        if move.kind == "draw":
            then = history[step + 1].move if step + 1 < len(history) else None
            drawn += [then.tile] if isinstance(then, Play) else next(arrivals[seat])
    leader = history[0].seat if history else view.turn
    deal = Deal(
        view.rules, view.names, view.board.center_tile.high, leader, dealt, (*drawn, *yard),
        standing=view.standing, outset=view.outset,
    )  # fmt: skip
    return Round(deal, view.board, tuple(hands), tuple(yard), view.turn, history)


_trails = lru_cache(maxsize=4)(trails_of)  # A search imagines one view many times.


def _arrivals(trail: Trail, hand: Hand) -> Iterator[list[Tile]]:
    """The tiles that a hand was dealt, and then each that it drew and kept.

    Each arrival takes the tiles that were played soonest, as later arrivals come too late for them.
    """
    played = [(laid.tile, laid.lacks) for laid in trail.laid]
    final = tuple(arrival.lacks for arrival in trail.arrivals)
    left = dict([*played, *((tile, final) for tile in hand)])
    for age, (size, _) in enumerate(trail.arrivals):
        tiles = [tile for tile, lacks in left.items() if lacks[age].isdisjoint(tile)][:size]
        for tile in tiles:
            del left[tile]
        yield tiles
