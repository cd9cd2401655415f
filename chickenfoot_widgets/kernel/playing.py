"""`game.round` and the simpler strategies again: choosing plays until the round is over."""

from typing import Any

from ..game.rules import TOES
from .chance import below
from .compiling import count_bits, inner
from .rules import lay, list_plays, points_of, take, wanted
from .table import Array, Table


@inner
def play_out(table: Table, policies: Array) -> int:
    """Play to the end. Return the seat that went out, or -1 if the round is blocked."""
    for seat in range(table.players):
        if table.sizes[seat] == 0:
            return seat
    seat = int(table.turn)
    while True:
        seat = next_to_play(table, seat)
        if seat < 0:
            return -1
        choice = _choose(table, seat, policies[seat])
        lay(table, seat, table.plays[choice, 0] + 0, table.plays[choice, 1] + 0)
        if table.sizes[seat] == 0:
            return seat
        seat = seat + 1 if seat + 1 < table.players else 0


@inner
def next_to_play(table: Table, seat: int) -> int:
    """Draw and pass from `seat` on. Return the first seat that can play, or -1 if it is blocked."""
    numbers = wanted(table)
    while not table.numbers[seat] & numbers:
        can_play = False
        if table.bottom - table.top > table.reserve:
            take(table, seat)
            can_play = table.numbers[seat] & numbers != 0
            if table.until and not can_play and table.bottom - table.top > table.reserve:
                continue
        else:
            held = 0
            for anyone in range(table.players):
                held |= table.numbers[anyone]
            # Blocking is tested at the end of a turn, so the very first turn is always taken.
            if not held & numbers and table.tiles_played + table.passes:
                return -1
        if not can_play:
            table.passes += 1
            seat = seat + 1 if seat + 1 < table.players else 0
    return seat


@inner
def has_won(table: Table, seat: int, went_out: int) -> bool:
    """Did a seat go out, or have the lowest score of a blocked round?"""
    if went_out >= 0:
        return seat == went_out
    lowest = True
    for other in range(table.players):
        lowest &= table.points[seat] <= table.points[other]
    return lowest


@inner
def _choose(table: Table, seat: int, policy: Any) -> int:
    count = list_plays(table, seat)
    if count == 1:
        return 0
    if policy.at_random:
        return below(table, seat + 1, count)
    best, most = 0, -(2**62)
    for choice in range(count):
        worth = _worth(table, seat, policy, table.plays[choice, 0] + 0, table.plays[choice, 1] + 0)
        if worth > most:
            best, most = choice, worth
    return best


@inner
def _worth(table: Table, seat: int, policy: Any, number: int, opens: int) -> int:
    """`strategies.planning.Planner.worth` again."""
    points = points_of(table, number, opens)
    matches = count_bits(table.hands[seat, opens]) - 1
    worth: int = policy.points * points
    if number != opens:
        return int(worth + policy.follow_up * matches)
    worth += policy.doubles + policy.toes * min(matches, TOES)
    if table.unplayed[number] - 1 < TOES and not table.short_feet:
        theirs = -table.sizes[seat]
        for anyone in range(table.players):
            theirs += table.sizes[anyone]
        unseen = table.unplayed_tiles - table.sizes[seat]
        unseen_points = table.unplayed_points - table.points[seat]
        mine = table.points[seat] - points
        ahead = mine * unseen * (table.players - 1) < unseen_points * theirs
        worth += policy.stall * ahead
    return int(worth)
