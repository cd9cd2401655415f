"""The table in a grid: its row of players and its column of rounds.

A sheet with players down the side is flipped first, so everything else sees players across.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ..support.checks import LONGEST_NAME, Refusal, player_names
from .entries import number_in, plain
from .grid import Grid
from .labels import (
    Role,
    RoundLabel,
    day_and_month,
    is_remark,
    role,
    round_label,
    says_doubles,
    says_rounds,
    unescaped,
)
from .sheet import FEWEST_NAMES, MOST_NAMES

MOST_TITLE_ROWS = 30
MOST_LABEL_COLUMNS = 6
SECOND_TABLE = "A second table starts here. Keep one game to a sheet."
SOLD_SETS = (9, 12, 15, 18)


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


def players_of(table: Table, rounds: list[int], doubts: list[str]) -> dict[int, str]:
    """The name over each player's column."""
    grid, named = table.grid, table.named
    names = {column: _tidy(grid.text(table.header, column)) for column in named}
    everybody = set(map(plain, names.values()))
    scored = {c for r in rounds for c, text in grid.rows[r].items() if number_in(text) is not None}
    last_scored = max(scored.intersection(named), default=0)
    players: dict[int, str] = {}
    for column, name in names.items():
        cells = [text for row in rounds if (text := grid.text(row, column))]
        if not cells and _is_a_note(table, column, name):
            continue
        if len(cells) > 1 and not re.search(r"\d", "".join(cells)) and len(named) > FEWEST_NAMES:
            if set(map(plain, cells)) <= everybody:
                continue  # The winners, under a heading of the scorer's own.
            if column > last_scored and all(map(_is_prose, cells)):
                where = grid.quote(table.header, column)
                doubts.append(f"{where} has words, not scores: left out.")
                continue
        try:
            player_names([name], 1)
        except Refusal as problem:
            raise grid.error(table.header, column, problem) from None
        if len(players) == MOST_NAMES:
            raise grid.error(table.header, column, f"There are more than {MOST_NAMES} players.")
        if twin := [c for c, other in players.items() if other.casefold() == name.casefold()]:
            raise grid.error(
                table.header,
                column,
                f"Two players are called {name}, here and in cell "
                f"{grid.address(table.header, twin[0])}. Give each a name of their own.",
            )
        players[column] = name
    if len(players) < FEWEST_NAMES:
        raise grid.error(table.header, named[0], "A score sheet needs at least two players.")
    _check_other_columns(table, rounds, players, doubts)
    return players


def _check_other_columns(
    table: Table, rounds: list[int], players: dict[int, str], doubts: list[str]
) -> None:
    """Make sure that a column which is left out is not a player, or the start of another game."""
    grid = table.grid
    for column, heading in grid.rows[table.header].items():
        if column in players:
            continue
        cells = {row: text for row in rounds if (text := grid.text(row, column))}
        if is_remark(heading) and any((number_in(t) or 0) > len(players) for t in cells.values()):
            doubts.append(
                f"{grid.quote(table.header, column)} was left out, but has numbers. "
                "If it is a player, choose another name."
            )
        is_repeat = role(heading) is Role.CORNER and min(players) < column < max(players)
        if is_repeat and any(text != grid.text(row, table.labels) for row, text in cells.items()):
            raise grid.error(table.header, column, SECOND_TABLE)


def looks_garbled(name: str) -> bool:
    """Does a name look as if it were read in the wrong encoding, like "JosŽ" or "ZoÃ«"?"""
    odd = r"\ufffd|[abd-z][À-ÖØ-ÞŒŠŽŸ]|Ã[\x80-¿]|[À-ÿ]{4}|[\x80-\x9f£¥¯³¹¼-¿‡ˆ‰‹›ƒ†]"  # noqa: RUF001
    return bool(re.search(odd, name))


def _is_prose(text: str) -> bool:
    """Could these words not be somebody's way of writing a score, as "out" or "x" could?"""
    return role(text) is Role.OTHER and len(text) > 3 and not re.search("double|out", plain(text))


def _tidy(heading: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r" *[\t\r\n]\s*", " ", unescaped(heading)).strip())


def _is_a_note(table: Table, column: int, text: str) -> bool:
    """Is a heading with no scores a remark beside the table, rather than a player yet to score?"""
    beside = (table.grid.text(table.header, c) for c in range(table.labels + 1, column))
    is_apart = any(role(other) in (Role.EMPTY, Role.TOTAL) for other in beside)
    return (
        len(text) > LONGEST_NAME
        or text.startswith(("# ", "```"))
        or (is_apart and table.scores > 0)
    )


