"""Reading a score sheet as people keep it."""

import os
import warnings
from dataclasses import replace
from pathlib import Path

from ..game.tiles import HIGHEST
from ..support.checks import Refusal, whole_number
from ..support.files import read_at_most
from ..support.words import listed, quoted
from .finding import Table, find_table
from .footer import Footer, split_footer
from .formats import MOST_BYTES, grids
from .grid import Grid, ScoreSheetError
from .scoring import sheet_from
from .sheet import ScoreSheet


class ScoreSheetWarning(UserWarning):
    """Something in a score sheet looks wrong, such as a total that was added up wrongly."""


def read_scores(
    path: str | os.PathLike[str],
    *,
    worksheet: str | None = None,
    highest: int | None = None,
    double_blank: int | None = None,
) -> ScoreSheet:
    """Read a CSV, TSV or xlsx score sheet, with players across the top or down the side.

    What is ambiguous raises a ValueError that names the cell. What looks wrong, such as a total,
    gives a warning and is kept in the sheet's `warnings`.

    worksheet: the tab to read, in a workbook with several games.
    highest: the largest number in the set, if the labels do not show it.
    double_blank: the points for 0-0 in cells that list tiles.
    """
    if not isinstance(path, str | os.PathLike):
        raise Refusal(f'Give the name of a file, like "scores.csv", not {quoted(path)}.')
    content, name = read_at_most(path, MOST_BYTES), Path(path).name
    sheet = parse_scores(
        content, name, worksheet=worksheet, highest=highest, double_blank=double_blank
    )
    for message in sheet.warnings:
        warnings.warn(f"{name}: {message}", ScoreSheetWarning, stacklevel=2)
    return sheet


def parse_scores(
    content: bytes | memoryview,
    name: str = "the file",
    *,
    worksheet: str | None = None,
    highest: int | None = None,
    double_blank: int | None = None,
) -> ScoreSheet:
    """Read an uploaded file as `read_scores` would, but only keep its warnings, not issue them."""
    if highest is not None:
        highest = whole_number("highest", highest, 3, HIGHEST)
    try:
        found = _games(grids(bytes(content[: MOST_BYTES + 1])), worksheet)
        table, footer = found[0]
        if table.grid.title:
            name = f"{name}, worksheet {quoted(table.grid.title)}"
        sheet = sheet_from(table, footer, highest, double_blank)
    except ScoreSheetError as problem:
        raise ScoreSheetError(f"Cannot read {name}. {problem}") from problem.__cause__
    if others := [quoted(other.grid.title) for other, _ in found[1:] if other.scores]:
        doubt = (
            f"Only the worksheet {quoted(table.grid.title)} was read, but there are scores in "
            f"{listed(others)} too. Put the one you want first, or name it with worksheet=."
        )
        sheet = replace(sheet, file_warnings=(doubt, *sheet.file_warnings))
    return sheet


def _games(tabs: list[Grid], worksheet: str | None) -> list[tuple[Table, Footer | None]]:
    """The tables in some worksheets, in order, but with empty ones last."""
    if worksheet is not None:
        titles = [quoted(tab.title) for tab in tabs if tab.title]
        tabs = [tab for tab in tabs if tab.title.casefold() == str(worksheet).casefold()]
        if not tabs:
            choice = f"Choose {listed(titles, 'or')}." if titles else "Only a workbook has them."
            raise ScoreSheetError(f"There is no worksheet {quoted(worksheet)}. {choice}")
    found = [
        (table, footer) for grid, footer in map(split_footer, tabs) if (table := find_table(grid))
    ]
    if not found:
        raise ScoreSheetError(
            'No table of scores was found. Put "Round" in cell A1, two or more names in B1, C1..., '
            'and the rounds in A2, A3..., like 9, 9-9, "double nine" or "Round 1".'
        )
    return sorted(found, key=lambda game: not game[0].scores)
