"""The three things that a player can do: play a tile, draw, or pass."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from ..support.checks import Refusal
from ..support.words import quoted
from .tiles import Tile


class End(NamedTuple):
    """A place to play: the `number` showing at the free end of `tile`."""

    tile: Tile
    number: int


class IllegalMove(Refusal):
    """A move that the rules refuse. The message says which rule."""


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A draw, a pass, or (as a `Play`) laying `tile` against the tile `on`."""

    kind: Literal["play", "draw", "pass"]
    tile: Tile | None = None
    on: Tile | None = None

    @staticmethod
    def parse(written: Move | str) -> Move:
        """Read "9-4 on 9-9", "draw" or "pass"."""
        if isinstance(written, Move):
            return written
        text = written.strip().lower() if isinstance(written, str) else ""
        if text in ("draw", "pass"):
            return DRAW if text == "draw" else PASS
        tiles = re.split(r"\bon\b", text)
        if len(tiles) != 2:
            raise IllegalMove(
                f'{quoted(written)} is not a move. Write one like "9-4 on 9-9", "draw" or "pass".'
            )
        try:
            return play(*map(Tile.parse, tiles))
        except Refusal as problem:
            raise IllegalMove(str(problem)) from None

    def __str__(self) -> str:
        return f"{self.tile} on {self.on}" if self.kind == "play" else self.kind

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


@dataclass(frozen=True, slots=True, repr=False)
class Play(Move):
    """A move that lays a tile."""

    tile: Tile
    on: Tile
    number: int = field(init=False, compare=False)
    """The number that the two tiles share."""
    opens: int = field(init=False, compare=False)
    """The number at the tile's free end."""
    covers: End = field(init=False, compare=False)
    leaves: End = field(init=False, compare=False)

    def __post_init__(self) -> None:
        number, opens = self.tile if self.tile.high in self.on else reversed(self.tile)
        object.__setattr__(self, "number", number)  # A frozen dataclass refuses `self.number =`.
        object.__setattr__(self, "opens", opens)
        object.__setattr__(self, "covers", End(self.on, number))
        object.__setattr__(self, "leaves", End(self.tile, opens))


@cache
def play(tile: Tile, on: Tile) -> Play:
    """The move that lays `tile` against `on`."""
    return Play("play", tile, on)


DRAW = Move("draw")
PASS = Move("pass")


class Turn(NamedTuple):
    """One line of a round's public history. A draw does not say which tile was drawn."""

    seat: int
    move: Move
