"""`game.deal` and `game.board` again: dealing, listing the plays, and laying a tile."""

from ..game.rules import TOES
from .chance import DEALER, below
from .compiling import inner, top_bit
from .table import Table


@inner
def points_of(table: Table, one: int, other: int) -> int:
    """What a tile costs."""
    cost: int = table.costs[one, other] + 0
    return cost


@inner
def take(table: Table, seat: int) -> None:
    """Move the top tile of the pile into a hand."""
    high, low = table.pile[table.top, 0] + 0, table.pile[table.top, 1] + 0
    table.top += 1
    table.hands[seat, high] |= 1 << low
    table.hands[seat, low] |= 1 << high
    table.numbers[seat] |= 1 << high | 1 << low
    table.sizes[seat] += 1
    table.points[seat] += points_of(table, high, low)


@inner
def give_up(table: Table, seat: int, one: int, other: int) -> None:
    """Remove a tile from a hand."""
    table.hands[seat, one] &= ~(1 << other)
    table.hands[seat, other] &= ~(1 << one)
    gone = (table.hands[seat, one] == 0) << one | (table.hands[seat, other] == 0) << other
    table.numbers[seat] &= ~gone
    table.sizes[seat] -= 1
    table.points[seat] -= points_of(table, one, other)


@inner
def show(table: Table, one: int, other: int) -> None:
    """Count a tile as being on the table."""
    table.unplayed[one] -= 1
    table.unplayed[other] -= one != other
    table.unplayed_tiles -= 1
    table.unplayed_points -= points_of(table, one, other)


@inner
def deal(table: Table, index: int) -> None:
    """Turn a bare table into round `index`, before its first move, tile for tile as `game` does."""
    number = index % (table.highest + 1)
    center, first = table.highest - number, number % table.players
    table.center, table.waiting, table.owed = center, center, table.trains
    show(table, center, center)
    if not table.held:
        table.bottom -= 1
        through_center = table.bottom - center * (center + 1) // 2 - center
        for place in range(through_center, table.bottom):
            table.pile[place, 0] = table.pile[place + 1, 0]
            table.pile[place, 1] = table.pile[place + 1, 1]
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


@inner
def wanted(table: Table) -> int:
    """The numbers that the next tile may match."""
    return int(1 << table.waiting if table.owed else table.open)


@inner
def list_plays(table: Table, seat: int) -> int:
    """Write a seat's plays into `table.plays`, in the plain engine's order, and count them."""
    count = 0
    if table.owed:
        others = table.hands[seat, table.waiting] + 0
        while others:
            other = top_bit(others)
            others ^= 1 << other
            table.plays[count, 0], table.plays[count, 1] = table.waiting, other
            count += 1
        return count
    highs, numbers = table.numbers[seat], table.open
    while highs:
        high = top_bit(highs)
        highs ^= 1 << high
        high_fits = numbers >> high & 1
        lows = table.hands[seat, high] & (2 << high) - 1 & (numbers | -high_fits)
        while lows:
            low = top_bit(lows)
            lows ^= 1 << low
            # Writing both ways round and counting those that fit is quicker than asking first.
            table.plays[count, 0], table.plays[count, 1] = high, low
            count += high_fits
            table.plays[count, 0], table.plays[count, 1] = low, high
            count += numbers >> low & (low != high)
    return count


@inner
def lay(table: Table, seat: int, number: int, opens: int) -> None:
    """Play the tile that matches `number` and leaves `opens` free."""
    give_up(table, seat, number, opens)
    show(table, number, opens)
    table.tiles_played += 1
    if table.owed:
        table.owed -= 1
    else:
        table.ends[number] -= 1
        table.open &= ~((table.ends[number] == 0) << number)
    if number == opens:
        table.waiting = number
        table.owed = min(TOES, table.unplayed[number]) if table.short_feet else TOES
    else:
        table.ends[opens] += 1
        table.open |= 1 << opens
