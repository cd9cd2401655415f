"""Searching every line of a round whose tiles are all face up.

`tables[depth]` is a position at which somebody has a choice, and `frames[depth]` is how far its
search has got. Such a position is a node. What is learned of one is kept in `known`, in the row
where `keys` has its key, and is never dropped, so the nodes are counted alike on every machine.
`frames[0].allowance` is how many more may be opened; below 0, every answer is meaningless.
"""

from typing import Any

import numpy as np

from .compiling import inner
from .memo import DOUBLE_FIRST, FAR, HINT, LEAST, MOST
from .rules import lay, list_plays, points_of
from .table import Array, Table
from .turns import next_to_play

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_1, _32 = np.uint64(1), np.uint64(32)


@inner
def play_to_choice(table: Table, play: int) -> int:
    """Make one of the listed plays, and every forced move after it.

    Return how many plays there are then to choose from, or 0 if the round is over.
    """
    seat = int(table.turn)
    while True:
        lay(table, seat, table.plays[play, 0] + 0, table.plays[play, 1] + 0)
        if table.sizes[seat] == 0:
            return 0
        seat = next_to_play(table, seat + 1 if seat + 1 < table.players else 0)
        if seat < 0:
            return 0
        table.turn, play, count = seat, 0, list_plays(table, seat)
        if count > 1:
            return count


@inner
def _row_of(table: Table, keys: Array, known: Array) -> int:
    """Find a position's row, or give it a blank one."""
    waiting = table.waiting if table.owed else 0
    key = np.uint64(table.top << 15 | table.turn << 10 | table.owed << 5 | waiting) * _MIXER
    for number in range(table.highest + 1):
        # Ends beyond those that the remaining tiles could cover make no difference.
        word = np.uint64(min(table.ends[number], table.unplayed[number]))
        for seat in range(table.players):
            word = word * _MIXER + np.uint64(table.hands[seat, number])
        key = (key ^ key >> _32) * _MIXER + word
    key = (key ^ key >> _32) * _MIXER | _1
    row = int(np.int64(key >> _32) * len(keys) >> 32)
    while keys[row] != key:
        if not keys[row]:
            keys[row] = key
            known[row, LEAST], known[row, MOST], known[row, HINT] = -FAR, FAR, 0
            break
        row = row + 1 if row + 1 < len(keys) else 0
    return row


@inner
def _sort_plays(table: Table, count: int) -> None:
    """Put first the plays that are most often best: doubles, and then heavy tiles."""
    plays = table.plays
    for last in range(1, count):
        number, opens, place = plays[last, 0] + 0, plays[last, 1] + 0, last
        promise = _promise(table, number, opens)
        while place and _promise(table, plays[place - 1, 0] + 0, plays[place - 1, 1] + 0) < promise:
            plays[place, 0], plays[place, 1] = plays[place - 1, 0], plays[place - 1, 1]
            place -= 1
        plays[place, 0], plays[place, 1] = number, opens


@inner
def _promise(table: Table, number: int, opens: int) -> int:
    return points_of(table, number, opens) + DOUBLE_FIRST * (number == opens)


@inner
def _probe(tables: Array, frames: Array, keys: Array, known: Array, count: int, goal: int) -> int:
    """With two players, can seat 1 make seat 0 score at least `goal` more than itself?

    If so, return a gap that it can reach. If not, return one that it cannot pass.
    """
    depth, gap = 2, 0
    while True:
        table, frame = tables[depth], frames[depth]
        is_open = False
        if not count:
            gap = table.points[0] - table.points[1]
        else:
            row = _row_of(table, keys, known)
            if known[row, LEAST] >= goal:
                gap = known[row, LEAST]
            elif known[row, MOST] < goal:
                gap = known[row, MOST]
            else:
                frames[0].allowance -= 1
                if frames[0].allowance < 0:
                    return goal
                _sort_plays(table, count)
                frame.row, frame.count, frame.tried, is_open = row, count, 0, True
                frame.play, frame.best = known[row, HINT], -FAR if table.turn else FAR
        while not is_open:
            depth -= 1
            if depth < 2:
                return gap
            table, frame = tables[depth], frames[depth]
            frame.best = max(frame.best, gap) if table.turn else min(frame.best, gap)
            frame.tried += 1
            is_enough = (gap >= goal) == (table.turn == 1)
            if is_enough or frame.tried == frame.count:
                gap = frame.best
                known[frame.row, LEAST if gap >= goal else MOST] = gap
                if is_enough:
                    known[frame.row, HINT] = frame.play
            else:
                # The play that did last time went first. The others follow in their order.
                frame.play = frame.tried - (frame.tried <= known[frame.row, HINT])
                is_open = True
        tables[depth + 1] = tables[depth]
        depth += 1
        count = play_to_choice(tables[depth], frame.play)


@inner
def _margin(scores: Any, players: int, seat: int) -> int:
    margin = players * scores[seat]
    for anyone in range(players):
        margin -= scores[anyone]
    return int(margin)


@inner
def _settle(tables: Array, frames: Array, keys: Array, known: Array, count: int) -> None:
    """With three or more, try every play, and leave the scores of best play in `frames[2]`."""
    depth, players = 2, tables[2].players
    while True:
        table, frame = tables[depth], frames[depth]
        is_open = False
        if not count:
            for seat in range(players):
                frame.scores[seat] = table.points[seat]
        else:
            row = _row_of(table, keys, known)
            if known[row, LEAST] != -FAR:
                for seat in range(players):
                    frame.scores[seat] = known[row, seat]
            else:
                frames[0].allowance -= 1
                if frames[0].allowance < 0:
                    return
                frame.row, frame.count, frame.play, is_open = row, count, 0, True
        while not is_open:
            depth -= 1
            if depth < 2:
                return
            frame, scores = frames[depth], frames[depth + 1].scores
            margin = _margin(scores, players, tables[depth].turn)
            if frame.play == 0 or margin < frame.best:
                frame.best = margin
                for seat in range(players):
                    frame.scores[seat] = scores[seat]
            frame.play += 1
            is_open = frame.play < frame.count
            if not is_open:
                for seat in range(players):
                    known[frame.row, seat] = frame.scores[seat]
        tables[depth + 1] = tables[depth]
        depth += 1
        count = play_to_choice(tables[depth], frame.play)


@inner
def margin_after(
    tables: Array, frames: Array, keys: Array, known: Array, play: int, least: int, most: int
) -> int:
    """The mover's margin after a listed play at `tables[1]`, and best play from then on.

    A margin is the player's score less each other score, added up. With two players, one outside
    `least` to `most` is not pinned down: any number as far out may be given.
    """
    tables[2] = tables[1]
    seat, count = tables[1].turn, play_to_choice(tables[2], play)
    if tables[1].players > 2:
        _settle(tables, frames, keys, known, count)
        return _margin(frames[2].scores, tables[1].players, seat)
    if seat:
        least, most = -most, -least
    gap = tables[2].points[0] - tables[2].points[1]
    while least < most and frames[0].allowance >= 0:
        goal = min(max(gap, least + 1), most)
        if least > -FAR and most < FAR:
            goal = (least + most + 1) >> 1
        gap = _probe(tables, frames, keys, known, count, goal)
        if gap >= goal:
            least = gap
        else:
            most = gap
    return int(-gap if seat else gap)
