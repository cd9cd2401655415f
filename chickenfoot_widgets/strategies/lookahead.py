"""The expert: imagine many deals that agree with the play so far, and see which move does best."""

from dataclasses import dataclass

from ..game import Move, View
from .trials import checked_samples, try_moves


@dataclass(frozen=True)
class Expert:
    """A strategy that tries each move on `samples` guessed deals. It sees only its view."""

    samples: int = 1000

    def __post_init__(self) -> None:
        checked_samples(self.samples)

    def __call__(self, view: View) -> Move:
        """Make the move that ends the round furthest ahead of the others, on average."""
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        return moves[try_moves(view, self.samples, view.rng, hunch=True).best]

    @property
    def __name__(self) -> str:
        return "expert" if self == Expert() else f"expert ({self.samples})"


expert = Expert()
