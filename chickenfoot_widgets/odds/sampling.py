"""Dealing the hidden tiles at random, in ways that agree with the evidence.

Dealing blindly and throwing away what disagrees would almost never finish. So each tile is put
only where it may be, and each deal gets a weight that undoes the bias (importance sampling).
"""

import math
import random
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, chain, islice
from operator import mul
from typing import NamedTuple

from ..game import Chance, Hand, Tile, View
from ..support.checks import Refusal, whole_number
from .evidence import Evidence, gather

SMALLEST_POOL = 200
MOST_DEALS = 100_000
MOST_DEAD_ENDS = 20_000
BALANCING_STEPS = 30
LEANING_STEPS = 3

_Chances = dict[Tile, dict[int, float]]
"""For each tile, the chance of each place that it may have been dealt to."""


class Guess(NamedTuple):
    """One way that the hidden tiles may lie. `hands` includes the viewer's own."""

    hands: tuple[Hand, ...]
    yard: tuple[Tile, ...]


class Weighted(NamedTuple):
    """For each seat, the tiles in each of its arrivals, whether played since or still held."""

    arrivals: list[list[list[Tile]]]
    log_weight: float


def sample_deals(view: View, count: int, rng: random.Random | None = None) -> list[Guess]:
    """Deal the hidden hands and the yard `count` times, always in agreement with the view.

    The deals are picked by weight from a pool, so one may come up twice. With no `rng`, one view
    always gives the same deals.
    """
    evidence, count = gather(view), whole_number("count", count, 1, MOST_DEALS)
    rng = rng or Chance(len(view.history))
    pool = list(islice(weighted_deals(evidence, rng), max(SMALLEST_POOL, 2 * count)))
    ladder = list(accumulate(shares([deal.log_weight for deal in pool])))
    return [_guess(evidence, pool[_pick(ladder, rng)], rng) for _ in range(count)]


def weighted_deals(
    evidence: Evidence, rng: random.Random, at_random: bool = False
) -> Iterator[Weighted]:
    """Deal for ever. Counted by weight, all deals that agree with the evidence are as likely.

    If opponents choose `at_random`, a deal is only as likely as the choices that they made in it.
    """
    sizes, options = _places(evidence)
    chances = _balanced(sizes, {t: dict.fromkeys(places, 1.0) for t, places in options.items()})
    choices = list(_choices(evidence)) if at_random else []
    for _ in range(LEANING_STEPS if choices else 0):
        chances = _balanced(sizes, _with_few_choices(chances, choices))
    steps, dead_ends = _pulls(chances), 0
    while dead_ends < MOST_DEAD_ENDS:
        dead_ends += 1
        room, log_weight = sizes.copy(), 0.0
        filled: list[list[Tile]] = [[] for _ in sizes]
        for tile, places, pulls in steps:
            ladder = list(accumulate(map(mul, map(room.__getitem__, places), pulls)))
            if not ladder[-1]:
                break
            picked = _pick(ladder, rng)
            log_weight += math.log(ladder[-1] / pulls[picked])
            room[places[picked]] -= 1
            filled[places[picked]].append(tile)
        else:
            for hand, moves in choices:
                legal = sum([moves.get(tile, 0) for place in hand for tile in filled[place]])
                log_weight -= math.log(legal)
            in_order = iter(filled)
            arrivals = [[next(in_order) for _ in trail.arrivals] for trail in evidence.trails]
            if _play_goes_on(evidence, left_over=filled[-1]):
                dead_ends = 0
                yield Weighted(arrivals, log_weight)
    raise Refusal("No deal could be found that agrees with this view.")


def shares(log_weights: list[float]) -> list[float]:
    """Turn the logarithms of weights into shares that add up to 1."""
    largest = max(log_weights)
    weights = [math.exp(log_weight - largest) for log_weight in log_weights]
    total = math.fsum(weights)
    return [weight / total for weight in weights]


