"""After a round: back to each costly decision, for another try before the answer."""

from ...coach import Decision, reason, review
from ...game import Move, Round
from ...support.checks import Refusal
from ..panel import Shown
from .coaching import bars_shown


class Rewind:
    """One seat's mistakes in a round, the worst first, and how the retry of one is going."""

    def __init__(self, played: Round, seat: int) -> None:
        self.seat = seat
        self._review = review(played, seat)
        self._positions = played.positions()
        self._index = 0
        self._feedback = ""
        self._answer: Move | None = None

    @property
    def decision(self) -> Decision | None:
        """The mistake being looked at, unless there were none."""
        mistakes = self._review.mistakes
        return mistakes[self._index] if mistakes else None

    @property
    def is_asking(self) -> bool:
        """May the player try a move?"""
        return self.decision is not None and self._answer is None

    @property
    def now(self) -> Round:
        """The position to show: before the mistake, or after the better move once it is known."""
        if self.decision is None:
            return self._positions[-1]
        before = self._positions[self.decision.step]
        return before.apply(self._answer) if self._answer else before

    def play(self, move: Move | str) -> None:
        """Judge another try at the decision. The game itself does not change."""
        if not (self.decision and self.is_asking):
            raise Refusal("There is no move to try here.")
        self.now.apply(move)  # Raises if the rules refuse it.
        advice, move = self.decision.advice, Move.parse(move)
        if advice[move].is_mistake:
            again = ", as you played," * (advice[move] == advice[self.decision.played])
            cost = advice[move].cost
            self._feedback = f"{move}{again} gives away about {cost:.1f} points. Try another."
        else:
            praise = "is as good as any here" if advice[move].cost else "is the best move"
            self._feedback = f"Yes: {move} {praise}. {reason(advice.view, move)}"
            self._answer = move

    def give_up(self) -> None:
        """Show the better move."""
        if self.decision:
            self._answer = best = self.decision.best
            self._feedback = f"{best} was better. {reason(self.decision.advice.view, best)}"

    def go_on(self) -> None:
        """Turn to the next mistake."""
        if self._index + 1 < len(self._review.mistakes):
            self._index, self._feedback, self._answer = self._index + 1, "", None

    @property
    def sentence(self) -> str:
        """What to tell the player now."""
        if self.decision is None:
            return self._review.verdict
        return self._feedback or (
            f"At move {self.decision.step + 1} you played {self.decision.played}, which gives away "
            f"about {self.decision.cost:.1f} points on average. Can you find a better move?"
        )

    def shown(self) -> Shown:
        """The review's own part of the page. It holds no answer until one is asked for."""
        count = len(self._review.mistakes)
        return {
            "title": f"Costly decision {self._index + 1} of {count}"
            if count
            else "No clear mistakes",
            "verdict": self._review.verdict,
            "asking": self.is_asking,
            "more": self._index + 1 < count,
            "bars": bars_shown(self.decision.advice) if self.decision and self._answer else None,
        }
