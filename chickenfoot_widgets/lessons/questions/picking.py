"""Questions that are answered by pointing at tiles."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...drawing.scene import Scene
from ...game import Hand, Move, Play, Round, Tile
from ...game.referee import objection, spent_yard
from ...game.tiles import TileLike
from ...support.checks import Refusal
from ...support.words import listed
from .basic import RIGHT, Question, Verdict, staged_picture


@dataclass(frozen=True, kw_only=True)
class PickTiles(Question):
    """Pick some of `tiles`. `answer` and each wrong answer are some tiles, and never none."""

    tiles: str | Iterable[TileLike]

    @cached_property
    def offered(self) -> Hand:
        """The tiles to pick from."""
        return Hand.parse(self.tiles)

    def read(self, response: str) -> frozenset[Tile]:
        """The tiles that were picked."""
        picked = frozenset(Hand.parse(response))
        if not picked <= set(self.offered):
            raise Refusal("Pick only from the tiles that are shown.")
        return picked

    def other_mistake(self, given: frozenset[Tile]) -> Verdict:
        """Say whether there are too few or too many, but not which."""
        if given < self.read(self.truth):
            return Verdict("wrong", "Every tile that you picked belongs, but you have missed some.")
        return Verdict("wrong", "At least one tile that you picked does not belong. Check each.")

    def as_response(self, value: Any) -> str:
        """The tiles in a fixed order."""
        return str(Hand.tidy(Hand.parse([value] if isinstance(value, Tile) else value)))

    @property
    def instruction(self) -> str:
        """How to answer."""
        return "Click a tile to pick it, and again to put it back."

    @property
    def still_scenes(self) -> list[Scene]:
        """The picture, then the tiles to pick from."""
        return [*super().still_scenes, staged_picture(self.offered)]


@dataclass(frozen=True, kw_only=True)
class PickMove(Question):
    """Make a move for the player whose turn it is. `answer` is a move, or a list of equal ones."""

    position: Round

    def judge(self, response: str) -> Verdict:
        """Accept any of the best moves, and name the rule that refuses an illegal one."""
        move = self.read(response)
        if any(self._same(move, best) for best in _moves(self.answer)):
            return RIGHT
        if usual := self.usual_mistake(self._same(move, value) for value, _ in self.mistakes):
            return usual
        if not (why := objection(self.position.view(), move)):
            return Verdict("wrong", "That move is allowed, but it is not the one. Look again.")
        return Verdict("wrong", why if isinstance(move, Play) else self._rule_against(move))

    def _rule_against(self, move: Move) -> str:
        """Why not draw or pass. The referee would go on to name the tile that fits."""
        now = self.position
        if now.view().plays:
            return f"You may not {move.kind} when you can play. Check each tile against the board."
        if move.kind == "pass":
            return "You may not pass while you can still draw a tile from the yard."
        if now.has_drawn:
            return "You may draw only one tile in a turn, and it has been drawn."
        return f"The yard is {spent_yard(len(now.yard))}, so nobody may draw."

    def read(self, response: str) -> Move:
        """The move that was made. A tile alone, or a place alone, is half a move."""
        place = response.strip().lower().removeprefix("on")
        half = None
        with suppress(Refusal):
            half = Tile.parse(place.strip())
        if half and place == response.strip().lower():
            raise Refusal(f"You have picked {half}. Now choose where on the board it goes.")
        if half:
            raise Refusal(f"Now pick the tile from the hand that goes on {half}.")
        return Move.parse(response)

    def _same(self, move: Move, written: Move | str) -> bool:
        """Two open ends that show one number are as good as each other."""
        other = Move.parse(written)
        if isinstance(move, Play) and isinstance(other, Play):
            view = self.position.view()
            if not (objection(view, move) or objection(view, other)):
                return (move.tile, move.number) == (other.tile, other.number)
        return move == other

    def as_response(self, value: Any) -> str:
        """The move, or the first of several."""
        return str(_moves(value)[0])

    def spoken(self, value: Any) -> str:
        """The move, or all of several."""
        return listed(_moves(value), "or")

    @property
    def instruction(self) -> str:
        """How to answer."""
        return "Pick a tile from the hand, then the place on the board where it goes."

    @property
    def still_scenes(self) -> list[Scene]:
        """The board with the hand of the player to move."""
        return [*super().still_scenes, staged_picture(self.position.view())]


def _moves(value: Any) -> list[Move]:
    return [Move.parse(move) for move in ([value] if isinstance(value, Move | str) else value)]