def round_rows(table: Table) -> list[int]:
    """The rounds, without a date that is signed under the table and happens to look like one."""
    _refuse_unlabelled(table)
    grid, rows = table.grid, table.rounds
    for row in grid.rows:
        is_round = table.role_of(row) is Role.ROUND and not grid.is_flipped
        if row < table.header and is_round and table.numbers(row, table.named) > 1:
            raise grid.error(
                row, table.labels, "This round is above the names. Keep one game to a sheet."
            )
    is_apart = len(rows) > 1 and rows[-1] > rows[-2] + 1 and len(grid.rows[rows[-1]]) == 1
    is_date = day_and_month(grid.text(rows[-1], table.labels))
    return rows[:-1] if is_apart and is_date else rows


def doubles_of(
    table: Table, rows: list[int], highest: int | None, doubts: list[str]
) -> tuple[dict[int, int], int]:
    """The row of each double, in the order of play, and the highest number in the set."""
    grid = table.grid
    labels = {row: label for row in rows if (label := round_label(grid.text(row, table.labels)))}
    numbers = [label.number for label in labels.values()]
    if _are_counted(table, labels, doubts):
        highest = highest or _set_for(max(numbers) - 1)
        in_order = sorted(rows, key=labels.__getitem__)
        doubles = [(highest + 1 - labels[row].number, row) for row in in_order]
    else:
        is_whole_game = max(numbers) >= 6 and set(numbers) == set(range(max(numbers) + 1))
        highest = highest or (max(numbers) if is_whole_game else _set_for(max(numbers)))
        doubles = [(label.number, row) for row, label in labels.items()]
    found: dict[int, int] = {}
    for double, row in doubles:
        if not 0 <= double <= highest:
            raise grid.error(row, table.labels, f"A double-{highest} game has no such round.")
        if double in found:
            raise grid.error(
                row,
                table.labels,
                f"This round is also in cell {grid.address(found[double], table.labels)}. "
                "Label each round once, and keep one game to a sheet.",
            )
        found[double] = row
    return found, highest


def _refuse_unlabelled(table: Table) -> None:
    """Stop a player's low scores from being taken for the labels of the rounds."""
    numbers = [number_in(table.grid.text(row, table.labels)) for row in table.rounds]
    if None in numbers:
        return
    steps = {later - earlier for earlier, later in pairwise(n or 0 for n in numbers)}
    is_run = steps in ({1}, {-1}) and (len(numbers) > 2 or numbers[0] in (1, 9))
    if role(table.corner) is Role.OTHER and not is_run:
        raise table.grid.error(
            table.header,
            table.labels,
            f"Is {table.corner} a player, or the heading for the rounds? "
            'The rounds need labels of their own, headed "Round".',
        )


def _set_for(double: int) -> int:
    return next((highest for highest in SOLD_SETS if double <= highest), SOLD_SETS[-1])


def _are_counted(table: Table, labels: dict[int, RoundLabel], doubts: list[str]) -> bool:
    """Do the labels count the rounds from 1, rather than name their doubles?"""
    grid = table.grid
    kinds = {label.kind: row for row, label in reversed(labels.items())}
    numbers = [label.number for label in labels.values()]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    if "double" in kinds and "count" in kinds:
        raise grid.error(
            kinds["count"],
            table.labels,
            f"This round is numbered, but {grid.quote(kinds['double'], table.labels)} names a "
            "double. Label all the rounds in one way.",
        )
    if "double" in kinds or says_doubles(table.corner):
        return False
    if 0 in numbers or (numbers[0] in SOLD_SETS and steps <= {-1}):
        return False
    from_one = sorted(set(numbers)) == list(range(1, len(set(numbers)) + 1))
    if "count" in kinds or (from_one and (steps <= {1} or max(numbers) == 10)):
        return True
    is_counted = numbers[0] == 1 and min(steps) >= 0
    if is_counted or steps == {1} or (from_one and len(numbers) < 9):
        reading = "round numbers" if is_counted else "doubles"
        doubts.append(
            f"The labels from cell {grid.address(min(labels), table.labels)} on could be doubles "
            f"or round numbers, and were read as {reading}. The totals are the same either way. "
            'To be clear, write "double 3" or "Round 3".'
        )
    return is_counted
