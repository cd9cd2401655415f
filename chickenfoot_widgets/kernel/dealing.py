"""`game.deal` again: one seed gives the same deal here as there, tile for tile."""

from .chance import DEALER, below
from .compiling import inner
from .rules import give_up, show, take
from .table import Table


@inner
def deal(table: Table, index: int) -> None:
    """Turn a bare table into round `index`, before its first move."""
    number = index % (table.highest + 1)
    center, first = table.highest - number, number % table.players
    table.center, table.waiting, table.owed = center, center, table.trains
    show(table, center, center)
    if not table.held:
        table.bottom -= 1
        through_center = table.bottom - center * (center + 1) // 2 - center
        for place in range(through_center, table.bottom):
            _swap(table, place, place + 1)
        table.turn = (first + below(table, DEALER, table.bottom + 1)) % table.players
    for last in range(table.bottom - 1, 0, -1):
        _swap(table, last, below(table, DEALER, last + 1))
    for seat in range(table.players):
        for _ in range(table.hand_size):
            take(table, seat)
    if table.held:
        holder = -1
        for seat in range(table.players):
            if table.hands[seat, center] >> center & 1:
                holder = seat
        while holder < 0:
            take(table, first)
            if table.hands[first, center] >> center & 1:
                holder = first
            first = (first + 1) % table.players
        give_up(table, holder, center, center)
        table.turn = (holder + 1) % table.players


@inner
def _swap(table: Table, here: int, there: int) -> None:
    pile = table.pile
    pile[here, 0], pile[there, 0] = pile[there, 0], pile[here, 0]
    pile[here, 1], pile[there, 1] = pile[there, 1], pile[here, 1]
