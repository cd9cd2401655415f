"""Checking the sums that the scorer made. None of them is ever counted as a score."""

import re
from itertools import pairwise

from ..support.words import quoted
from .entries import number_in, plain
from .finding import Table
from .labels import Role, role

Points = dict[int, dict[int, int]]
"""The points in each round's row and each player's column, with 0 for an empty cell."""


def check_total_rows(
    table: Table, rows: list[int], points: Points, players: dict[int, str]
) -> list[str]:
    """Compare each total or subtotal with the rounds that it covers."""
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
    return doubts


def check_total_column(table: Table, column: int, is_headed: bool, points: Points) -> list[str]:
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
