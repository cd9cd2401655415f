"""Which columns of a table are players, and which are totals or notes."""

import re
import unicodedata

from ..support.checks import LONGEST_NAME, Refusal, player_names
from .entries import number_in, plain
from .finding import SECOND_TABLE, Table
from .labels import Role, is_remark, role
from .sheet import FEWEST_NAMES, MOST_NAMES
from .writing import unescaped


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
                doubts.append(
                    f"{grid.quote(table.header, column)} has words, not scores: left out."
                )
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
    return players


def check_other_columns(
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


def total_columns(table: Table, rounds: list[int], players: dict[int, str]) -> dict[int, bool]:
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
