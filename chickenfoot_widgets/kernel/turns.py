"""`game.round` again: the draws and passes that come between two plays."""

from .compiling import inner
from .rules import take, wanted
from .table import Table


@inner
def next_to_play(table: Table, seat: int) -> int:
    """Draw and pass, from `seat` on, until somebody can play. Return who, or -1 if nobody can."""
    numbers = wanted(table)
    while not table.numbers[seat] & numbers:
        if table.bottom - table.top > table.reserve:
            take(table, seat)
            may_draw_again = table.until and table.bottom - table.top > table.reserve
            if table.numbers[seat] & numbers or may_draw_again:
                continue
        else:
            held = 0
            for anyone in range(table.players):
                held |= table.numbers[anyone]
            # Blocking is tested at the end of a turn, so the very first turn is always taken.
            if not held & numbers and table.tiles_played + table.passes:
                return -1
        table.passes += 1
        seat = seat + 1 if seat + 1 < table.players else 0
    return seat
