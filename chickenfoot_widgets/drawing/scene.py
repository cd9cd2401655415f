"""A picture as plain shapes, so that every painter draws the same thing.

Shapes come in batches of one style, because a canvas takes a batch in a single command.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..support.display import Pictured

Point = tuple[float, float]
Frame = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Align = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Slabs:
    """Filled four-cornered shapes, grown by `rounding` on all sides to give round corners."""

    corners: Sequence[Sequence[Point]]
    color: str
    rounding: float = 0


@dataclass(frozen=True, slots=True)
class Discs:
    """Filled circles."""

    centers: Sequence[Point]
    color: str
    radius: float


@dataclass(frozen=True, slots=True)
class Lines:
    """Straight strokes."""

    ends: Sequence[tuple[Point, Point]]
    color: str
    width: float


@dataclass(frozen=True, slots=True)
class Labels:
    """Single lines of text, each centered in height on its point."""

    texts: Sequence[tuple[str, Point]]
    color: str
    size: float
    align: Align = "center"
    bold: bool = True


Shape = Slabs | Discs | Lines | Labels


@dataclass(frozen=True, slots=True)
class Scene(Pictured):
    """Shapes from back to front. Sizes are in CSS pixels, and y grows downward."""

    width: int
    height: int
    background: str
    shapes: Sequence[Shape]
    description: str
    """The picture in words, for people who cannot see it."""
    parts: Sequence[Sequence[Shape]] = ()
    """What it holds that a page may set apart, with no backdrop: a board, and then the hands."""


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """The corners of an upright rectangle."""
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def baseline(middle: float, size: float) -> float:
    """Where text must stand for its digits and capitals to be centered on `middle`."""
    return middle + 0.36 * size
