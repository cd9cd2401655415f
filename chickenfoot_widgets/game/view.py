"""What one player is allowed to know."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..support.display import Pictured
from .board import Board
from .chance import Chance
from .moves import DRAW, Move, Play, Turn
from .rules import Rules
from .standing import Standing
from .tiles import Hand


@dataclass(frozen=True, init=False, repr=False)
class View(Pictured):
    """A round as seen from one seat. It holds no path to the other hands or to the yard."""

    rules: Rules
    names: tuple[str, ...]
    seat: int
    turn: int
    hand: Hand
    board: Board
    hand_sizes: tuple[int, ...]
    yard_size: int
    history: tuple[Turn, ...]
    _moves: tuple[Move, ...]
    rng: Chance = field(compare=False)
    """A `random.Random` for strategies that use chance, so that a seed repeats their choices."""
    standing: Standing | None
    """None in a lone round, which is part of no game."""

    def __init__(
        self, rules: Rules, names: tuple[str, ...], seat: int, turn: int, hand: Hand, board: Board,
        hand_sizes: tuple[int, ...], yard_size: int, history: tuple[Turn, ...],
        _moves: tuple[Move, ...], rng: Chance, standing: Standing | None = None,
    ) -> None:  # fmt: skip
        me = self.__dict__  # Quicker than a frozen dataclass's own way of setting its fields.
        me["rules"], me["names"], me["seat"] = rules, names, seat
        me["turn"], me["hand"], me["board"] = turn, hand, board
        me["hand_sizes"], me["yard_size"], me["history"] = hand_sizes, yard_size, history
        me["_moves"], me["rng"], me["standing"] = _moves, rng, standing

    def legal_moves(self) -> tuple[Move, ...]:
        """What this seat may do now: nothing, unless it is this seat's turn."""
        return self._moves

    @property
    def plays(self) -> tuple[Play, ...]:
        """The legal moves that lay a tile."""
        return tuple([move for move in self._moves if isinstance(move, Play)])

    @property
    def has_drawn(self) -> bool:
        """Has the player whose turn it is already drawn?"""
        return bool(self.history) and self.history[-1].move == DRAW

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points from the game's earlier rounds; zeros in a lone round."""
        return self.standing.totals if self.standing else (0,) * len(self.names)

    @property
    def rounds_left(self) -> int:
        """How many rounds follow this one, at most: 0 in a game's last, and in a lone round."""
        return self.standing.rounds_left if self.standing else 0

    @property
    def is_last_round(self) -> bool:
        """Is this the last round of a game, and not a lone round? A `target` may end it sooner."""
        return self.standing is not None and self.standing.rounds_left == 0

    @property
    def unseen(self) -> Hand:
        """The tiles of the set that are neither on the table nor in this hand."""
        seen = {*self.board.tiles, *self.hand}
        return Hand(tile for tile in self.rules.tiles if tile not in seen)

    def past(self) -> Iterator[tuple[Board, Turn]]:
        """Each move so far, with the table as it stood when the move was made."""
        board = Board.start(self.rules, self.board.center_tile.high)
        for turn in self.history:
            yield board, turn
            if isinstance(turn.move, Play):
                board = board.after(turn.move, self.rules)

    def __repr__(self) -> str:
        return f"<View of {self.names[self.seat]}, holding {self.hand or 'nothing'}: {self.board}>"


Strategy = Callable[[View], Move | str]
"""A plain function that picks one of `view.legal_moves()`. It is asked only given a choice."""