def _places(evidence: Evidence) -> tuple[list[int], dict[Tile, list[int]]]:
    """How many tiles each place takes, and the places that each tile may have been dealt to.

    A place is one arrival in one hand. The last place takes the tiles that no hand has held.
    """
    sizes: list[int] = []
    played: dict[Tile, list[int]] = {}
    for trail in evidence.trails:
        played |= {laid.tile: [len(sizes) + age for age in laid.sources] for laid in trail.laid}
        sizes += [arrival.size for arrival in trail.arrivals]
    lacks = [arrival.lacks for trail in evidence.trails for arrival in trail.arrivals]
    hidden = {
        tile: [place for place, known in enumerate([*lacks, frozenset()]) if known.isdisjoint(tile)]
        for tile in evidence.unseen
    }
    sizes.append(len(played) + len(hidden) - sum(sizes))
    hardest_first = sorted(hidden.items(), key=lambda pair: sum(sizes[place] for place in pair[1]))
    return sizes, {
        tile: [place for place in places if sizes[place]]
        for tile, places in [*played.items(), *hardest_first]
    }


def _balanced(sizes: list[int], leanings: _Chances) -> _Chances:
    """Scale the leanings until every place expects to be just filled (Sinkhorn's method)."""
    need = [1.0] * len(sizes)
    for _ in range(BALANCING_STEPS):
        expected = [0.0] * len(sizes)
        chances: _Chances = {}
        for tile, leaning in leanings.items():
            total = math.fsum(need[place] * lean for place, lean in leaning.items())
            chances[tile] = {place: need[place] * lean / total for place, lean in leaning.items()}
            for place, chance in chances[tile].items():
                expected[place] += chance
        need = [old * n / (got or 1) for old, n, got in zip(need, sizes, expected, strict=True)]
    return chances


def _pulls(chances: _Chances) -> list[tuple[Tile, list[int], list[float]]]:
    """Each tile, its places, and its share of all that each place expects from then on.

    Any pulls would give the right odds in the end, but good ones need fewer deals.
    """
    steps = []
    to_come: dict[int, float] = defaultdict(float)
    for tile, places in reversed(chances.items()):
        for place, chance in places.items():
            to_come[place] += chance
        steps.append((tile, list(places), [places[place] / to_come[place] for place in places]))
    return steps[::-1]


def _choices(evidence: Evidence) -> Iterator[tuple[range, dict[Tile, int]]]:
    """For each play from a hand: the places in that hand, and how many moves each tile offered."""
    first = 0
    for trail in evidence.trails:
        for index, laid in enumerate(trail.laid):
            tiles = [*evidence.unseen, *(later.tile for later in trail.laid[index:])]
            moves = {tile: len(laid.open_numbers.intersection(tile)) for tile in tiles}
            yield range(first, first + len(laid.lacks)), {t: n for t, n in moves.items() if n}
        first += len(trail.arrivals)


def _with_few_choices(chances: _Chances, choices: list[tuple[range, dict[Tile, int]]]) -> _Chances:
    """Lean away from giving a hand tiles that it could have played and did not."""
    leanings = {tile: dict.fromkeys(places, 1.0) for tile, places in chances.items()}
    for hand, moves in choices:
        offers = [(t, place, n) for t, n in moves.items() for place in chances[t] if place in hand]
        expected = math.fsum(chances[tile][place] * n for tile, place, n in offers)
        for tile, place, n in offers:
            leanings[tile][place] *= expected / (expected + n)
    return leanings


def _pick(ladder: list[float], rng: random.Random) -> int:
    """Pick an index, given the running totals of the weights."""
    return bisect(ladder, rng.random() * ladder[-1])


def _play_goes_on(evidence: Evidence, left_over: list[Tile]) -> bool:
    wanted = evidence.somebody_holds
    return not wanted or any(
        tile not in left_over for tile in evidence.unseen if not wanted.isdisjoint(tile)
    )


def _guess(evidence: Evidence, deal: Weighted, rng: random.Random) -> Guess:
    unseen = set(evidence.unseen)
    hands = [Hand.tidy(unseen.intersection(chain(*arrivals))) for arrivals in deal.arrivals]
    rest = sorted(unseen.difference(*hands))
    rng.shuffle(rest)
    hands[evidence.seat] = evidence.hand
    return Guess(tuple(hands), tuple(rest[: evidence.yard_size]))
