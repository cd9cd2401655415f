"""Choosing among spots, so that trains stay compact and keep out of each other's way."""

import math
from collections.abc import Iterable, Sequence
from itertools import count

from .geometry import Box
from .spots import Spot, after_double, after_end, at_a_distance

P = dict(
    bend=1.0,
    square=2.0,
    spread=0.5,
    near=2.0,
    far=4.0,
    claim=2.2,
    room=3.0,
    farroom=3.0,
    crowd=1.5,
    farcrowd=1.0,
    rival=1.0,
    pull=0.12,
    size=0.7,
    aspect=1.8,
    inward=0.5,
    look=3.0,
    dbend=1.0,
)

_TOE_SIDES = {0: (), 1: (0,), 2: (-1, 1), 3: (0, -1, 1)}
_SIGHT = 11.0
_CLEAR = 2.3
_ADRIFT = 100.0


class Planner:
    """Finds room for what follows `parent`, among laid tiles and the spots kept for other ends."""

    def __init__(self, parent: Spot, laid: Sequence[Box], kept: Sequence[Spot], set_size: int):
        self.parent = parent
        self.boxes = [*laid, *(spot.box for spot in kept)]
        tip = parent.tip
        self.nearby = [box for box in self.boxes if abs(box.middle - tip) < 7]
        crowd = [(box.middle, 1.0) for box in self.boxes if box is not parent.box]
        crowd += [(spot.ahead(P["claim"]), P["rival"]) for spot in kept]
        self.crowd = [(point, weight) for point, weight in crowd if abs(point - tip) < _SIGHT]
        self.radius = P["size"] * math.sqrt(set_size)

    def next_tile(self) -> Spot:
        """The best spot for a tile that is not a double."""
        spots = [s for s in after_end(self.parent, False) if _fits(s.box, self.nearby)]
        if spots:
            return min(spots, key=lambda s: round(self._bend(s) + self._outlook(s), 6))
        return self._adrift(self.parent, self.boxes)

    def foot(self, toes: int) -> tuple[Spot, tuple[Spot, ...]]:
        """The best spot for a double, and spots for its toes."""
        doubles = [s for s in after_end(self.parent, True) if _fits(s.box, self.nearby)]
        if not doubles:
            doubles = [self._adrift(self.parent, self.boxes, toes)]
        feet = [(double, *self._toes(double, toes)) for double in doubles]
        double, _, found = min(feet, key=lambda f: round(P["dbend"] * self._bend(f[0]) + f[1], 6))
        taken = [*self.boxes, double.box, *(s.box for s in found if s)]
        spots = []
        for spot in found:
            if spot is None:
                spot = self._adrift(double, taken)
                taken.append(spot.box)
            spots.append(spot)
        return double, tuple(spots)

    def _toes(self, double: Spot, toes: int) -> tuple[float, list[Spot | None]]:
        boxes = self.boxes if double.link else self.nearby
        total, found = 0.0, []
        for side in _TOE_SIDES[toes]:
            options = [
                (round(self._outlook(s) + P["spread"] * rank, 6), rank, s)
                for rank, s in enumerate(after_double(double, side))
                if _fits(s.box, boxes)
            ]
            cost, _, spot = min(options, default=(_ADRIFT, 0, None))
            total += cost
            found.append(spot)
        return total / max(toes, 1), found

    def _adrift(self, parent: Spot, boxes: list[Box], toes: int | None = None) -> Spot:
        for distance in count(1):
            spots = [
                s
                for s in at_a_distance(parent, distance, toes is not None)
                if _fits(s.box, boxes) and _fits(Box(s.ahead(1.5), s.box.axis), boxes)
            ]
            if spots:
                return min(spots, key=lambda s: round(self._outlook(s), 6))
        raise AssertionError

    def _bend(self, spot: Spot) -> float:
        bend = abs(spot.degrees - self.parent.degrees)
        return P["square"] * 2 if bend > 80 else P["bend"] * (bend / 30) ** 2

    def _outlook(self, spot: Spot) -> float:
        near, far = spot.ahead(P["near"]), spot.ahead(P["far"])
        room, farroom, a, b = P["room"], P["farroom"], 0.0, 0.0
        for point, weight in self.crowd:
            if (d := abs(point - near)) < room:
                a += weight * (room - d) ** 2
            if (d := abs(point - far)) < farroom:
                b += weight * (farroom - d) ** 2
        look = spot.ahead(P["look"])
        reach = abs(complex(look.real / P["aspect"], look.imag))
        return (
            P["crowd"] * a
            + P["farcrowd"] * b
            + P["pull"] * max(0.0, reach - self.radius) ** 2
            - P["inward"] * (abs(look) - abs(spot.joint))
        )


def _fits(box: Box, others: Iterable[Box]) -> bool:
    middle = box.middle
    return not any(abs(other.middle - middle) < _CLEAR and box.hits(other) for other in others)
