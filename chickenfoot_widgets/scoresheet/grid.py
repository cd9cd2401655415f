"""The cells of a CSV, TSV or xlsx file, as text that remembers where it was."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, time
from typing import Any, Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from ..support.checks import Refusal
from ..support.files import decode
from ..support.words import quoted
from .entries import number_in
from .labels import Role, role

MOST_CELLS = 5_000
LONGEST_CELL = 2_000
MOST_BYTES = 2_000_000
MOST_UNPACKED_BYTES = 5_000_000
MOST_LINES = 100_000
MOST_WORKSHEETS = 50
MOST_VISITS = 300_000
"""Empty cells and rows count too, as one cell far away makes a worksheet huge."""

_SEPARATORS = ",;\t|"
_SAVE_AS = "Save it as .xlsx or CSV, and try again."


class ScoreSheetError(Refusal):
    """A file that cannot be read as a score sheet. The message says where and why."""


@dataclass(frozen=True)
class Grid:
    """The cells that hold anything, as `rows[row][column]`, counting from 0."""

    rows: dict[int, dict[int, str]]
    title: str = ""
    is_flipped: bool = False

    @classmethod
    def of(cls, rows: Iterable[Iterable[str]], title: str = "") -> Self:
        """Collect rows of text, stopping as soon as there are too many."""
        found: dict[int, dict[int, str]] = {}
        count = 0
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                if text and (text := text.strip().strip("\ufeff\u200b").strip()):
                    found.setdefault(row, {})[column] = text[:LONGEST_CELL]
                    count += 1
                    if count > MOST_CELLS:
                        raise ScoreSheetError(
                            f"There are more than {MOST_CELLS:,} filled cells, which is too many "
                            "for a score sheet. Copy one game to a file of its own."
                        )
        return cls(found, title)

    def flipped(self) -> Self:
        """The grid with rows and columns swapped. Its cells keep their addresses."""
        columns: dict[int, dict[int, str]] = {}
        for row, cells in self.rows.items():
            for column, text in cells.items():
                columns.setdefault(column, {})[row] = text
        return replace(self, rows=dict(sorted(columns.items())), is_flipped=not self.is_flipped)

    def text(self, row: int, column: int) -> str:
        """What a cell holds, or "" if nothing."""
        return self.rows.get(row, {}).get(column, "")

    def address(self, row: int, column: int) -> str:
        """A cell as a spreadsheet names it, like C7."""
        if self.is_flipped:
            row, column = column, row
        letters = ""
        while column >= 0:
            letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
        return f"{letters}{row + 1}"

    def quote(self, row: int, column: int) -> str:
        """A cell's text and address, for a message."""
        return f"{quoted(self.text(row, column))} in cell {self.address(row, column)}"

    def error(self, row: int, column: int, reason: object) -> ScoreSheetError:
        """An error that names a cell."""
        return ScoreSheetError(f"Cell {self.address(row, column)}: {reason}")


def grids(content: bytes) -> list[Grid]:
    """One grid for a text file, or one for each visible worksheet. Extensions are not trusted."""
    if len(content) > MOST_BYTES:
        raise ScoreSheetError(f"The file is over {MOST_BYTES // 10**6} MB: too big for scores.")
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ScoreSheetError(f"This is an old .xls workbook, or has a password. {_SAVE_AS}")
    text = decode(content)
    if "\0" in text or text.startswith("%PDF"):
        raise ScoreSheetError(f"This is not a CSV, TSV or xlsx file, or is damaged. {_SAVE_AS}")
    if not text.strip():
        raise ScoreSheetError("The file is empty.")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise ScoreSheetError(f"The file has over {MOST_LINES:,} lines: too many for scores.")
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', text):
        # Excel hides this line, so it does not count in a cell's address.
        return [_delimited(text[declared.end() :], declared[1])]
    return [_delimited(text, max(_SEPARATORS, key=lambda mark: _sense(text, mark)))]


def _sense(text: str, separator: str) -> int:
    """How many scores and headings appear when the start of a file is split at `separator`."""
    lines = [line.split(separator) for line in text[:50_000].splitlines() if separator in line]
    cells = [cell.strip('" ') for line in lines for cell in line]
    known = (Role.ROUND, Role.CORNER, Role.TOTAL)
    return sum(number_in(cell) is not None or role(cell) in known for cell in cells if cell)


def _delimited(text: str, separator: str) -> Grid:
    def rows(strict: bool) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    try:
        return Grid.of(rows(strict=True))
    except csv.Error:
        pass  # A stray quotation mark is harmless, unless it swallows the lines after it.
    try:
        grid = Grid.of(rows(strict=False))
    except csv.Error:
        raise ScoreSheetError(f"A cell is far too long for a score sheet. {_SAVE_AS}") from None
    for row, cells in grid.rows.items():
        for column, cell in cells.items():
            if "\n" in cell or "\r" in cell:
                raise grid.error(row, column, 'A quotation mark (") is opened and never closed.')
    return grid


def _workbook(content: bytes) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which do not matter here.
            return _worksheets(_unpacked(content))
    except (ScoreSheetError, ImportError):
        raise
    except Exception as problem:  # A damaged workbook can make openpyxl raise almost anything.
        raise ScoreSheetError(f"The workbook is damaged. {_SAVE_AS}") from problem


def _unpacked(content: bytes) -> bytes:
    """The workbook without its compression, which could hide gigabytes behind a false size."""
    unpacked = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as source, ZipFile(unpacked, "w") as target:
        parts = source.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise ScoreSheetError(
                f"The workbook unpacks to over {MOST_UNPACKED_BYTES // 10**6} MB: too big for "
                "scores. Copy one game to a file of its own."
            )
        methods = {part.compress_type for part in parts} - {ZIP_STORED, ZIP_DEFLATED}
        if methods or not any(part.filename.startswith("xl/") for part in parts):
            raise ScoreSheetError(f"This is not an Excel workbook. {_SAVE_AS}")
        for part in parts:
            with source.open(part) as file:
                target.writestr(part.filename, file.read(part.file_size))
    return unpacked.getvalue()


def _worksheets(content: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    visits = 0

    def rows(results: Any, formulas: Any) -> Iterator[list[str]]:
        nonlocal visits
        for worksheet in (results, formulas):
            worksheet.reset_dimensions()  # Some programs record the wrong size.
        for cells, typed in zip(results.iter_rows(), formulas.values, strict=True):
            visits += 1 + len(cells)
            if visits > MOST_VISITS:
                raise ScoreSheetError("The workbook has too many rows or columns for scores.")
            yield list(map(_as_text, cells, typed))

    with (
        closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as results,
        closing(load_workbook(io.BytesIO(content), read_only=True)) as formulas,
    ):
        shown = [tab.title for tab in results.worksheets if tab.sheet_state == "visible"]
        if len(shown) > MOST_WORKSHEETS:
            raise ScoreSheetError(f"The workbook has more than {MOST_WORKSHEETS} worksheets.")
        return [Grid.of(rows(results[title], formulas[title]), title) for title in shown]


def _as_text(cell: Any, formula: object) -> str:
    value = cell.value
    if value is None:
        if formula is None or cell.data_type == "str":  # That is a formula whose result is "".
            return ""
        # A workbook that no spreadsheet has opened holds formulas without their results.
        value = getattr(formula, "text", formula)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
