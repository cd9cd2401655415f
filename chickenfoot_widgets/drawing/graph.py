"""A whole chart for a lesson, with its scales and its key. It needs no plotting library."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from .charts import BLUE, GRAY, INK
from .scene import Align, Point, Scene, Slabs
from .sketch import FAINT, PAPER, WIDTH, Plot, Sketch, Span, ticks

Marker = Literal["dot", "diamond", "square"]

TYPE_SIZE, LINE_HEIGHT = 20, 28
LETTER_WIDTH = 0.56 * TYPE_SIZE
"""Enough for the usual mix of letters in a wide typeface. Nothing here can measure text."""
MARGIN, SAMPLE_WIDTH = 16, 36


@dataclass(frozen=True)
class Axis:
    """A named scale from `low` to `high`. A value off the scale is drawn at its end.

    marks: the values to write on it, or {value: words}. If left out, some round numbers.
    form: how a value is written, like "{:.0%}".
    log: gives each doubling the same room.
    """

    name: str
    low: float
    high: float
    marks: Iterable[float] | Mapping[float, str] | None = None
    form: str = "{:,g}"
    log: bool = False

    def labels(self) -> dict[float, str]:
        """The words at each marked value."""
        if isinstance(self.marks, Mapping):
            return dict(self.marks)
        marks = ticks((self.low, self.high), 7) if self.marks is None else self.marks
        return {mark: self.form.format(mark).replace("-", "−") for mark in marks}

    def share(self, value: float) -> float:
        """How far along a value is, from 0 to 1."""
        scale: Callable[[float], float] = math.log if self.log else float
        return (scale(value) - scale(self.low)) / (scale(self.high) - scale(self.low))


class Graph:
    """Marks on two scales. Later marks cover earlier ones, and each `label` joins the key.

    description: what the chart shows, for people who cannot see it.
    height: of the part that holds the marks, in pixels.
    """

    def __init__(
        self, description: str, across: Axis, up: Axis, title: str = "", height: int = 330
    ) -> None:
        self._description, self._across, self._up = description, across, up
        self._sketch = Sketch()
        self._key: dict[str, Callable[[Sketch, Point], None]] = {}
        headings = [words for words in (title, up.name) if words]
        left = 2 * MARGIN + LETTER_WIDTH * max(map(len, up.labels().values()), default=0)
        top = MARGIN + LINE_HEIGHT * len(headings) + 4
        frame = left, top, WIDTH - 2 * MARGIN, top + height
        self._plot = Plot(self._sketch, frame, (0, 1), (0, 1))
        self._sketch.text(title, (WIDTH / 2, MARGIN), TYPE_SIZE + 2, bold=True)
        self._sketch.text(up.name, (MARGIN, top - LINE_HEIGHT), TYPE_SIZE, align="left")
        self._draw_up_scale()
        self._bottom = self._draw_across_scale()

    def block(self, across: Span, up: Span, color: str = BLUE, label: str = "") -> None:
        """Fill the rectangle between two values on each scale."""
        (x0, y0), (x1, y1) = map(self._at, across, up)
        if x0 != x1 and y0 != y1:
            self._sketch.box((min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)), color)
        self._key[label] = partial(_mark, "square", color, 13)

    def bars(
        self,
        xs: Iterable[float],
        heights: Iterable[float],
        color: str = BLUE,
        label: str = "",
        width: float = 0.8,
    ) -> None:
        """Stand bars on 0."""
        for x, height in zip(xs, heights, strict=True):
            self.block((x - width / 2, x + width / 2), (0, height), color, label)

    def cell(self, x: float, y: float, color: str, words: str = "") -> None:
        """Fill one box of a grid."""
        self.block((x - 0.47, x + 0.47), (y - 0.44, y + 0.44), color)
        self.text(x, y, words, PAPER)

    def line(
        self, xs: Iterable[float], ys: Iterable[float], color: str = BLUE, label: str = ""
    ) -> None:
        """Join some points."""
        self._sketch.line(self._points(xs, ys), color, 3.5)
        self._key[label] = lambda sketch, at: sketch.line(_stroke(at), color, 3.5)

    def dots(
        self,
        xs: Iterable[float],
        ys: Iterable[float],
        color: str = INK,
        label: str = "",
        marker: Marker = "dot",
        size: float = 7,
    ) -> None:
        """Mark some points. A pale rim keeps each one clear of what lies under it."""
        for point in self._points(xs, ys):
            _mark(marker, PAPER, size + 1.5, self._sketch, point)
            _mark(marker, color, size, self._sketch, point)
        self._key[label] = partial(_mark, marker, color, size)

    def dashes(self, x: float | None = None, y: float | None = None, label: str = "") -> None:
        """Dash a line up through `x`, or across through `y`: a value to compare with."""
        xs = (self._across.low, self._across.high) if x is None else (x, x)
        ys = (self._up.low, self._up.high) if y is None else (y, y)
        start, end = self._points(xs, ys)
        self._sketch.dashes(start, end)
        self._key[label] = lambda sketch, at: sketch.dashes(*_stroke(at))

    def text(
        self, x: float, y: float, words: str, color: str = INK, align: Align = "center"
    ) -> None:
        """Write one line at a point."""
        if words:
            self._sketch.text(words, self._at(x, y), TYPE_SIZE, color, align)

    def scene(self) -> Scene:
        """The finished picture, with the key underneath."""
        key, y = Sketch(), self._bottom
        for row in _rows([label for label in self._key if label]):
            x, y = (WIDTH - sum(map(_room_for, row))) / 2 + MARGIN, y + LINE_HEIGHT + 4
            for label in row:
                self._key[label](key, (x + SAMPLE_WIDTH / 2, y))
                key.text(label, (x + SAMPLE_WIDTH + 6, y), TYPE_SIZE, align="left")
                x += _room_for(label)
        shapes = [*self._sketch.shapes, *key.shapes]
        return Scene(WIDTH, round(y + MARGIN + 4), PAPER, shapes, self._description)

    def _at(self, x: float, y: float) -> Point:
        return self._plot.at(self._across.share(x), self._up.share(y))

    def _points(self, xs: Iterable[float], ys: Iterable[float]) -> list[Point]:
        return [self._at(x, y) for x, y in zip(xs, ys, strict=True)]

    def _draw_up_scale(self) -> None:
        left, _, right, _ = self._plot.frame
        for mark, words in self._up.labels().items():
            y = self._at(self._across.low, mark)[1]
            self._sketch.text(words, (left - 10, y), TYPE_SIZE, align="right")
            if not isinstance(self._up.marks, Mapping):
                self._sketch.line([(left, y), (right, y)], FAINT if mark else GRAY, 1.5)

    def _draw_across_scale(self) -> float:
        """Returns how far down its last line of words is."""
        left, _, right, bottom = self._plot.frame
        lowest = bottom
        for mark, words in self._across.labels().items():
            x = self._at(mark, self._up.low)[0]
            self._sketch.line([(x, bottom), (x, bottom + 6)], GRAY, 1.5)
            for row, line in enumerate(words.splitlines()):
                self._sketch.text(line, (x, y := bottom + 22 + LINE_HEIGHT * row), TYPE_SIZE)
                lowest = max(lowest, y)
        if lowest > bottom:
            self._sketch.line([(left, bottom), (right, bottom)], GRAY, 1.5)
        if self._across.name:
            lowest += LINE_HEIGHT
            self._sketch.text(self._across.name, ((left + right) / 2, lowest), TYPE_SIZE)
        return lowest


def _mark(marker: Marker, color: str, size: float, sketch: Sketch, at: Point) -> None:
    x, y = at
    if marker == "dot":
        sketch.dot(at, color, size)
    elif marker == "square":
        sketch.box((x - 0.9 * size, y - 0.9 * size, x + 0.9 * size, y + 0.9 * size), color)
    else:
        reach = 1.4 * size
        corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        sketch.shapes.append(Slabs([corners], color))


def _stroke(at: Point) -> tuple[Point, Point]:
    return (at[0] - SAMPLE_WIDTH / 2, at[1]), (at[0] + SAMPLE_WIDTH / 2, at[1])


def _room_for(label: str) -> float:
    return SAMPLE_WIDTH + LETTER_WIDTH * len(label) + 2 * MARGIN


def _rows(labels: list[str]) -> list[list[str]]:
    """The key's labels in as few rows as will hold them, each as long as the others."""
    for count in range(len(labels), 0, -1):
        each = math.ceil(len(labels) / math.ceil(len(labels) / count))
        rows = [labels[first : first + each] for first in range(0, len(labels), each)]
        if count == 1 or all(sum(map(_room_for, row)) <= WIDTH for row in rows):
            return rows
    return []
