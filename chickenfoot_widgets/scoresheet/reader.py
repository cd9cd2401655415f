"""The reader of score sheets as people keep them."""

import os
import warnings
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..game.tiles import HIGHEST
from ..support.checks import Refusal, whole_number
from ..support.files import read_at_most
from ..support.words import listed, quoted
from .entries import Entry
from .footer import Footer, split_footer
from .grid import MOST_BYTES, Grid, ScoreSheetError, grids
from .labels import day_and_month, is_dash, round_label
from .sheet import ScoreSheet
from .table import Table, doubles_of, find_table, looks_garbled, players_of, round_rows
from .totals import check_totals, look_cumulative, total_rows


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
        sheet = _sheet_from(table, footer, highest, double_blank)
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


def _sheet_from(
    table: Table, footer: Footer | None, highest: int | None, double_blank: int | None
) -> ScoreSheet:
    """Read every cell of a table, or raise an error that names the first one in doubt."""
    doubts: list[str] = []
    rounds = round_rows(table)
    players = players_of(table, rounds, doubts)
    totals = total_rows(table, rounds, players)
    if footer and highest is None and len(rounds) >= 4:
        labels = [round_label(table.grid.text(row, table.labels)) for row in rounds]
        if {label.number for label in labels if label} == set(range(len(rounds))):
            highest = len(rounds) - 1
    rows, highest = doubles_of(table, rounds, highest, doubts)
    written_with = footer.double_blank if footer else double_blank or 0
    sheet = ScoreSheet.blank(players.values(), highest=highest, double_blank=written_with)

    entries: dict[int, dict[int, Entry]] = {double: {} for double in rows}
    for double, row in rows.items():
        for column in players:
            typed = footer.typed.get((double, column)) if footer else None
            entries[double][column] = _entry(table, row, column, typed, sheet, doubts)
    points = {
        rows[double]: {column: entry.points(written_with) or 0 for column, entry in cells.items()}
        for double, cells in entries.items()
    }
    doubts += check_totals(table, totals, points, players)
    if not footer and look_cumulative(points):
        doubts.append(
            "Nobody's score ever falls from one round to the next. If these are running totals, "
            "write each round's own points instead: they have been added up as they stand."
        )
    for column, name in players.items():
        where = table.grid.quote(table.header, column)
        if not footer and table.scores and not any(row[column].typed for row in entries.values()):
            doubts.append(f"{where} was read as a player, but has no scores.")
        if not footer and looks_garbled(name):
            doubts.append(f'{where} looks garbled. If so, save the file as "CSV UTF-8".')

    unplayed = [double for double in sheet.doubles if double not in rows]
    filled = [tuple(cells.values()) for cells in entries.values()]
    return replace(
        sheet.with_double_blank(written_with if double_blank is None else double_blank),
        doubles=(*rows, *unplayed),
        entries=(*filled, *sheet.entries[: len(unplayed)]),
        file_warnings=tuple(doubts),
    )


def _entry(
    table: Table, row: int, column: int, typed: str | None, sheet: ScoreSheet, doubts: list[str]
) -> Entry:
    """Read one score. What the footer says was `typed` is used only while it still agrees."""
    grid, text = table.grid, table.grid.text(row, column)
    if is_dash(text):
        doubts.append(f"{grid.quote(row, column)} was read as empty. For going out, write 0.")
        return Entry()
    try:
        entry = Entry.parse(text, sheet.highest)
    except Refusal as problem:
        reason = str(problem)
        if text.startswith("="):
            reason = (
                "This formula has no stored result. Open the file in a spreadsheet and save it."
            )
        elif day_and_month(text):
            reason = f"{text} looks like a date. A spreadsheet turns 6-4 into one: type the points."
        raise grid.error(row, column, reason) from None
    if typed:
        with suppress(ValueError):
            original = Entry.parse(typed, sheet.highest)
            if original.points(sheet.double_blank) == entry.number:
                return original
        doubts.append(
            f"Cell {grid.address(row, column)} no longer matches the {quoted(typed)} "
            "noted under the table. The cell was used."
        )
    return entry
