"""The coach: advice on a move, the reason for it, and the review of a round."""

from .advice import Advice, Option, advise
from .reasons import reason
from .reviews import Decision, Review, review

__all__ = ["Advice", "Decision", "Option", "Review", "advise", "reason", "review"]
