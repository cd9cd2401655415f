"""The shapes that make a tile look like a tile."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..game import Tile
from . import palette
from .scene import Discs, Labels, Lines, Point, Shape, Slabs

_ROUNDING = 0.13
_GAP = 0.015


class Face(NamedTuple):
    """A tile in a picture: its middle, and the direction from its `inner` half to its `outer`."""

    x: float
    y: float
    angle: float
    inner: int = 0
    outer: int = 0

    @classmethod
    def upright(cls, tile: Tile, x: float, y: float) -> "Face":
        """A tile standing as in a hand, high end up."""
        return cls(x, y, math.pi / 2, tile.high, tile.low)

    def points(self, size: float, offsets: Sequence[Point]) -> list[Point]:
        """Turn offsets (along the tile, across it) in tile widths into points of the picture."""
        cos, sin = size * math.cos(self.angle), size * math.sin(self.angle)
        return [(self.x + a * cos - b * sin, self.y + a * sin + b * cos) for a, b in offsets]

    def outline(self, size: float, inset: float) -> list[Point]:
        """The corners, drawn in by `inset` tile widths."""
        a, b = 1 - inset, 0.5 - inset
        return self.points(size, [(-a, -b), (a, -b), (a, b), (-a, b)])


def tile_shapes(
    faces: Sequence[Face], size: float, numerals: bool = False, is_square: bool = False
) -> list[Shape]:
    """Ivory tiles that are `size` pixels wide."""
    bars = [face.points(size, [(0, -0.38), (0, 0.38)]) for face in faces]
    body = _square_body if is_square else _round_body
    return [
        body(faces, size, palette.EDGE, 0),
        body(faces, size, palette.IVORY, 0.035),
        Lines([(one, other) for one, other in bars], palette.EDGE, max(0.7, size * 0.045)),
        *(_numerals if numerals else _pips)(faces, size),
    ]


def _round_body(faces: Sequence[Face], size: float, color: str, inset: float) -> Shape:
    cores = [face.outline(size, _ROUNDING + _GAP) for face in faces]
    return Slabs(cores, color, size * (_ROUNDING - inset))


def _square_body(faces: Sequence[Face], size: float, color: str, inset: float) -> Shape:
    reach = 1 - _GAP - inset
    spines = [face.points(size, [(-reach, 0), (reach, 0)]) for face in faces]
    return Lines([(one, other) for one, other in spines], color, size * (2 * reach - 1))


def halo(faces: Sequence[Face], size: float, color: str = palette.GOLD) -> Shape:
    """A bright rim, to go behind tiles that should catch the eye."""
    return Slabs([face.outline(size, 0.1) for face in faces], color, size * 0.1 + 2 + size * 0.07)


def slots(faces: Sequence[Face], size: float) -> Shape:
    """Dashed outlines where tiles are still owed."""
    dashes = []
    for face in faces:
        corners = face.outline(size, 0.06)
        for side, ((x0, y0), (x1, y1)) in enumerate(pairwise([*corners, corners[0]])):
            parts = 5 if side % 2 else 9
            stops = [(x0 + (x1 - x0) * i / parts, y0 + (y1 - y0) * i / parts) for i in range(10)]
            dashes += [(stops[i], stops[i + 1]) for i in range(0, parts, 2)]
    return Lines(dashes, palette.CHALK, max(1.2, size * 0.05))


def _pips(faces: Sequence[Face], size: float) -> list[Shape]:
    spots: dict[int, list[Point]] = defaultdict(list)
    for face in faces:
        for middle, number in ((-0.49, face.inner), (0.49, face.outer)):
            offsets = [(middle + along, across) for along, across in palette.pip_spots(number)]
            spots[number] += face.points(size, offsets)
    return [Discs(spots[n], palette.pip_color(n), size * palette.pip_radius(n)) for n in spots]


def _numerals(faces: Sequence[Face], size: float) -> list[Shape]:
    # Numerals stay upright however the tile lies, so a 6 is never a 9.
    texts: dict[int, list[tuple[str, Point]]] = defaultdict(list)
    for face in faces:
        middles = face.points(size, [(-0.5, 0), (0.5, 0)])
        for middle, number in zip(middles, (face.inner, face.outer), strict=True):
            texts[number].append((str(number), middle))
    return [Labels(texts[n], palette.pip_color(n), size * (0.82 if n < 10 else 0.6)) for n in texts]
