"""Text, tables and pictures as strips of black and white."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from matplotlib.colors import to_hex, to_rgb

from ...drawing import palette
from ...drawing.scene import Discs, Labels, Lines, Point, Scene, Shape, Slabs, box
from ...drawing.transforms import moved
from ...game.tiles import HIGHEST
from ...lessons.markup import Span, blocks
from .pages import BLACK, GRAY, PALE, WHITE, Strip, Typewritten, stacked, text_width

SIZE = 10.5
_LEADING = 1.38
_INKS = {
    **dict.fromkeys([palette.FELT, palette.SHADOW, palette.IVORY], WHITE),
    **dict.fromkeys([palette.EDGE, palette.CHALK], BLACK),
    **dict.fromkeys(map(palette.pip_color, range(HIGHEST + 1)), BLACK),
    palette.FELT_DARK: PALE,
    palette.GOLD: "#999999",
}


def heading(text: str, size: float = 12) -> Strip:
    """One bold line."""
    return Strip(size * 1.55, [Labels([(text, (0, size * 0.7))], BLACK, size, "left")])


def prose(text: str, width: float, size: float = SIZE, bullet: str = "•") -> list[Strip]:
    """Marked-up text, wrapped, as a strip for each line."""
    strips = []
    for kind, spans in blocks(text):
        if kind == "listing":
            columns = int(width / text_width("m", size - 1.5, is_code=True))
            code = [textwrap.wrap(line, columns) or [""] for line in spans[0][1].splitlines()]
            strips += [_line([("code", part)], size - 1.5) for line in code for part in line]
        else:
            indent = 1.2 * size * (kind == "bullet")
            lines = [
                stacked([_line(one, size)], indent) for one in _wrap(spans, width - indent, size)
            ]
            if indent:
                lines[0] = Strip(
                    lines[0].height, [*lines[0].shapes, *_line([("plain", bullet)], size).shapes]
                )
            strips += lines
        strips.append(Strip(size * 0.35))
    return strips


def _measure(span: Span, size: float) -> float:
    style, text = span
    words = text.strip()
    font = size, style == "bold", style == "code"
    # A space has no ink, so it is measured between two letters.
    space = text_width("n n", *font) - text_width("nn", *font)
    return text_width(words, *font) * bool(words) + space * (len(text) - len(words))


def _wrap(spans: Sequence[Span], width: float, size: float) -> Iterator[list[Span]]:
    words: list[list[Span]] = [[]]
    for style, text in spans:
        for piece in re.findall(r"\S+ ?| ", text):
            words[-1].append((style, piece))
            if piece.endswith(" "):
                words.append([])
    line: list[Span] = []
    used = 0.0
    for word in words:
        needed = sum(_measure(piece, size) for piece in word)
        if line and used + needed > width:
            yield line
            line, used = [], 0
        line, used = line + word, used + needed
    yield line


def _line(pieces: Sequence[Span], size: float) -> Strip:
    left = 0.0
    shapes = []
    for style, run in groupby(pieces, key=lambda piece: piece[0]):
        text, kind = "".join(words for _, words in run), Typewritten if style == "code" else Labels
        shapes.append(kind([(text, (left, size * 0.7))], BLACK, size, "left", style == "bold"))
        left += _measure((style, text), size)
    return Strip(size * _LEADING, shapes)


def ruled(count: int, width: float, pitch: float = 22) -> Strip:
    """Lines to write on."""
    lines = [((0.0, pitch * n), (width, pitch * n)) for n in range(1, count + 1)]
    return Strip(pitch * count + 4, [Lines(lines, GRAY, 0.5)])


def grid(
    rows: Sequence[Sequence[object]], widths: Sequence[float], pitch: float, size: float = SIZE
) -> Strip:
    """A ruled table, whose first row and first column are headings."""
    xs, ys = [0.0, *accumulate(widths)], [pitch * row for row in range(len(rows) + 1)]
    lines = [((x, 0.0), (x, ys[-1])) for x in xs] + [((0.0, y), (xs[-1], y)) for y in ys]
    shapes: list[Shape] = [Slabs([box(0, 0, xs[-1], pitch)], "#f2f2f2"), Lines(lines, BLACK, 0.6)]
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            middle = xs[c] + widths[c] / 2, pitch * (r + 0.5)
            shapes.append(Labels([(str(cell), middle)], BLACK, size, bold=not (r and c)))
    return Strip(ys[-1] + 8, shapes)


def table(rows: Sequence[Sequence[object]], width: float, size: float = SIZE - 1) -> Strip:
    """A grid whose columns fit their text, shrunk if it would be wider than `width`."""
    columns = zip(*rows, strict=True)
    widths = [max(text_width(f"{cell}n", size, True) for cell in one) + 10 for one in columns]
    scale = min(1, width / sum(widths))
    return grid(rows, [one * scale for one in widths], size * 1.8, size * scale)


def parts(scene: Scene) -> list[Scene]:
    """A round's picture as its board and its hands, which paper has better places for."""
    runs = groupby(scene.shapes, lambda s: isinstance(s, Slabs) and s.color == palette.FELT_DARK)
    scenes = [replace(scene, shapes=list(run)) for is_backdrop, run in runs if not is_backdrop]
    return [one for one in scenes if any(map(_extent, one.shapes))]


def picture(scene: Scene, width: float, height: float, scale: float) -> tuple[Strip, float]:
    """A scene in little ink, cut down to what is drawn and fitted in a box, with its width."""
    shapes = list(map(_inked, scene.shapes))
    xs, ys = zip(*(point for shape in shapes for point in _extent(shape)), strict=True)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    scale = min(scale, width / across, height / down)
    placed = [moved(shape, -min(xs) * scale, 2 - min(ys) * scale, scale) for shape in shapes]
    return Strip(down * scale + 8, placed), across * scale


def _inked(shape: Shape) -> Shape:
    if isinstance(shape, Labels):
        return replace(shape, color=BLACK)
    if isinstance(shape, Slabs) and shape.color == palette.EDGE:
        # A hairline round a tile would not survive a photocopier.
        return replace(shape, color=BLACK, rounding=shape.rounding + 0.5)
    red, green, blue = to_rgb(shape.color)
    gray = 0.3 * red + 0.59 * green + 0.11 * blue
    return replace(shape, color=_INKS.get(shape.color, to_hex((gray, gray, gray))))


def _extent(shape: Shape) -> list[Point]:
    match shape:
        case Slabs(corners, _, reach):
            points = [point for one in corners for point in one]
        case Discs(centers, _, reach):
            points = list(centers)
        case Lines(ends, _, reach):
            points = [point for one in ends for point in one]
        case Labels(texts, _, size, align, bold):
            points, reach = [], size * 0.6
            for text, (x, y) in texts:
                width = max(0, text_width(f"{text}.", size, bold) - 2 * reach)
                left = {"left": x + reach, "center": x - width / 2, "right": x - width - reach}[
                    align
                ]
                points += [(left, y), (left + width, y)]
    return [(x + side, y + side) for x, y in points for side in (-reach, reach)]
