"""Flowing strips of shapes down pages, and painting the pages as a PDF. Sizes are in points."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from matplotlib import style
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from ...drawing.scene import Discs, Labels, Lines, Shape, Slabs, baseline
from ...drawing.transforms import moved

Paper = tuple[float, float]
MARGIN = 44
BLACK, GRAY, PALE, WHITE = "#000000", "#777777", "#e4e4e4", "#ffffff"


@dataclass(frozen=True, slots=True)
class Typewritten(Labels):
    """Labels in a fixed-width font, for code."""


class Strip(NamedTuple):
    """Shapes that stay together. They are placed from the strip's own top left corner."""

    height: float
    shapes: Sequence[Shape] = ()


def stacked(strips: Iterable[Strip], indent: float = 0) -> Strip:
    """Strips one under another."""
    top = 0.0
    shapes: list[Shape] = []
    for strip in strips:
        shapes += [moved(shape, indent, top) for shape in strip.shapes]
        top += strip.height
    return Strip(top, shapes)


def beside(left: Strip, right: Strip, at: float) -> Strip:
    """Two strips side by side, the second starting at `at`."""
    return Strip(max(left.height, right.height), [*left.shapes, *stacked([right], at).shapes])


@cache
def text_width(text: str, size: float, bold: bool = False, is_code: bool = False) -> float:
    """How wide some text will be printed."""
    font = _font(size, bold, is_code)
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]


def pdf(groups: Iterable[Sequence[Strip]], paper: Paper, title: str) -> bytes:
    """Print groups of strips. A group is split between pages only if it is taller than one."""
    pages = list(_paginated(groups, paper[1] - 2 * MARGIN))
    file, about = io.BytesIO(), {"Title": title, "CreationDate": None}
    # Whatever style the user has set, the handouts look the same, and their text can be searched.
    with (
        style.context(["default", {"pdf.fonttype": 42, "text.parse_math": False}]),
        PdfPages(file, metadata=about) as out,
    ):
        for number, page in enumerate(pages, start=1):
            shapes = [moved(shape, MARGIN, MARGIN) for shape in page.shapes]
            if len(pages) > 1:
                foot = f"{title} · page {number} of {len(pages)}", (paper[0] / 2, paper[1] - 28)
                shapes.append(Labels([foot], GRAY, 8, bold=False))
            out.savefig(_painted(shapes, paper))
    return file.getvalue()


def _paginated(groups: Iterable[Sequence[Strip]], room: float) -> Iterator[Strip]:
    page: list[Strip] = []
    for group in groups:
        whole = stacked(group)
        for strip in [whole] if whole.height <= room else group:
            if page and sum(one.height for one in page) + strip.height > room:
                yield stacked(page)
                page = []
            page.append(strip)
    yield stacked(page)


def _painted(shapes: Sequence[Shape], paper: Paper) -> Figure:
    figure = Figure(figsize=(paper[0] / 72, paper[1] / 72))
    place = Affine2D().translate(0, -paper[1]).scale(1 / 72, -1 / 72) + figure.dpi_scale_trans

    def paint(paths: list[Path], fill: str, edge: str, width: float, join: str = "round") -> None:
        look = {"facecolor": fill, "edgecolor": edge, "linewidth": width, "joinstyle": join}
        figure.add_artist(
            PathPatch(Path.make_compound_path(*paths), transform=place, zorder=3, **look)
        )

    for shape in shapes:
        match shape:
            case Slabs(corners, color, rounding):
                paths = [Path([*one, one[0]], closed=True) for one in corners]
                paint(paths, color, color, 2 * rounding)
            case Discs(centers, color, radius):
                paint([Path.circle(center, radius) for center in centers], color, color, 0)
            case Lines(ends, color, width):
                paint([Path(one) for one in ends], "none", color, width)
            case Labels(texts, color, size, align, bold):
                font = _font(size, bold, isinstance(shape, Typewritten))
                words: dict[str, Any] = {"color": color, "font": font, "ha": align}
                for text, (x, y) in texts:
                    figure.text(x, baseline(y, size), text, transform=place, **words)
    return figure


@cache
def _font(size: float, bold: bool, is_code: bool) -> FontProperties:
    family = "DejaVu Sans Mono" if is_code else "DejaVu Sans"
    return FontProperties(family=[family], weight="bold" if bold else "normal", size=size)
