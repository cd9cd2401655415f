"""The rows that are not rounds: totals, which are checked, and whatever else holds numbers."""

from collections.abc import Iterator
from itertools import pairwise
from math import factorial

from ..game import Rules
from .entries import plain
from .labels import hint, is_name
from .lines import Figures, Line, agreeing, closest, figure_in, is_claim, points_in, wrong_total
from .table import SECOND_TABLE, Table

Points = dict[int, dict[int, int]]
"""The points in each round's row and each player's column, with 0 for an empty cell."""

ROUND = Line(True, "a round")
TOTALS = "the totals"


def judge_rows(table: Table, points: Points, players: dict[int, str]) -> dict[int, Line]:
    """A verdict on the rounds, and on each other row that has something like scores."""
    grid, verdicts, totals = table.grid, dict.fromkeys(points, ROUND), list[int]()
    names = {plain(grid.text(table.header, column)) for column in players}
    for row in sorted(grid.rows.keys() - {table.header, *points}):
        label = grid.text(row, table.labels)
        cells = {c: text for c in players if is_claim(text := grid.text(row, c))}
        claims = {column: text for column, text in cells.items() if plain(text) not in names}
        numbers = [text for text in claims.values() if _is_number(text)]
        is_after = row > max(points)
        if row < table.header:
            if len(numbers) < len(players):
                continue  # A title.
        elif is_after and (plain(label) in names or len(claims) < len(cells)) and len(numbers) < 2:
            continue  # The standings, or who won.
        elif row > min(points) and _is_a_header(table, label, claims, len(players)):
            raise grid.error(row, table.labels, SECOND_TABLE)
        elif not numbers and (not claims or hint(label) or is_after or row < min(points)):
            continue  # A remark.
        verdicts[row] = _judged(table, row, claims, points, players, totals)
        if verdicts[row].what == TOTALS:
            totals.append(row)
    return dict(sorted(verdicts.items()))


def _is_number(text: str) -> bool:
    return figure_in(text) is not None or points_in(text, Rules()) is not None


def _is_a_header(table: Table, label: str, claims: dict[int, str], players: int) -> bool:
    is_like = plain(label) == plain(table.corner) and any(map(is_name, claims.values()))
    return is_like and (bool(label) or len(set(claims.values())) == players)


def _judged(
    table: Table,
    row: int,
    claims: dict[int, str],
    points: Points,
    players: dict[int, str],
    totals: list[int],
) -> Line:
    grid, label = table.grid, table.grid.text(row, table.labels)
    word = hint(label)
    written = {c: figure for c, text in claims.items() if (figure := figure_in(text)) is not None}
    formulas = _formulas(table, row, points, players, totals)
    what, worked = closest(written, (f for f in formulas if f[0] == TOTALS or word != "total"))
    wrong = claims.keys() - set(agreeing(written, worked))
    is_plain = word in ("total", "aside") or not any(map(str.isalpha, label))
    mistakes: tuple[str, ...] = ()
    if what == TOTALS and (word == "total" or 2 * len(wrong) < len(claims) + is_name(label)):
        mistakes = tuple(wrong_total(grid, row, c, worked[c], players[c]) for c in sorted(wrong))
    elif wrong:
        what, is_plain = "neither a round nor a total", False
    if is_plain and row not in table.rounds:
        return Line(False, what, mistakes)
    title = grid.quote(row, table.labels) if label else f"The unlabelled {grid.row_name(row)}"
    return Line(False, what, (f"{title} was left out, as it seems to be {what}.", *mistakes))


def _formulas(
    table: Table, row: int, points: Points, players: dict[int, str], totals: list[int]
) -> Iterator[tuple[str, Figures]]:
    """What a scorer might work out for each player in this row, likeliest first."""
    rounds = sorted(points)
    above = [r for r in rounds if r < row] or rounds
    since = [span for total in totals[::-1] if (span := [r for r in above if r > total])][:2]
    if "sub" in plain(table.grid.text(row, table.labels)):
        spans = [*since, above]
    else:
        is_last = not any(table.numbers(r, list(players)) for r in table.body if r > row)
        spans = [above] if is_last and hint(table.grid.text(row, table.labels)) else [above, *since]
    for span in spans:
        yield TOTALS, {column: sum(points[r][column] for r in span) for column in players}
    if row < table.header:
        yield "a count of the players", {c: seat for seat, c in enumerate(players, start=1)}
    played = [points[r] for r in above if any(points[r].values())]
    if played:
        sums = {column: sum(scores[column] for scores in played) for column in players}
        yield "the places", {c: 1 + sum(t < sums[c] for t in sums.values()) for c in players}
        yield "the averages", {column: sums[column] / len(played) for column in players}
        yield "the wins", {c: sum(s[c] == min(s.values()) for s in played) for c in players}
        yield "the lowest scores", {c: min(s[c] for s in played) for c in players}
        yield "the highest scores", {c: max(s[c] for s in played) for c in players}


def running_verdict(table: Table, points: Points) -> tuple[bool, str]:
    """Did the scorer write running totals? If it seems possible, there is a warning too."""
    rounds = [cells for row, cells in points.items() if table.numbers(row, list(cells))]
    steps = [(one[c], two[c]) for one, two in pairwise(rounds) for c in one]
    if not steps or any(b < a for a, b in steps) or 2 * sum(a < b for a, b in steps) < len(steps):
        return False, ""
    sums = {column: sum(scores[column] for scores in rounds) for column in rounds[0]}
    others = [row for row in table.body if row not in points]
    written = [{c: figure_in(table.grid.text(row, c)) for c in sums} for row in others]
    if sums in written:
        return False, ""
    odds = factorial(len(rounds)) ** len(sums)  # Against real scores rising like this by chance.
    has_gone_out = any(0 < a == b for a, b in steps)
    has_grown = sum(rounds[-1].values()) >= 2 * sum(rounds[0].values())
    never_falls = "Nobody's score ever falls, so these"
    if rounds[-1] in written or (
        odds >= 5_000 and (has_gone_out or max(rounds[-1].values()) >= 100)
    ):
        return True, f"{never_falls} were read as running totals: each round scores the rise."
    if has_gone_out or (odds >= 30 and has_grown):
        return False, f"{never_falls} may be running totals. They were added up as they stand."
    return False, ""
