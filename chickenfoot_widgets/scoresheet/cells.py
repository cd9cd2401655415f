"""The score in each player's cell of each round."""

from contextlib import suppress

from ..game import Rules
from ..support.checks import Refusal
from ..support.words import quoted
from .dates import day_and_month
from .entries import Entry, number_in
from .grid import Grid
from .labels import is_dash, round_label

Entries = dict[int, dict[int, Entry]]
"""By row, then by column."""


def round_entries(
    grid: Grid, row: int, columns: list[int], highest: int, doubts: list[str]
) -> dict[int, Entry]:
    """Read one round, or raise an error that names the first cell in doubt."""
    texts = [grid.text(row, column) for column in columns]
    # One word among the scores, where nobody has 0, is how this scorer writes "out".
    marks = [text for text in texts if _is_a_mark(text)]
    is_out = len(marks) == 1 and 0 not in map(number_in, texts)
    entries = {}
    for column, text in zip(columns, texts, strict=True):
        if is_dash(text):
            doubts.append(f"{grid.quote(row, column)} was read as empty. For going out, write 0.")
            text = ""
        elif is_out and text in marks:
            doubts.append(f"{grid.quote(row, column)} was read as going out, which scores 0.")
            text = "0"
        try:
            entries[column] = Entry.parse(text, highest)
        except Refusal as problem:
            raise grid.error(row, column, _reason(text) or problem) from None
    return entries


def _is_a_mark(text: str) -> bool:
    is_figure = any(map(str.isdigit, text)) or text.startswith(("=", "#", "?")) or round_label(text)
    is_unknown = is_dash(text) or text.lower() in ("n/a", "na", "nan")
    return 0 < len(text) <= 12 and not is_figure and not is_unknown


def _reason(text: str) -> str | None:
    if text.startswith("="):
        return "This formula has no stored result. Open the file in a spreadsheet and save it."
    if day_and_month(text):
        return f"{text} looks like a date. A spreadsheet turns 6-4 into one: type the points."
    return None


def as_typed(
    entry: Entry, typed: str, rules: Rules, highest: int, address: str, doubts: list[str]
) -> Entry:
    """What a saved sheet's footer says was `typed`, so long as it still agrees with the cell."""
    with suppress(Refusal):
        if (original := Entry.parse(typed, highest)).points(rules) == entry.number:
            return original
    doubts.append(
        f"Cell {address} no longer matches the {quoted(typed)} noted under the table. "
        "The cell was used."
    )
    return entry


def rises(entries: Entries, rules: Rules) -> Entries:
    """Each round's own points, where the cells hold running totals."""
    so_far: dict[int, int] = {}
    own = {row: dict(cells) for row, cells in entries.items()}
    for cells in own.values():
        for column, entry in cells.items():
            if (total := entry.points(rules)) is not None:
                rise = total - so_far.get(column, 0)
                cells[column], so_far[column] = Entry(str(rise), rise), total
    return own
