"""Tiles, hands and sets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

from ..support.checks import Refusal, whole_number
from ..support.display import Pictured
from ..support.words import NUMBERS, quoted

HIGHEST = 18
"""The highest number in the largest set that is sold."""

_NUMBER_WORDS = {word: number for number, word in enumerate(NUMBERS)} | {"blank": 0}
_NUMBER = r"([0-9]{1,3}|[a-z]+)"
_DASHES = "-\u2010-\u2015\u2212"  # Word processors turn a hyphen into one of its cousins.
_PAIR = re.compile(rf"{_NUMBER}\s*[{_DASHES}|/:,\s]\s*{_NUMBER}")
_DOUBLE = re.compile(rf"double[{_DASHES}\s]*{_NUMBER}")


class _Ends(NamedTuple):
    high: int
    low: int


class Tile(_Ends, Pictured):
    """A domino. `Tile(4, 9)` and `Tile(9, 4)` are the same tile, and `9 in tile` is True."""

    __slots__ = ()

    def __new__(cls, one_end: int, other_end: int) -> Self:
        """Make the tile with these two ends, in either order."""
        ends = [whole_number("A tile's end", end, 0, HIGHEST) for end in (one_end, other_end)]
        return super().__new__(cls, max(ends), min(ends))

    @classmethod
    def parse(cls, written: TileLike) -> Tile:
        """Read a tile written as 6-4, 6|4, [6|4], 6/4, 6:4, (6, 4) or "double six"."""
        if isinstance(written, Tile):
            return written
        if isinstance(written, tuple | list) and len(written) == 2:
            return cls(*written)
        if isinstance(written, str):
            text = " ".join(written.lower().split())
            if text[:1] + text[-1:] in ("[]", "()"):
                text = text[1:-1].strip()
            if match := _DOUBLE.fullmatch(text) or _PAIR.fullmatch(text):
                ends = [int(w) if w.isdigit() else _NUMBER_WORDS.get(w) for w in match.groups()]
                if ends[0] is not None and ends[-1] is not None:
                    return cls(ends[0], ends[-1])
        raise Refusal(f'{quoted(written)} is not a tile. Write one like 6-4 or "double six".')

    @property
    def pips(self) -> int:
        """The number of spots on both ends together."""
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        """Are both ends the same?"""
        return self.high == self.low

    def other_end(self, number: int) -> int:
        """The number left open when this tile is played on `number`."""
        if number not in self:
            raise Refusal(f"{self} has no {number}.")
        return self.high + self.low - number

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"


TileLike = Tile | str | Sequence[int]

_ONE_TILE = re.compile(
    rf"[\[(]\s*[0-9]+\s*[,\s]\s*[0-9]+\s*[\])]|double[{_DASHES}\s]*\w+|[^\s,;]+", re.IGNORECASE
)
_JOINT = re.compile(rf" ?([{_DASHES}|/:]) ?")


def parse_tiles(written: str | Iterable[TileLike]) -> tuple[Tile, ...]:
    """Read several tiles, in order, from a list or from text such as "9-4 3-3, double six"."""
    if isinstance(written, str):
        text = _JOINT.sub(r"\1", " ".join(written.split()))
        written = _ONE_TILE.findall(text.replace("[ ", "[").replace(" ]", "]").replace("][", "] ["))
    if isinstance(written, Tile) or not isinstance(written, Iterable):
        raise Refusal(f'Give tiles as a list, like ["9-4", "3-3"], not {quoted(written)}.')
    return tuple(map(Tile.parse, written))


class Hand(tuple[Tile, ...], Pictured):
    """Some tiles held together."""

    __slots__ = ()

    @classmethod
    def parse(cls, written: str | Iterable[TileLike]) -> Hand:
        """Read a hand such as "9-4 3-3 6-0"."""
        tiles = parse_tiles(written)
        refuse_duplicates(tiles)
        return cls(tiles)

    @classmethod
    def tidy(cls, tiles: Iterable[Tile]) -> Hand:
        """Hold tiles as a player would, with the highest numbers first."""
        return cls(sorted(tiles, reverse=True))

    @property
    def pips(self) -> int:
        """The number of spots on all the tiles."""
        return sum(tile.pips for tile in self)

    def without(self, tile: Tile) -> Hand:
        """The hand after `tile` is played from it."""
        tiles = [*self]
        tiles.remove(tile)
        return Hand(tiles)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"


def refuse_duplicates(tiles: Iterable[Tile]) -> None:
    """Raise ValueError if a tile appears twice."""
    seen = set()
    for tile in tiles:
        if tile in seen:
            raise Refusal(f"{tile} appears twice, but a set has only one of each tile.")
        seen.add(tile)


@cache
def double_of(number: int) -> Tile:
    """The tile with `number` at both ends."""
    return Tile(number, number)


@cache
def domino_set(highest: int = 9) -> Hand:
    """Every tile from the double of `highest` down to 0-0."""
    highest = whole_number("highest", highest, 0, HIGHEST)
    return Hand.tidy(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))
