"""What was made of one row or column, and how its cells are read as figures."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ..game import Rules
from ..game.tiles import HIGHEST
from ..support.checks import Refusal
from ..support.words import quoted
from .entries import Entry, number_in, plain
from .grid import Grid
from .labels import is_dash

Figures = dict[int, float]
"""The numbers along a line, by where they stand."""


class Line(NamedTuple):
    """A verdict on a row or column. One that `is_in` is a player or a round."""

    is_in: bool
    what: str
    """What it holds, like "the sum of the players"."""
    doubts: tuple[str, ...] = ()


def points_in(text: str, rules: Rules) -> int | None:
    """What a cell would score, if it is a score."""
    with suppress(Refusal):
        return Entry.parse(text, HIGHEST).points(rules)
    return None


def figure_in(text: str) -> float | None:
    """A number as a formula may show it, like 1,204 or 8.5."""
    text = re.sub(r"(?<=[1-9])[,.' ](?=[0-9]{3}$)", "", plain(text))
    return float(text.replace(",", ".")) if re.fullmatch(r"\d+[.,]\d+", text) else number_in(text)


def is_claim(text: str) -> bool:
    """Does a cell say anything? A formula with no stored result does not."""
    return bool(text) and not is_dash(text) and (text[0] != "=" or number_in(text) is not None)


def agreeing(written: Figures, worked: Figures) -> list[int]:
    """Where two lines agree. An average may have been rounded."""
    return [at for at in written.keys() & worked.keys() if abs(written[at] - worked[at]) <= 0.5]


def closest(written: Figures, readings: Iterable[tuple[str, Figures]]) -> tuple[str, Figures]:
    """The reading that explains most of a line, or the first of those that do equally well."""
    return max(readings, key=lambda reading: len(agreeing(written, reading[1])))


def wrong_total(grid: Grid, row: int, column: int, worked: float, whose: str = "") -> str:
    """The warning for a sum that the scorer got wrong."""
    text = grid.text(row, column)
    return (
        f"The total{whose and f' for {whose}'} in cell {grid.address(row, column)} is "
        f"{quoted(text) if figure_in(text) is None else text}, but the scores add up to {worked:g}."
    )
