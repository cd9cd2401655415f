"""Turning a table that has been found into a score sheet."""

from contextlib import suppress
from dataclasses import replace

from ..game.tiles import HIGHEST
from ..support.checks import Refusal
from ..support.words import quoted
from .entries import Entry, number_in, plain
from .finding import SECOND_TABLE, Table
from .footer import Footer
from .labels import Role, day_and_month, is_dash, role, round_label
from .players import check_other_columns, looks_garbled, players_of, total_columns
from .rounds import doubles_of, refuse_unlabelled
from .sheet import ScoreSheet
from .totals import check_total_column, check_total_rows, look_cumulative


def sheet_from(
    table: Table, footer: Footer | None, highest: int | None, double_blank: int | None
) -> ScoreSheet:
    """Read every cell of a table, or raise an error that names the first one in doubt."""
    doubts: list[str] = []
    refuse_unlabelled(table)
    rounds = _round_rows(table)
    players = players_of(table, rounds, doubts)
    check_other_columns(table, rounds, players, doubts)
    totals = _total_rows(table, rounds, players)
    if footer and highest is None and len(rounds) >= 4:
        labels = [round_label(table.grid.text(row, table.labels)) for row in rounds]
        if {label.number for label in labels if label} == set(range(len(rounds))):
            highest = len(rounds) - 1
    rows, highest = doubles_of(table, rounds, highest, doubts)
    written_with = footer.double_blank if footer else double_blank or 0
    sheet = ScoreSheet.blank(players.values(), highest=highest, double_blank=written_with)

    entries: dict[int, dict[int, Entry]] = {double: {} for double in rows}
    for double, row in rows.items():
        for column in players:
            typed = footer.typed.get((double, column)) if footer else None
            entries[double][column] = _entry(table, row, column, typed, sheet, doubts)
    points = {
        rows[double]: {column: entry.points(written_with) or 0 for column, entry in cells.items()}
        for double, cells in entries.items()
    }
    doubts += check_total_rows(table, totals, points, players)
    for column, is_headed in total_columns(table, rounds, players).items():
        doubts += check_total_column(table, column, is_headed, points)
    if not footer and look_cumulative(points):
        doubts.append(
            "Nobody's score ever falls from one round to the next. If these are running totals, "
            "write each round's own points instead: they have been added up as they stand."
        )
    for column, name in players.items():
        where = table.grid.quote(table.header, column)
        if not footer and table.scores and not any(row[column].typed for row in entries.values()):
            doubts.append(f"{where} was read as a player, but has no scores.")
        if not footer and looks_garbled(name):
            doubts.append(f'{where} looks garbled. If so, save the file as "CSV UTF-8".')

    unplayed = [double for double in sheet.doubles if double not in rows]
    filled = [tuple(cells.values()) for cells in entries.values()]
    return replace(
        sheet.with_double_blank(written_with if double_blank is None else double_blank),
        doubles=(*rows, *unplayed),
        entries=(*filled, *sheet.entries[: len(unplayed)]),
        file_warnings=tuple(doubts),
    )


def _round_rows(table: Table) -> list[int]:
    """The rounds, without a date that is signed under the table and happens to look like one."""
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


def _total_rows(table: Table, rounds: list[int], players: dict[int, str]) -> list[int]:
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


def _entry(
    table: Table, row: int, column: int, typed: str | None, sheet: ScoreSheet, doubts: list[str]
) -> Entry:
    """Read one score. What the footer says was `typed` is used only while it still agrees."""
    grid, text = table.grid, table.grid.text(row, column)
    if is_dash(text):
        doubts.append(f"{grid.quote(row, column)} was read as empty. For going out, write 0.")
        return Entry()
    try:
        entry = Entry.parse(text, sheet.highest)
    except Refusal as problem:
        reason = str(problem)
        if text.startswith("="):
            reason = (
                "This formula has no stored result. Open the file in a spreadsheet and save it."
            )
        elif day_and_month(text):
            reason = f"{text} looks like a date. A spreadsheet turns 6-4 into one: type the points."
        raise grid.error(row, column, reason) from None
    if typed:
        with suppress(ValueError):
            original = Entry.parse(typed, sheet.highest)
            if original.points(sheet.double_blank) == entry.number:
                return original
        doubts.append(
            f"Cell {grid.address(row, column)} no longer matches the {quoted(typed)} "
            "noted under the table. The cell was used."
        )
    return entry
