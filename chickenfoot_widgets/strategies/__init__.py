"""The bots, the coach, and the review of a round."""

from .advice import Advice, Option, advise
from .estimates import Estimate, Share
from .ladder import LADDER, name_of, strategy_for
from .planning import Features, Planner, features, planner
from .reasons import reason
from .reviews import Decision, Review, review
from .sampler import Expert, expert
from .simple import heaviest, random

__all__ = [
    "LADDER",
    "Advice",
    "Decision",
    "Estimate",
    "Expert",
    "Features",
    "Option",
    "Planner",
    "Review",
    "Share",
    "advise",
    "expert",
    "features",
    "heaviest",
    "name_of",
    "planner",
    "random",
    "reason",
    "review",
    "strategy_for",
]
