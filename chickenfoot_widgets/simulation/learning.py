"""`env`: the way in to the PettingZoo environment, which loads PettingZoo only when asked."""

from typing import TYPE_CHECKING

from ..game import Rules
from ..game.rules import checked_rules

if TYPE_CHECKING:
    from .environment import Environment


def env(rules: Rules | None = None, render_mode: str | None = None) -> "Environment":
    """Make a PettingZoo AEC environment, with an action mask, in which an episode is a round."""
    try:
        from .environment import Environment
    except ModuleNotFoundError as missing:
        if missing.name not in ("gymnasium", "gymnasium.spaces", "pettingzoo"):
            raise
        raise ModuleNotFoundError(
            "cf.env needs PettingZoo, which comes with the kit's `learn` extra. To add it, run "
            "`%pip install pettingzoo` in a notebook, or `python -m pip install pettingzoo`.",
            name=missing.name,
        ) from None
    return Environment(checked_rules(rules), render_mode)
