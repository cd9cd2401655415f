"""The coach: what each legal move is worth, judged only on what the player can see."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..drawing.plots import interval_bars
from ..game import Chance, IllegalMove, Move, Play, View
from ..game.chance import seed_or_fresh
from ..odds.evidence import checked_view
from ..strategies.trials import Trials, checked_samples, try_moves
from ..support.checks import Refusal
from ..support.intervals import DOUBT, Estimate, Share
from ..support.libraries import Axes, DataFrame, data_frame
from ..support.words import columns, listed

SAMPLES = 2000


@dataclass(frozen=True)
class Option:
    """What to expect of one move.

    Moves are judged by the gap between the player's score and the others' average, because it
    can pay to take ten points if everybody else then takes thirty.
    """

    move: Move
    points: Estimate
    """The player's own score at the end of the round."""
    others: Estimate
    """The average score of the other players."""
    saved: Estimate
    """The points gained on the others, compared with picking a legal move at random."""
    win: Share
    """The chance of winning the round, or sharing the win."""
    cost: float
    """The points lost to the others, compared with the best move."""
    noise: float
    """The cost that the luck of the samples alone might show, even for an equally good move."""

    @property
    def is_mistake(self) -> bool:
        """Is the move worse than the best by more than the noise?"""
        return self.cost > self.noise


@dataclass(frozen=True, repr=False)
class Advice:
    """An `Option` for each legal move, best first. Look one up by its place or by its move."""

    options: tuple[Option, ...]
    samples: int
    view: View = field(compare=False)

    @property
    def best(self) -> Option:
        """The move that did best."""
        return self.options[0]

    def __len__(self) -> int:
        return len(self.options)

    def __iter__(self) -> Iterator[Option]:
        return iter(self.options)

    def __getitem__(self, key: int | Move | str) -> Option:
        if not isinstance(key, Move | str):
            return self.options[key]
        move = as_listed(self.view, key)
        return next(option for option in self.options if option.move == move)

    def to_frame(self) -> DataFrame:
        """A row for each move, with each estimate's margin of error beside it."""
        table: dict[str, list[object]] = {"move": [str(option.move) for option in self]}
        for name in ("saved", "points", "others", "win"):
            table[name] = [getattr(option, name).mean for option in self]
            table[f"{name}_margin"] = [getattr(option, name).margin for option in self]
        for name in ("cost", "noise", "is_mistake"):
            table[name] = [getattr(option, name) for option in self]
        return data_frame(table).set_index("move")

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw the points that each move saves."""
        bars = [(str(option.move), option.saved) for option in self]
        title = f"What each of {self.view.names[self.view.seat]}'s moves is worth"
        return interval_bars(bars, title, "Points saved, compared with a random move", ax)

    def __repr__(self) -> str:
        headings = "move", "points saved", "own score", "others' score", "wins the round"
        rows = [(it.move, it.saved, it.points, it.others, it.win) for it in self]
        close = [option.move for option in self if not option.is_mistake]
        verdict = (
            f"Best: {close[0]}." if len(close) == 1 else f"Too close to call: {listed(close)}."
        )
        name = self.view.names[self.view.seat]
        heading = f"Advice for {name}, from {self.samples:,} guesses at the hidden tiles"
        return f"{heading}\n{columns(headings, rows)}\n{verdict}"


def advise(view: View, samples: int = SAMPLES, seed: int = 0) -> Advice:
    """Weigh each legal move by playing it out on deals that agree with what the player has seen.

    One view and seed always give the same advice.
    """
    _require_turn(view)
    chance = Chance(seed_or_fresh(seed), len(view.history))
    trials = try_moves(view, checked_samples(samples), chance)
    options = [_option(trials, row) for row in range(len(trials.moves))]
    return Advice(tuple(sorted(options, key=lambda it: it.cost)), trials.wins.shape[1], view)


def as_listed(view: View, move: Move | str) -> Move:
    """The legal move that comes to the same as `move`: ends that show one number are alike."""
    _require_turn(view)
    move = Move.parse(move)
    if move in view.legal_moves():
        return move
    for play in view.plays:
        same_tile = isinstance(move, Play) and move.tile == play.tile
        if same_tile and (move.on, play.number) in view.board.open_ends:
            return play
    raise IllegalMove(f"{move} is not legal here. Choose {listed(view.legal_moves(), 'or')}.")


def _require_turn(view: View) -> None:
    if not checked_view(view).legal_moves():
        name = view.names[view.seat]
        raise Refusal(f"{name} has no move: it is somebody else's turn, or the round is over.")


def _option(trials: Trials, row: int) -> Option:
    leads, count, opponents = trials.leads, len(trials.moves), trials.opponents
    # The best of many moves is partly the luckiest, so the doubt is shared out among its rivals.
    cost = Estimate.of(leads[trials.best] - leads[row], opponents, DOUBT / max(1, count - 1))
    return Option(
        trials.moves[row],
        points=Estimate.of(trials.points[row]),
        others=Estimate.of(trials.others[row], opponents),
        saved=Estimate.of(count * leads[row] - leads.sum(axis=0), count * opponents),
        win=Share.of_flags(trials.wins[row]),
        cost=cost.mean,
        noise=cost.margin,
    )
