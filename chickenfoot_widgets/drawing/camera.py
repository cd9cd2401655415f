"""Which part of the table a picture shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from .scene import Point

LARGEST_TILE = 54
"""Pixels wide. Without a limit, the center double alone would fill the picture."""

_MARGIN = 0.5


@dataclass(frozen=True, slots=True)
class Camera:
    """Turns tile widths on the table into pixels in the picture."""

    size: float
    """The width of a tile, in pixels."""
    x: float
    y: float

    @classmethod
    def fitting(
        cls,
        points: Sequence[Point],
        frame: tuple[float, float, float, float],
        largest: float = LARGEST_TILE,
    ) -> "Camera":
        """Show all `points` as large as possible inside (left, top, right, bottom)."""
        left, top, right, bottom = frame
        xs, ys = zip(*points, strict=True)
        size = min(
            largest,
            (right - left) / (max(xs) - min(xs) + 2 * _MARGIN),
            (bottom - top) / (max(ys) - min(ys) + 2 * _MARGIN),
        )
        x = (left + right - size * (min(xs) + max(xs))) / 2
        y = (top + bottom - size * (min(ys) + max(ys))) / 2
        return cls(size, x, y)

    def see(self, x: float, y: float) -> Point:
        """Where a point of the table is in the picture."""
        return self.x + x * self.size, self.y + y * self.size
