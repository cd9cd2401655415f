"""The coach: advice on a move, the reason for it, the review of a round, and exact answers."""

from .advice import Advice, Option, advise
from .reasons import reason
from .reviews import Decision, Review, review
from .solver import Ending, OverBudget, Solution, solve

__all__ = [
    "Advice", "Decision", "Ending", "Option", "OverBudget", "Review", "Solution", "advise",
    "reason", "review", "solve",
]  # fmt: skip
