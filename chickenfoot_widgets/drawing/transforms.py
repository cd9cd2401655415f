"""Moving and joining scenes, for questions that show more than one thing."""

from collections.abc import Sequence
from dataclasses import replace

from .scene import Discs, Labels, Lines, Point, Scene, Shape, Slabs


def moved(shape: Shape, right: float, down: float, scale: float = 1) -> Shape:
    """A shape scaled about the origin, and then shifted."""

    def at(point: Point) -> Point:
        return point[0] * scale + right, point[1] * scale + down

    match shape:
        case Slabs(corners, color, rounding):
            return Slabs([list(map(at, one)) for one in corners], color, rounding * scale)
        case Discs(centers, color, radius):
            return Discs(list(map(at, centers)), color, radius * scale)
        case Lines(ends, color, width):
            return Lines([(at(one), at(other)) for one, other in ends], color, width * scale)
        case Labels(texts, _, size):
            return replace(shape, texts=[(text, at(p)) for text, p in texts], size=size * scale)


def joined(scenes: Sequence[Scene]) -> Scene:
    """Scenes one under another."""
    whole = scenes[0]
    for scene in scenes[1:]:
        shapes = [*whole.shapes, *(moved(shape, 0, whole.height) for shape in scene.shapes)]
        size = max(whole.width, scene.width), whole.height + scene.height
        whole = Scene(*size, whole.background, shapes, f"{whole.description} {scene.description}")
    return whole
