"""The solver's job: the worth of each play on each deal, and the line that follows it."""

from .compiling import entry, inner
from .memo import FAR
from .rules import list_plays, take
from .search import margin_after, play_to_choice
from .table import Array


@entry
def solve_deals(
    tables: Array, sizes: Array, deals: Array, frames: Array, keys: Array, known: Array,
    budget: int, margins: Array, nodes: Array, lines: Array,
) -> None:  # fmt: skip
    """Fill the last three arrays as `memo.Solved` describes. `lines` may have no room.

    `tables[0]` is the table as seen by a mover who can play. A deal lists each hand, then the yard.
    """
    for sample in range(len(deals)):
        for row in range(len(keys)):
            keys[row] = 0
        frames[0].allowance = budget
        for play in range(len(margins)):
            _deal(tables, sizes, deals, sample)
            margins[play, sample] = margin_after(tables, frames, keys, known, play, -FAR, FAR)
            if frames[0].allowance < 0:
                break
            choice, step = play, 0
            while step < lines.shape[2] and frames[0].allowance >= 0:
                count = play_to_choice(tables[1], choice)
                if not count:
                    break
                choice = _first_best(
                    tables, frames, keys, known, count, margins[play, sample], tables[0].turn
                )
                lines[play, sample, step] = choice
                step += 1
        nodes[sample] = budget - frames[0].allowance


@inner
def _deal(tables: Array, sizes: Array, deals: Array, sample: int) -> None:
    tables[1] = tables[0]
    table = tables[1]
    table.top, table.bottom = 0, deals.shape[1]
    for place in range(table.bottom):
        table.pile[place, 0], table.pile[place, 1] = (
            deals[sample, place, 0],
            deals[sample, place, 1],
        )
    for seat in range(table.players):
        for _ in range(sizes[seat]):
            take(table, seat)
    list_plays(table, table.turn)


@inner
def _first_best(
    tables: Array, frames: Array, keys: Array, known: Array, count: int, margin: int, seat: int
) -> int:
    """The first of the best plays at `tables[1]`, where best play gives `seat` this `margin`."""
    aim = margin if tables[1].turn == seat else -margin  # That is so only with two players.
    best, least = 0, 2**62
    for play in range(count):
        found = margin_after(tables, frames, keys, known, play, aim, aim + 1)
        if found < least:
            best, least = play, found
        if frames[0].allowance < 0 or (tables[1].players == 2 and found <= aim):
            break
    return best
