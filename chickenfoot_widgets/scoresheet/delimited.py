"""The cells of a text file, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterator

from .entries import number_in
from .grid import SAVE_AS, Grid, ScoreSheetError
from .labels import round_label

MOST_LINES = 100_000
_SEPARATORS = ",;\t|"


def text_grid(text: str) -> Grid:
    """Split a CSV or TSV file into cells."""
    if "\0" in text or text.startswith("%PDF"):
        raise ScoreSheetError(f"This is not a CSV file or a workbook, or is damaged. {SAVE_AS}")
    if not text.strip():
        raise ScoreSheetError("The file is empty.")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise ScoreSheetError(f"The file has over {MOST_LINES:,} lines: too many for scores.")
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', text):
        # Excel hides this line, so it does not count in a cell's address.
        return _delimited(text[declared.end() :], declared[1])
    return _delimited(text, max(_SEPARATORS, key=lambda mark: _sense(text, mark)))


def _sense(text: str, separator: str) -> int:
    """How many scores and rounds appear when the start of a file is split at `separator`."""
    lines = [line.split(separator) for line in text[:50_000].splitlines() if separator in line]
    cells = [cell.strip('" ') for line in lines for cell in line]
    return sum(number_in(cell) is not None or bool(round_label(cell)) for cell in cells if cell)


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
        raise ScoreSheetError(f"A cell is far too long for a score sheet. {SAVE_AS}") from None
    for row, cells in grid.rows.items():
        for column, cell in cells.items():
            if "\n" in cell or "\r" in cell:
                raise grid.error(row, column, 'A quotation mark (") is opened and never closed.')
    return grid
