"""Finding the table in a grid: its row of names and its column of rounds.

A sheet with players down the side is flipped first, so everything else sees players across.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .entries import number_in
from .grid import Grid
from .labels import Role, role, round_label, says_doubles, says_rounds

MOST_TITLE_ROWS = 40
MOST_LABEL_COLUMNS = 4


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
    for header, cells in islice(grid.rows.items(), MOST_TITLE_ROWS):
        names = [column for column, text in cells.items() if _is_name(text)]
        corners = [column for column, text in cells.items() if role(text) is Role.CORNER]
        # With no such word as "Round", the labels are under a blank or under unknown words.
        blanks = [c for c in range(names[0] if names else 0)[::-1] if c not in cells]
        for labels in [*corners, *names[:1], *blanks][:MOST_LABEL_COLUMNS]:
            table = Table(grid, header, labels)
            named = table.named
            real_names = sum(_is_name(cells[column]) for column in named)
            if len(named) >= 2 and (real_names or says_rounds(table.corner)) and table.rounds:
                yield table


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
