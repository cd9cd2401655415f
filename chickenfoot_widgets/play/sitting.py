"""A game in progress at one screen: who is a bot, whose hand is uncovered, and undo."""

from collections.abc import Sequence
from dataclasses import replace

from ..game import Chance, Game, IllegalMove, Move, Round, Strategy
from ..simulation.playing import take_turn
from ..strategies import name_of
from ..support.checks import Refusal


class Sitting:
    """A game, with a strategy for each seat that is not a person's."""

    def __init__(self, game: Game, bots: Sequence[Strategy | None]) -> None:
        self.bots = tuple(bots)
        self.game = replace(game, bots=tuple(name_of(bot) if bot else None for bot in bots))
        self.people = tuple(seat for seat, bot in enumerate(bots) if bot is None)
        if not self.people:
            raise Refusal("A table needs at least one person. To watch bots, use Replay.")
        self._uncovered: int | None = None

    @property
    def now(self) -> Round:
        """The round being played."""
        return self.game.rounds[-1]

    @property
    def viewer(self) -> int | None:
        """The seat whose hand may be on the screen."""
        return self.people[0] if len(self.people) == 1 else self._uncovered

    @property
    def phase(self) -> str:
        """Who is awaited: "bot", a person behind the "cover", their "turn"; or it is "over"."""
        if self.now.is_over:
            return "over"
        if self.bots[self.now.turn]:
            return "bot"
        return "turn" if self.viewer == self.now.turn else "cover"

    def uncover(self) -> None:
        """Show the hand of the person whose turn it is."""
        if self.phase == "cover":
            self._uncovered = self.now.turn

    def play(self, move: Move | str) -> None:
        """Make a person's move."""
        if self.phase == "bot":
            raise IllegalMove(f"Wait a moment: it is {self.now.names[self.now.turn]}'s turn.")
        self._go_to(self.now.apply(move))

    def let_bot_move(self) -> None:
        """Make one move for the bot whose turn it is."""
        now = self.now
        if now.is_over or not (bot := self.bots[now.turn]):
            return
        if len(now.legal_moves()) == 1:
            self._go_to(now.apply(now.legal_moves()[0]))
        else:
            # Chance depends on the moment alone, so undo or a reload never changes a bot's mind.
            chance = Chance(self.game.seed or 0, now.center, now.turn, len(now.history))
            self._go_to(take_turn(now, bot, chance))

    def last_own_step(self) -> int | None:
        """How many moves came before a person last moved in this round."""
        steps = [step for step, turn in enumerate(self.now.history) if turn.seat in self.people]
        return steps[-1] if steps else None

    def rewind(self, step: int) -> None:
        """Take back every move of this round after the first `step`."""
        self._go_to(self.now.positions()[step])

    def next_round(self) -> None:
        """Deal the next round."""
        self.game = self.game.with_next_round()

    def _go_to(self, now: Round) -> None:
        self.game = self.game.with_round(now)
        if now.is_over or now.turn != self._uncovered:
            self._uncovered = None
