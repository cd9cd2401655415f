"""Rectangles on a table.

A point is a complex number, x + yj, so adding moves it and multiplying by a `heading` turns it.
"""

import math
from functools import lru_cache
from typing import NamedTuple

GAP = 0.04
"""The sliver of felt between tiles that touch, in tile widths."""


@lru_cache(maxsize=512)
def heading(degrees: float) -> complex:
    """One step in a direction: 0 is to the right and 90 is down."""
    # Sines differ in their last digit between machines, and a class should see one board.
    angle = math.radians(degrees)
    return complex(round(math.cos(angle), 12), round(math.sin(angle), 12))


class Box(NamedTuple):
    """A rectangle that reaches `along` its `axis` and `across` it, both ways from its middle."""

    middle: complex
    axis: complex
    along: float = 1.0
    across: float = 0.5

    @classmethod
    def between(cls, start: complex, end: complex) -> "Box":
        """The line between two different points, as a box with no width."""
        length = abs(end - start)
        return cls((start + end) / 2, (end - start) / length, length / 2, 0.0)

    @property
    def corners(self) -> tuple[complex, ...]:
        """The four corners, in order round the edge."""
        along, across = self.axis * self.along, self.axis * 1j * self.across
        offsets = (-along - across, along - across, along + across, across - along)
        return tuple([self.middle + offset for offset in offsets])

    def hits(self, other: "Box") -> bool:
        """Do two boxes overlap, or all but? They do unless a side of one separates them."""
        middle, axis, along, across = self
        other_middle, other_axis, other_along, other_across = other
        apart = other_middle - middle
        mine, theirs, turn = apart / axis, apart / other_axis, other_axis / axis
        cos, sin, margin = abs(turn.real), abs(turn.imag), GAP / 4
        return (
            abs(mine.real) < along + other_along * cos + other_across * sin + margin
            and abs(mine.imag) < across + other_along * sin + other_across * cos + margin
            and abs(theirs.real) < other_along + along * cos + across * sin + margin
            and abs(theirs.imag) < other_across + along * sin + across * cos + margin
        )
