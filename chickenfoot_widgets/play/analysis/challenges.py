"""Find the best move, seeing only what the player could: in a puzzle, or at a mistake."""

from dataclasses import dataclass

from ...coach import Advice, Puzzle, reason
from ...game import Move, View
from ...odds import view_after
from ...support.checks import Refusal


@dataclass
class Challenge:
    """A choice, and how the tries at it are going.

    played: the move that was made in the game, if this is another try at a mistake.
    """

    advice: Advice
    question: str
    puzzle: Puzzle | None = None
    played: Move | None = None
    tried: Move | None = None
    """The last wrong try."""
    answer: Move | None = None
    feedback: str = ""

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle) -> "Challenge":
        """A puzzle, not yet tried."""
        return cls(puzzle.advice, puzzle.question, puzzle)

    @classmethod
    def of_mistake(cls, advice: Advice, played: Move) -> "Challenge":
        """Another try at a move that was a mistake."""
        name, cost = advice.view.names[advice.view.seat], advice.in_words(advice[played].cost)
        question = f"{name} played {played}, which gives away about {cost}. Find a better move."
        return cls(advice, question, played=played)

    @property
    def view(self) -> View:
        """What to show: the choice, and then the answer made."""
        return view_after(self.advice.view, self.answer) if self.answer else self.advice.view

    @property
    def explanation(self) -> str:
        """Why the answer is right. It is empty until the answer is known."""
        if not self.answer:
            return ""
        if self.puzzle:
            return self.puzzle.explain(self.tried)
        return reason(self.advice.view, self.answer)

    def play(self, move: Move) -> None:
        """Judge a try."""
        if self.answer:
            raise Refusal("This one has been answered.")
        view_after(self.advice.view, move)  # It names the rule that refuses a move.
        option = self.advice[move]
        if self.puzzle.is_right(move) if self.puzzle else not option.is_mistake:
            praise = "is as good as any here" if option.cost else "is the best move"
            self.answer, self.feedback = move, f"Yes: {move} {praise}."
        else:
            cost = self.advice.in_words(option.cost)
            self.tried, self.feedback = move, f"{move} gives away about {cost}. Try another."

    def give_up(self) -> None:
        """Show the answer."""
        if not self.answer:
            self.answer = self.advice.best.move
            self.feedback = f"The best move is {self.answer}."
