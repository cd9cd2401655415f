"""Painting a scene as a PNG, with no browser."""

import io
from itertools import pairwise

from PIL import Image, ImageDraw

from .fonts import lacking, runs
from .scene import Discs, Labels, Lines, Point, Scene, Shape, Slabs, baseline

_OVERSAMPLE = 2
"""Pillow draws hard edges, so we draw larger and shrink."""

_COLORS = 96
"""A palette keeps a notebook with a dozen boards well under a megabyte."""


def png(scene: Scene, sharpness: float = 2) -> bytes:
    """The scene as a PNG file, with `sharpness` pixels to a scene pixel."""
    scale = sharpness * _OVERSAMPLE
    size = (round(scene.width * scale), round(scene.height * scale))
    image = Image.new("RGB", size, scene.background)
    pen = ImageDraw.Draw(image)
    for shape in scene.shapes:
        _draw(pen, shape, scale)
    file = io.BytesIO()
    image.reduce(_OVERSAMPLE).quantize(_COLORS, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def missing_letters(scene: Scene) -> str:
    """The letters of a scene that would come out as empty boxes on this computer."""
    labels = (shape for shape in scene.shapes if isinstance(shape, Labels))
    return lacking("".join(text for shape in labels for text, _ in shape.texts))


def _draw(pen: ImageDraw.ImageDraw, shape: Shape, scale: float) -> None:
    def at(point: Point) -> Point:
        return round(point[0] * scale), round(point[1] * scale)

    def disc(center: Point, radius: float) -> None:
        (x, y), r = at(center), round(radius * scale)
        if r > 0:
            pen.ellipse((x - r, y - r, x + r, y + r), shape.color)

    match shape:
        case Slabs(all_corners, color, rounding):
            for corners in all_corners:
                pen.polygon(list(map(at, corners)), color)
                for one, other in pairwise([*corners, corners[0]]):
                    pen.line([at(one), at(other)], color, 2 * round(rounding * scale) + 1)
                    disc(one, rounding)
        case Discs(centers, _, radius):
            for center in centers:
                disc(center, radius)
        case Lines(ends, color, width):
            for one, other in ends:
                pen.line([at(one), at(other)], color, max(1, round(width * scale)))
        case Labels(texts, color, size, align, bold):
            for text, (x, y) in texts:
                pieces = runs(text, max(1, round(size * scale)), bold)
                left, base = at((x, baseline(y, size)))
                widths = [font.getlength(piece) for piece, font in pieces]
                left -= sum(widths) * {"left": 0, "center": 0.5, "right": 1}[align]
                for (piece, font), width in zip(pieces, widths, strict=True):
                    pen.text((round(left), base), piece, color, font, "ls")
                    left += width
