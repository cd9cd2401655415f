"""Which double each round of a table was played on."""

from itertools import pairwise

from .entries import number_in
from .finding import Table
from .labels import Role, RoundLabel, role, round_label, says_doubles

SOLD_SETS = (9, 12, 15, 18)


def doubles_of(
    table: Table, rows: list[int], highest: int | None, doubts: list[str]
) -> tuple[dict[int, int], int]:
    """The row of each double, in the order of play, and the highest number in the set."""
    grid = table.grid
    labels = {row: label for row in rows if (label := round_label(grid.text(row, table.labels)))}
    numbers = [label.number for label in labels.values()]
    if _are_counted(table, labels, doubts):
        highest = highest or _set_for(max(numbers) - 1)
        doubles = [
            (highest + 1 - labels[r].number, r) for r in sorted(rows, key=labels.__getitem__)
        ]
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


def refuse_unlabelled(table: Table) -> None:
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
