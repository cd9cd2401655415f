"""The sums that the scorer made, which are checked. None is ever counted as a score."""

import re
from contextlib import suppress
from itertools import pairwise

from ..game.tiles import HIGHEST
from ..support.words import quoted
from .entries import Entry, number_in, plain
from .labels import Role, role
from .table import SECOND_TABLE, Table

Points = dict[int, dict[int, int]]
"""The points in each round's row and each player's column, with 0 for an empty cell."""


def total_rows(table: Table, rounds: list[int], players: dict[int, str]) -> list[int]:
    """The rows that may be totals. Any other row that holds scores is an error."""
    grid, found = table.grid, []
    names = {plain(grid.text(table.header, column)) for column in players}
    for row in sorted(set(table.body) - set(rounds)):
        kind, label = table.role_of(row), grid.text(row, table.labels)
        cells = [grid.text(row, column) for column in players]
        claims = [
            text
            for text in cells
            if role(text) in (Role.OTHER, Role.ROUND) and plain(text) not in names
        ]
        has_scores = any(number_in(text) is not None or _has_tiles(text) for text in claims)
        is_standing = row > rounds[-1] and (plain(label) in names or names & set(map(plain, cells)))
        if kind is Role.TOTAL or (kind is Role.EMPTY and has_scores and not is_standing):
            found.append(row)
        elif kind is Role.EXTRA or is_standing or (kind is Role.CORNER and row < rounds[0]):
            continue
        elif kind is Role.CORNER and claims:
            raise grid.error(row, table.labels, SECOND_TABLE)
        elif has_scores or (claims and row < rounds[-1]):
            raise grid.error(
                row,
                table.labels,
                f"{quoted(label) if label else 'This'} is not a round or a total. "
                'Label a round like 9, 9-9, "double nine" or "Round 1".',
            )
    return found


def _has_tiles(text: str) -> bool:
    with suppress(ValueError):
        return bool(Entry.parse(text, HIGHEST).tiles)
    return False


def check_totals(
    table: Table, rows: list[int], points: Points, players: dict[int, str]
) -> list[str]:
    """Compare each row of totals, and any column of them, with the rounds that it covers."""
    grid, doubts = table.grid, []
    for row in rows:
        written = {column: _written(grid.text(row, column)) for column in players}
        readings = [
            {column: sum(points[r][column] for r in covered) for column in players}
            for covered in _spans(table, row, rows, sorted(points))
        ]
        sums = max(readings, key=lambda sums: len(sums.items() & written.items()))
        filled = [column for column in players if _is_checkable(grid.text(row, column))]
        wrong = [column for column in filled if written[column] != sums[column]]
        if table.role_of(row) is not Role.TOTAL and 2 * len(wrong) >= max(len(filled), 1):
            raise grid.error(
                row,
                table.labels,
                f"{grid.quote(row, wrong[0])} has no label, and is not the total so far. "
                'Write its round here, like "double 9", or write "Total".',
            )
        doubts += [
            f"The total for {players[column]} in cell {grid.address(row, column)} is "
            f"{_shown(grid.text(row, column))}, but the scores add up to {sums[column]}."
            for column in wrong
        ]
    for column, is_headed in _total_columns(table, sorted(points), players).items():
        doubts += _check_column(table, column, is_headed, points)
    return doubts


def _total_columns(table: Table, rounds: list[int], players: dict[int, str]) -> dict[int, bool]:
    """The other columns of numbers, and for each whether a heading says that it holds totals."""
    grid, found = table.grid, {}
    headings = [table.header, *(row for row in table.body if row < rounds[0])]
    for column in sorted({c for row in rounds for c in grid.rows[row]} - {*players, table.labels}):
        roles = [role(grid.text(row, column)) for row in headings]
        heading = next((each for each in roles if each is not Role.EMPTY), Role.EMPTY)
        numbers = [number_in(grid.text(row, column)) for row in rounds]
        is_index = numbers in (list(range(len(rounds))), list(range(1, len(rounds) + 1)))
        if column < table.labels and (grid.is_flipped or is_index):
            continue
        if heading is Role.TOTAL or (heading is Role.EMPTY and numbers != [None] * len(rounds)):
            found[column] = heading is Role.TOTAL
    return found


def _check_column(table: Table, column: int, is_headed: bool, points: Points) -> list[str]:
    """Compare a column with each round's sum, or with the running total of one of the players."""
    grid = table.grid
    filled = [row for row in points if _is_checkable(grid.text(row, column))]
    written = {row: _written(grid.text(row, column)) for row in filled}
    readings = [{row: sum(points[row].values()) for row in filled}] + [
        {row: sum(points[r][player] for r in points if r <= row) for row in filled}
        for player in sorted(next(iter(points.values())), key=lambda c: (c > column, -c))
    ]
    sums = max(readings, key=lambda sums: len(sums.items() & written.items()))
    wrong = [row for row in filled if written[row] != sums[row]]
    if wrong and not is_headed and 2 * len(wrong) >= len(filled):
        raise grid.error(
            table.header,
            column,
            f"{grid.quote(wrong[0], column)} belongs to nobody. Write a name here, or delete it.",
        )
    return [
        f"The total in cell {grid.address(row, column)} is {_shown(grid.text(row, column))}, "
        f"but the scores add up to {sums[row]}."
        for row in wrong
    ]


def look_cumulative(points: Points) -> bool:
    """Do the scores only ever rise, as they do when a scorer writes running totals?"""
    rows = [list(points[row].values()) for row in sorted(points) if any(points[row].values())]
    steps = [b - a for one, two in pairwise(rows) for a, b in zip(one, two, strict=True)]
    return len(steps) >= 10 and min(steps) >= 0 and max(rows[-1]) >= 100


def _spans(table: Table, row: int, totals: list[int], rounds: list[int]) -> list[list[int]]:
    """The runs of rounds that a total might cover, likeliest first."""
    above = [r for r in rounds if r < row]
    if not above:
        following = min((total for total in totals if total > rounds[0]), default=rounds[-1] + 1)
        return [rounds, [r for r in rounds if r < following]]
    since = [[r for r in above if r > total] for total in reversed(totals) if total < row]
    since = [span for span in since if span][:2]
    if re.search("sub|half|zwischen", plain(table.grid.text(row, table.labels))):
        return [*since, above]
    return [above] if row == totals[-1] and above == rounds else [above, *since]


def _is_checkable(text: str) -> bool:
    """Is there a claim here? A formula with no stored result makes none."""
    is_formula = text.startswith("=") and number_in(text) is None
    is_heading = role(text) in (Role.EMPTY, Role.TOTAL)
    return not (is_formula or is_heading)


def _written(text: str) -> int | None:
    return number_in(re.sub(r"(?<=[0-9])[,.' ](?=[0-9]{3}\b)", "", plain(text)))


def _shown(text: str) -> str:
    return quoted(text) if _written(text) is None else text
