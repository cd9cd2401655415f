"""The cells of a file, as text that remembers where it was."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from ..support.checks import Refusal
from ..support.words import quoted

MOST_BYTES = 2_000_000
MOST_CELLS = 5_000
LONGEST_CELL = 2_000
SAVE_AS = "Save it as .xlsx or CSV, and try again."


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

    def column_name(self, column: int) -> str:
        """A column as the file has it: "column C", or "row 3" if the grid is flipped."""
        return f"row {column + 1}" if self.is_flipped else f"column {_letters(column)}"

    def row_name(self, row: int) -> str:
        """A row as the file has it."""
        return f"column {_letters(row)}" if self.is_flipped else f"row {row + 1}"

    def address(self, row: int, column: int) -> str:
        """A cell as a spreadsheet names it, like C7."""
        if self.is_flipped:
            row, column = column, row
        return f"{_letters(column)}{row + 1}"

    def quote(self, row: int, column: int) -> str:
        """A cell's text and address, for a message."""
        return f"{quoted(self.text(row, column))} in cell {self.address(row, column)}"

    def error(self, row: int, column: int, reason: object) -> ScoreSheetError:
        """An error that names a cell."""
        return ScoreSheetError(f"Cell {self.address(row, column)}: {reason}")


def _letters(column: int) -> str:
    return "" if column < 0 else _letters(column // 26 - 1) + chr(ord("A") + column % 26)
