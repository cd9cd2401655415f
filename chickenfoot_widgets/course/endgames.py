"""Endings small enough to work out in full, which lessons 7 and 8 ask about."""

from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from ..game import Hand, Move, Round, Rules


class Endgame(NamedTuple):
    """Ada to move on two trains. Ben holds all the hidden tiles but the two in the reserve."""

    ends: tuple[int, int]
    hand: str
    hidden: str

    def positions(self) -> list[Round]:
        """The round with each hand that Ben could hold."""
        hidden, (hers, his) = Hand.parse(self.hidden), (f"9-{end}" for end in self.ends)
        return [
            Round.from_tiles(
                Rules(players=2),
                hands=[f"{hers} {self.hand}", [his, *bens]],
                yard=[tile for tile in hidden if tile not in bens],
                names=["Ada", "Ben"],
                moves=[f"{hers} on 9-9", f"{his} on 9-9"],
            )
            for bens in combinations(hidden, len(hidden) - 2)
        ]

    def scores(self, move: Move | str) -> list[int]:
        """Ada's score against each of those hands. Every later move must be forced."""
        scores = []
        for start in self.positions():
            now = start.apply(move)
            while not now.is_over:
                [forced] = now.legal_moves()
                now = now.apply(forced)
            scores.append(now.scores[0])
        return scores

    def expected(self, move: Move | str) -> Fraction:
        """The mean of those scores."""
        scores = self.scores(move)
        return Fraction(sum(scores), len(scores))

    @property
    def best(self) -> Move:
        """The move with the lowest expected score."""
        return min(self.positions()[0].legal_moves(), key=self.expected)
