"""`game.round` again: the draws and passes that come between two plays."""

from .compiling import inner, top_bit
from .rules import take, wanted
from .table import Table


@inner
def next_to_play(table: Table, seat: int) -> int:
    """Draw and pass from `seat` on. Return the first seat that can play, or -1 if it is blocked."""
    numbers = wanted(table)
    while not table.numbers[seat] & numbers:
        can_play = False
        if table.bottom - table.top > table.reserve:
            take(table, seat)
            can_play = table.numbers[seat] & numbers != 0
            table.kept[seat] += not can_play
            if table.until and not can_play and table.bottom - table.top > table.reserve:
                continue
        else:
            held = 0
            for anyone in range(table.players):
                held |= table.numbers[anyone]
            # Blocking is tested at the end of a turn, so the very first turn is always taken.
            if not held & numbers and table.tiles_played + table.passes:
                return -1
        _note_lack(table, seat, numbers)
        if not can_play:
            table.passes += 1
            seat = seat + 1 if seat + 1 < table.players else 0
    return seat


@inner
def _note_lack(table: Table, seat: int, numbers: int) -> None:
    while numbers:
        number = top_bit(numbers)
        numbers ^= 1 << number
        table.lacked[seat, number] = table.kept[seat] + 1
