"""Finding the table in a grid: its row of names and its column of rounds.

A sheet with players down the side is flipped first, so everything else sees players across.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .entries import number_in
from .grid import Grid
from .labels import Role, role, round_label, says_doubles, says_rounds

MOST_TITLE_ROWS = 30
MOST_LABEL_COLUMNS = 6
SECOND_TABLE = "A second table starts here. Keep one game to a sheet."


class Table(NamedTuple):
    """Where the headings are: names along row `header`, and rounds down column `labels`."""

    grid: Grid
    header: int
    labels: int

    @property
    def corner(self) -> str:
        """The heading over the rounds."""
        return self.grid.text(self.header, self.labels)

    @property
    def body(self) -> list[int]:
        """The rows under the names that hold anything."""
        return [row for row in self.grid.rows if row > self.header]

    @property
    def rounds(self) -> list[int]:
        """The rows that are labelled as rounds."""
        return [row for row in self.body if self.role_of(row) is Role.ROUND]

    @property
    def named(self) -> list[int]:
        """The columns whose headings could be names."""
        return [
            column
            for column, text in self.grid.rows[self.header].items()
            if role(text) in (Role.OTHER, Role.ROUND)
            # Once flipped, the columns before the labels are the title rows.
            and (column > self.labels or (column < self.labels and not self.grid.is_flipped))
        ]

    def role_of(self, row: int) -> Role:
        """What a row's label says that it is."""
        return role(self.grid.text(row, self.labels))

    def numbers(self, row: int, columns: list[int]) -> int:
        """How many of these cells hold a number."""
        cells = self.grid.rows[row]
        return sum(number_in(cells[column]) is not None for column in cells.keys() & columns)

    @property
    def scores(self) -> int:
        """How many scores it holds."""
        named = self.named
        return sum(self.numbers(row, named) for row in self.rounds)


def find_table(grid: Grid) -> Table | None:
    """The most convincing way to read a grid, if there is any."""
    return max([*_tables(grid), *_tables(grid.flipped())], key=_merit, default=None)


def _tables(grid: Grid) -> Iterator[Table]:
    last_label = {
        column: row
        for row, cells in grid.rows.items()
        for column, text in cells.items()
        if role(text) is Role.ROUND
    }
    for header in islice(grid.rows, MOST_TITLE_ROWS):
        tables = [Table(grid, header, c) for c in sorted(last_label) if last_label[c] > header]
        headed = [table for table in tables if role(table.corner) is Role.CORNER]
        others = [t for t in tables if role(t.corner) is Role.EMPTY or _is_name(t.corner)]
        for table in [*headed, *others][:MOST_LABEL_COLUMNS]:
            names = [grid.text(header, column) for column in table.named]
            has_names = len(names) >= 2 and (any(map(_is_name, names)) or says_rounds(table.corner))
            if has_names and not _is_a_players_column(table):
                yield table


def _is_a_players_column(table: Table) -> bool:
    """Low scores look like rounds. They give themselves away by having labels of their own."""
    grid, left = table.grid, table.labels - 1
    return (
        _is_name(table.corner)
        and all(number_in(grid.text(row, table.labels)) is not None for row in table.rounds)
        and any(all(grid.text(row, c) for row in table.rounds) for c in (left, left - 1))
    )


def _is_name(text: str) -> bool:
    return role(text) is Role.OTHER and number_in(text) is None


def _merit(table: Table) -> tuple[int, ...]:
    grid, named, rounds, scores = table.grid, table.named, table.rounds, table.scores
    first = next((row for row in rounds if table.numbers(row, named)), rounds[0])
    between = [grid.text(row, column) for row in table.body if row < first for column in named]
    doubles = [round_label(grid.text(row, table.labels)) for row in rounds]
    is_spelled_out = all(label and label.kind == "double" for label in doubles)
    return (
        any(_is_name(grid.text(table.header, column)) for column in named) and scores > 0,
        role(table.corner) is Role.CORNER or (is_spelled_out and not any(map(_is_name, between))),
        not any(map(_is_name, between)),
        scores,
        is_spelled_out or says_doubles(table.corner),
        len(rounds),
        table.header,
    )
