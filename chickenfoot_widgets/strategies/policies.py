"""Which strategies the kernel can play."""

from ..game import Strategy
from ..kernel import Policy
from .planning import Planner
from .simple import heaviest, random


def policy_of(strategy: Strategy) -> Policy | None:
    """The kernel's form of a strategy, or None if only the plain engine can play it."""
    if type(strategy) is Planner:  # A subclass may have ideas of its own.
        return Policy(*strategy.thousandths)
    if strategy is heaviest:
        return Policy(points=1)
    return Policy(at_random=1) if strategy is random else None
