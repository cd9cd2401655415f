"""Thousands of guesses at the hidden tiles, made by the kernel from `odds.evidence`.

These are the deals of `odds.sampling`, with the same chances, made fast enough for a bot.
"""

from collections.abc import Iterator

import numpy as np

from .. import kernel
from ..game import Rules, View
from ..kernel.table import Array
from ..odds.evidence import Evidence
from ..support.checks import Refusal


def guess_deals(
    view: View, evidence: Evidence, count: int, seed: int, hunch: bool = False
) -> Array:
    """Return `count` deals, each listing the ends of the tiles in every hand and then the yard.

    The `hunch` is that a player has always shed their heaviest tile, unless that cannot be so.
    """
    allowed, unseen = _allowed(evidence), len(evidence.unseen)
    start = _one_way(allowed)
    if start is None:
        raise Refusal("No deal agrees with this view.")
    for kept_back in _heavier_than_played(view.rules, evidence) if hunch else ():
        if way := _one_way(allowed & ~kept_back):
            allowed, start = allowed & ~kept_back, way
    orders = kernel.stir(allowed, start, count, seed)
    still_hidden = orders[orders < unseen].reshape(count, unseen)
    mine = np.broadcast_to(np.arange(len(view.hand)) + unseen, (count, len(view.hand)))
    before = sum(view.hand_sizes[: view.seat])
    deals = np.hstack([still_hidden[:, :before], mine, still_hidden[:, before:]])
    tiles = np.array([*evidence.unseen, *view.hand], np.int8)
    return tiles.take(deals[:, : sum(view.hand_sizes) + view.yard_size], axis=0)


def _allowed(evidence: Evidence) -> Array:
    """Which tile may have gone to which slot.

    The tiles are those unseen, then those that the others have played from their hands. There is
    a slot for each tile that those hands were dealt or kept, seat by seat; the rest are the yard.
    """
    unseen, trails = evidence.unseen, evidence.trails
    size = len(unseen) + sum(len(trail.laid) for trail in trails)
    allowed = np.zeros((size, size), np.bool_)
    slot, first_laid = 0, len(unseen)
    for trail in trails:
        sources = [laid.sources for laid in trail.laid]
        for age, (tiles, lacks) in enumerate(trail.arrivals):
            slots = allowed[:, slot : slot + tiles]
            slots[[n for n, tile in enumerate(unseen) if lacks.isdisjoint(tile)]] = True
            slots[[n for n, ages in enumerate(sources, first_laid) if age in ages]] = True
            slot += tiles
        first_laid += len(trail.laid)
    allowed[: len(unseen), slot:] = True
    return allowed


def _heavier_than_played(rules: Rules, evidence: Evidence) -> Iterator[Array]:
    """For each opponent, the tiles and slots that would mean keeping back a heavier play."""
    tiles = [*evidence.unseen, *(laid.tile for trail in evidence.trails for laid in trail.laid)]
    points = np.array(list(map(rules.points, tiles)))
    numbers = np.array([1 << tile.high | 1 << tile.low for tile in tiles], np.int64)
    slot, first_laid = 0, len(evidence.unseen)
    for trail in evidence.trails:
        kept_back = np.zeros((len(tiles), len(tiles)), np.bool_)
        for earlier, laid in enumerate(trail.laid):
            fits = numbers & sum(1 << number for number in laid.open_numbers) > 0
            heavier = fits & (points > rules.points(laid.tile))
            heavier[first_laid : first_laid + earlier] = False
            held_then = sum(arrival.size for arrival in trail.arrivals[: len(laid.lacks)])
            kept_back[heavier, slot : slot + held_then] = True
        slot += sum(arrival.size for arrival in trail.arrivals)
        first_laid += len(trail.laid)
        if trail.laid:
            yield kept_back


def _one_way(allowed: Array) -> list[int] | None:
    """Find a tile for every slot, moving earlier tiles along when a later one needs their place."""
    options = [np.flatnonzero(row).tolist() for row in allowed]
    tile_in: dict[int, int] = {}

    def place(tile: int, tried: set[int]) -> bool:
        for slot in sorted(options[tile], key=tile_in.__contains__):
            if slot not in tried:
                tried.add(slot)
                if slot not in tile_in or place(tile_in[slot], tried):
                    tile_in[slot] = tile
                    return True
        return False

    if not all(place(tile, set()) for tile in reversed(range(len(options)))):
        return None
    return [tile_in[slot] for slot in range(len(options))]
