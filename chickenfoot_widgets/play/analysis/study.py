"""An analysis: a tree for each round of a game, and the place that is being looked at."""

from dataclasses import dataclass, replace
from typing import Self

from ...game import Game, Round, View
from ...game.tiles import HIGHEST
from ...support.checks import Refusal, whole_number
from ...support.words import counted, listed
from .steps import Moment, Step, from_the_start
from .tree import ROOT, Node, Tree

MOST_ROUNDS = HIGHEST + 1
MOST_MOVES = 10_000
MOST_HIDDEN_MOVES = 3000
"""Each move with a hand unknown takes a search for a deal that allows it."""
MOST_NOTES = 100_000
"""Letters, in all the notes together."""


@dataclass(frozen=True)
class Study:
    """`trees[round][key]` is on the board."""

    trees: tuple[Tree, ...]
    round: int = 0
    key: int = ROOT

    @classmethod
    def of(cls, played: Game | Round | View, seat: int | None = None) -> Self:
        """A game from its start, or a round or a view as it stands.

        With `seat`, a round that is still going on holds only what that seat has seen.
        """
        if isinstance(played, View):
            return cls((Tree.start(played),))
        game = Game.of(played)
        if seat is not None:
            seat = whole_number("seat", seat, 0, game.rules.players - 1)
        starts = (from_the_start(now, None if now.is_over else seat) for now in game.rounds)
        study = cls(tuple(Tree.start(*start) for start in starts))
        return study if game.rounds[-1].is_over else study.at(len(game.rounds) - 1, -1)

    @property
    def tree(self) -> Tree:
        """The round that is being looked at."""
        return self.trees[self.round]

    @property
    def node(self) -> Node:
        """The move that is being looked at."""
        return self.tree[self.key]

    @property
    def moment(self) -> Moment:
        """What is on the board."""
        return self.node.moment

    @property
    def effort(self) -> int:
        """How much of it somebody entered: its notes, its side lines and its real tables."""
        nodes = [node for tree in self.trees for node in tree.nodes.values()]
        tables = any(isinstance(node.moment.position, View) for node in nodes)
        return tables + sum(bool(node.note) + len(node.children[1:]) for node in nodes)

    @property
    def label(self) -> str:
        """Tell it from other analyses."""
        view = self.trees[0][ROOT].moment.view
        names = view.names if len(view.names) <= 4 else (*view.names[:3], "others")
        moves = counted(sum(len(tree.nodes) - 1 for tree in self.trees), "move")
        rounds = counted(len(self.trees), "round") if self.trees[1:] else view.board.center_tile
        return f"{listed(names)}: {rounds}, {moves}"

    def at(self, round: int, step: int) -> Self:
        """Looking at a round's main line after `step` moves. -1 is its end."""
        return replace(self, round=round, key=self.trees[round].line()[step])

    def going(self, key: int, round: int | None = None) -> Self:
        """Looking at another move."""
        round = self.round if round is None else round
        round = whole_number("The round", round, 0, len(self.trees) - 1)
        self.trees[round][key]  # It refuses a key that has gone.
        return replace(self, round=round, key=key)

    def walked(self, way: str) -> Self:
        """After "back", "next", "first", "last", "up", "down", "earlier" or "later"."""
        tree, key, is_last = self.tree, self.key, self.round == len(self.trees) - 1
        if way == "back" and key == ROOT and self.round:
            return self.at(self.round - 1, -1)
        if way == "later" or (way == "next" and key == tree.line()[-1]):
            return self if is_last else self.at(self.round + 1, 0)
        if way == "earlier":
            return self.at(max(0, self.round - 1), 0)
        if way in ("up", "down"):
            return self.going(tree.beside(key, 1 if way == "down" else -1))
        onward = (*self.node.children, key)[0]
        ways = {"back": self.node.parent, "next": onward, "first": ROOT, "last": tree.line(key)[-1]}
        return self.going(ways[way])

    def playing(self, *steps: Step) -> Self:
        """After some steps from here, which are kept as a line if they are new."""
        return self.with_tree(*self.tree.with_line(self.key, steps))

    def with_tree(self, tree: Tree, key: int) -> Self:
        """With this round's tree changed."""
        trees = (*self.trees[: self.round], tree, *self.trees[self.round + 1 :])
        return replace(self, trees=trees, key=key).checked()

    def with_round(self, start: View) -> Self:
        """With one more round of a real game, and looking at it."""
        trees = (*self.trees, Tree.start(start))
        return replace(self, trees=trees, round=len(self.trees), key=ROOT).checked()

    def joining(self, later: "Study") -> "Study | None":
        """The same game as it stands later, keeping the lines here. None if it is another game."""
        trees = list(later.trees)
        if len(trees) < len(self.trees):
            return None
        for index, (ours, theirs) in enumerate(zip(self.trees, later.trees, strict=False)):
            if ours[ROOT].moment != theirs[ROOT].moment:
                return None
            tree, end = ours.with_line(ROOT, theirs.steps(theirs.line()))
            trees[index] = tree if tree.is_main(end) else tree.promoted(end)
        return Study(tuple(trees)).at(later.round, len(later.tree.path(later.key))).checked()

    def checked(self) -> Self:
        """Refuse to grow past what a file may hold, so that whatever is saved opens again."""
        hidden = [tree for tree in self.trees if isinstance(tree[ROOT].moment.position, View)]
        moves = (sum(len(tree.nodes) - 1 for tree in trees) for trees in (self.trees, hidden))
        require_room(len(self.trees), *moves)
        if sum(len(n.note) for tree in self.trees for n in tree.nodes.values()) > MOST_NOTES:
            raise Refusal(f"An analysis holds at most {MOST_NOTES:,} letters of notes.")
        return self


def require_room(rounds: int, moves: int, hidden_moves: int) -> None:
    """Refuse more rounds or moves than an analysis may have."""
    for count, most, what in [
        (rounds, MOST_ROUNDS, "rounds"),
        (moves, MOST_MOVES, "moves"),
        (hidden_moves, MOST_HIDDEN_MOVES, "moves with hands unknown"),
    ]:
        if count > most:
            raise Refusal(f"An analysis holds at most {most:,} {what}.")
