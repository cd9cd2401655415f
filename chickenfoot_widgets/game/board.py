"""The tiles on the table, and where the next one may go."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .frozen import quick_maker
from .moves import Play, play
from .rules import TOES, Rules
from .tiles import HIGHEST, Tile, domino_set, double_of


class End(NamedTuple):
    """A place to play: the `number` showing at the free end of `tile`."""

    tile: Tile
    number: int


_end = cache(End)  # Finding an end that was made before is quicker than making it again.


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """The tiles on the table.

    The center and a chicken foot work alike: each is a double that is `owed` some tiles, and
    nothing may be played elsewhere until it has them. That double is `waiting`.
    """

    center_tile: Tile
    plays: tuple[Play, ...]
    ends: tuple[End, ...]
    """Every free end, oldest first, whether or not a waiting double shuts it for now."""
    waiting: Tile | None
    owed: int

    @classmethod
    def start(cls, rules: Rules, center: int) -> Board:
        """A table with only the center double on it."""
        double = double_of(center)
        return cls(double, (), (), waiting=double, owed=rules.trains)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile on the table, in the order laid."""
        return (self.center_tile, *(laid.tile for laid in self.plays))

    @property
    def is_opening(self) -> bool:
        """Are there still trains to start?"""
        return self.waiting == self.center_tile

    @property
    def foot(self) -> Tile | None:
        """The double that still needs toes, if there is one."""
        return None if self.is_opening else self.waiting

    @property
    def open_ends(self) -> tuple[End, ...]:
        """Where the next tile may go."""
        return (End(self.waiting, self.waiting.high),) if self.waiting else self.ends

    @property
    def open_numbers(self) -> tuple[int, ...]:
        """The numbers that the next tile may match, lowest first."""
        return tuple(sorted({end.number for end in self.open_ends}))

    def shown(self, number: int) -> int:
        """How many tiles on the table carry `number`."""
        return (number in self.center_tile) + sum([number in laid.tile for laid in self.plays])

    def plays_for(self, hand: Iterable[Tile]) -> tuple[Play, ...]:
        """One play for each tile and number that it matches, on the oldest such end."""
        if waiting := self.waiting:
            fitting = map(_plays_on(waiting).get, hand)  # None for each tile that does not fit.
            return tuple(filter(None, fitting))
        plays = []
        oldest: list[Tile | None] = [None] * (HIGHEST + 1)
        for end in self.ends[::-1]:
            oldest[end.number] = end.tile
        for tile in hand:
            high, low = tile.high, tile.low
            if on := oldest[high]:
                plays.append(play(tile, on))
            if (on := oldest[low]) and low != high:
                plays.append(play(tile, on))
        return tuple(plays)

    def after(self, laid: Play, rules: Rules) -> Board:
        """The table once a legal play is made."""
        tile, plays, ends, waiting, owed = laid.tile, self.plays, self.ends, self.waiting, self.owed
        plays += (laid,)
        if waiting:
            owed -= 1
        else:
            rest = [*ends]
            rest.remove(_end(laid.on, laid.number))
            ends = tuple(rest)
        if laid.number == laid.opens:
            waiting, owed = tile, self._toes_for(tile, rules)
        else:
            ends += (_end(tile, laid.opens),)
        return _board(self.center_tile, plays, ends, waiting if owed else None, owed)

    def _toes_for(self, double: Tile, rules: Rules) -> int:
        if rules.short_feet:
            # Besides the double itself, `highest` tiles carry its number.
            return min(TOES, rules.highest - self.shown(double.high))
        return TOES

    def __repr__(self) -> str:
        ends = ", ".join(map(str, self.open_numbers)) or "none"
        return f"<Board on {self.center_tile}: {len(self.plays)} played, open numbers {ends}>"


_board = quick_maker(Board)


@cache
def _plays_on(double: Tile) -> dict[Tile, Play]:
    """Each tile that fits a double, and the play that lays it there."""
    return {tile: play(tile, double) for tile in domino_set(HIGHEST) if double.high in tile}
