"""The lines under the scores of a saved sheet, which keep all that is not a plain number."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..game.rules import MOST_FOR_DOUBLE_BLANK
from .entries import Entry, number_in, plain
from .grid import Grid
from .labels import round_label

FORMAT, VERSION = "Chicken Foot score sheet", 1
DOUBLE_BLANK = "Points for 0-0"
AS_TYPED, TYPED = "Typed for ", "typed: "


class Footer(NamedTuple):
    """What 0-0 counted, and what was typed for each (double, column) that was not a number."""

    double_blank: int
    typed: dict[tuple[int, int], str]


def footer_rows(double_blank: int, rounds: dict[int, tuple[Entry, ...]]) -> Iterator[list[object]]:
    """The footer to write under these rounds."""
    yield [FORMAT, f"version {VERSION}"]
    yield [DOUBLE_BLANK, double_blank]
    for double, entries in rounds.items():
        typed = ["" if e.typed in ("", str(e.number)) else TYPED + e.typed for e in entries]
        if any(typed):
            yield [f"{AS_TYPED}double {double}", *typed]


def split_footer(grid: Grid) -> tuple[Grid, Footer | None]:
    """Take the footer off a sheet that this package saved. Other sheets have none."""
    marks = [
        (row, column)
        for row, cells in grid.rows.items()
        for column, text in cells.items()
        if plain(text) == plain(FORMAT)
        and re.fullmatch(r"version [0-9]+", plain(grid.text(row, column + 1)))
        and column == min(cells)
    ]
    if not marks:
        return grid, None
    start, labels = marks[-1]
    if plain(grid.text(start, labels + 1)) != f"version {VERSION}":
        raise grid.error(start, labels + 1, "To read this sheet, update chickenfoot-widgets.")
    rest, double_blank, typed = {}, 0, {}
    for row, cells in grid.rows.items():
        label = plain(grid.text(row, labels))
        if label == plain(DOUBLE_BLANK):
            points = number_in(grid.text(row, labels + 1))
            if points is None or points > MOST_FOR_DOUBLE_BLANK:
                raise grid.error(row, labels + 1, "Write the points for 0-0 here, like 0 or 50.")
            double_blank = points
        elif label.startswith(AS_TYPED.lower()) and (double := round_label(label[len(AS_TYPED) :])):
            for column in cells.keys() - {labels}:
                typed[double.number, column] = cells[column].removeprefix(TYPED)
        elif row != start:
            rest[row] = cells
    return Grid(rest, grid.title), Footer(double_blank, typed)
