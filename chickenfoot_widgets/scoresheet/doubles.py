"""Which double each round was played on, whether the labels name them or count the rounds."""

from itertools import pairwise

from ..game.tiles import HIGHEST
from .entries import number_in
from .labels import hint, is_name
from .table import SOLD_SETS, Table, is_run, set_for

_ONE_GAME = "Keep one game to a sheet."


def label_doubts(table: Table) -> list[str]:
    """Make sure that the labels are one game's rounds, and not low scores or numbered players."""
    grid, corner, rows = table.grid, table.corner, list(table.rounds)
    if not table.is_orderly:
        raise grid.error(
            table.header,
            table.labels,
            f"Is {corner} a player, or the heading for the rounds? "
            'The rounds need labels of their own, headed "Round".',
        )
    if len(rows) > HIGHEST + 1:
        raise grid.error(rows[HIGHEST + 1], table.labels, f"There are too many rounds. {_ONE_GAME}")
    for row in () if grid.is_flipped else Table(grid, -1, table.labels).rounds:
        if row < table.header and table.numbers(row, table.named) > 1:
            raise grid.error(row, table.labels, f"This round is above the names. {_ONE_GAME}")
    if hint(corner) in ("round", "double"):
        return []
    numbers = [number_in(grid.text(row, table.labels)) for row in rows]
    is_usual = len(rows) > 2 and is_run([n or 0 for n in numbers]) and table.labels < table.named[0]
    if None not in numbers and any(map(str.isalpha, corner)) and not (hint(corner) or is_usual):
        where = grid.quote(table.header, table.labels)
        return [f"{where} was read as the heading for the rounds, not as a player."]
    names = sum(is_name(grid.text(table.header, column)) for column in table.named)
    if 2 * names <= len(table.named) and all(r.kind == "bare" for r in table.rounds.values()):
        return [f"Both edges are numbered. Names were read from {grid.row_name(table.header)}."]
    return []


def doubles_of(
    table: Table, rows: list[int], highest: int | None, doubts: list[str]
) -> tuple[dict[int, int], int]:
    """The row of each double, in the order of play, and the highest number in the set.

    A row that has no round's label is given the highest double that is free.
    """
    grid = table.grid
    labels = {row: table.rounds[row] for row in rows if row in table.rounds}
    numbers = [label.number for label in labels.values()]
    if labels and _are_counted(table, doubts):
        highest = highest or set_for(max(numbers) - 1)
        in_order = sorted(labels, key=lambda row: labels[row].number)
        doubles = [(highest + 1 - labels[row].number, row) for row in in_order]
    else:
        top = max(numbers, default=0)
        is_whole_game = top >= 6 and set(numbers) == set(range(top + 1))
        highest = highest or (top if is_whole_game else set_for(top))
        doubles = [(label.number, row) for row, label in labels.items()]
    for row in sorted(set(rows) - set(labels)):
        free = set(range(highest + 1)) - {double for double, _ in doubles}
        doubles.insert(rows.index(row), (max(free, default=-1), row))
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


def _are_counted(table: Table, doubts: list[str]) -> bool:
    """Do the labels count the rounds from 1, rather than name their doubles?"""
    grid, labels = table.grid, table.rounds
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
    if "double" in kinds or hint(table.corner) == "double":
        return False
    if 0 in numbers or (numbers[0] in SOLD_SETS and steps <= {-1}):
        return False
    from_one = sorted(set(numbers)) == list(range(1, len(set(numbers)) + 1))
    if "count" in kinds or (from_one and (steps <= {1} or max(numbers) == 10)):
        return True
    is_counted = numbers[0] == 1 and min(steps, default=0) >= 0
    if is_counted or steps == {1} or (from_one and len(numbers) < 9):
        reading = "round numbers" if is_counted else "doubles"
        doubts.append(
            f"The labels from cell {grid.address(min(labels), table.labels)} on could be doubles "
            f"or round numbers, and were read as {reading}. The totals are the same either way. "
            'To be clear, write "double 3" or "Round 3".'
        )
    return is_counted
