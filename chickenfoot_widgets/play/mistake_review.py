"""After a round: back to each costly decision, for another try before the answer."""

from ..coach import Decision, reason, review
from ..coach.advice import samples_while_waiting
from ..game import Move, Round
from ..support.checks import Refusal


class MistakeReview:
    """One seat's mistakes in a round, the worst first, and how the retry of one is going."""

    def __init__(self, played: Round, seat: int) -> None:
        self.seat = seat
        found = review(played, seat, samples_while_waiting(played.rules))
        self.mistakes, self.verdict = found.mistakes, found.verdict
        self._positions = played.positions()
        self.index = 0
        self._feedback = ""
        self.answer: Move | None = None

    @property
    def decision(self) -> Decision | None:
        """The mistake being looked at, unless there were none."""
        return self.mistakes[self.index] if self.mistakes else None

    @property
    def is_asking(self) -> bool:
        """May the player try a move?"""
        return self.decision is not None and self.answer is None

    @property
    def now(self) -> Round:
        """The position to show: before the mistake, or after the better move once it is known."""
        if self.decision is None:
            return self._positions[-1]
        before = self._positions[self.decision.step]
        return before.apply(self.answer) if self.answer else before

    def play(self, move: Move | str) -> None:
        """Judge another try at the decision. The game itself does not change."""
        if not (self.decision and self.is_asking):
            raise Refusal("There is no move to try here.")
        self.now.apply(move)  # Raises if the rules refuse it.
        advice, move = self.decision.advice, Move.parse(move)
        if advice[move].is_mistake:
            again = ", as you played," * (advice[move] == advice[self.decision.played])
            cost = advice.in_words(advice[move].cost)
            self._feedback = f"{move}{again} gives away about {cost}. Try another."
        else:
            praise = "is as good as any here" if advice[move].cost else "is the best move"
            self._feedback = f"Yes: {move} {praise}. {reason(advice.view, move)}"
            self.answer = move

    def give_up(self) -> None:
        """Show the better move."""
        if self.decision:
            self.answer = best = self.decision.best
            self._feedback = f"{best} was better. {reason(self.decision.advice.view, best)}"

    def go_on(self) -> None:
        """Turn to the next mistake."""
        if self.index + 1 < len(self.mistakes):
            self.index, self._feedback, self.answer = self.index + 1, "", None

    @property
    def sentence(self) -> str:
        """What to tell the player now."""
        if self.decision is None:
            return self.verdict
        cost = self.decision.advice.in_words(self.decision.cost)
        return self._feedback or (
            f"At move {self.decision.step + 1} you played {self.decision.played}, which gives away "
            f"about {cost} on average. Can you find a better move?"
        )
