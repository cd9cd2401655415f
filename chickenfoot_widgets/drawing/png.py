"""Painting a scene as a PNG, with no browser."""

import importlib.util
import io
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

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
            font = _font(max(1, round(size * scale)), bold)
            anchor = {"left": "ls", "center": "ms", "right": "rs"}[align]
            for text, (x, y) in texts:
                pen.text(at((x, baseline(y, size))), text, color, font, anchor)


@lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """DejaVu Sans covers most alphabets. Matplotlib ships it, and need not be imported for it."""
    spec = importlib.util.find_spec("matplotlib")
    if spec and spec.origin:
        name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
        file = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name
        if file.is_file():
            return ImageFont.truetype(str(file), size)
    return ImageFont.load_default(size)
