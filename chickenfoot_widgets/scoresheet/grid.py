"""The cells of a spreadsheet, as text that remembers where it was."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ..support.checks import Refusal
from ..support.words import quoted

MOST_CELLS = 5_000
LONGEST_CELL = 2_000


class ScoreSheetError(Refusal):
    """A file that cannot be read as a score sheet. The message says where and why."""


@dataclass(frozen=True)
class Grid:
    """The cells that hold anything, as `rows[row][column]`, counting from 0."""

    rows: dict[int, dict[int, str]]
    title: str = ""
    is_flipped: bool = False

    @classmethod
    def of(cls, rows: Iterable[Iterable[str]], title: str = "") -> Grid:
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

    def flipped(self) -> Grid:
        """The grid with rows and columns swapped. Its cells keep their addresses."""
        columns: dict[int, dict[int, str]] = {}
        for row, cells in self.rows.items():
            for column, text in cells.items():
                columns.setdefault(column, {})[row] = text
        return Grid(dict(sorted(columns.items())), self.title, not self.is_flipped)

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
