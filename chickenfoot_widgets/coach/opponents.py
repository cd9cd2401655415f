"""Who the coach imagines in each seat."""

from collections.abc import Iterable

from ..game import Strategy, View
from ..strategies import Expert, Master, learner, name_of, strategy_for
from ..support.checks import Refusal
from ..support.words import counted

Opponents = Strategy | str | Iterable[Strategy | str]
"""One strategy for all the other players, or one for each of them, in the order of their seats."""


def seated(view: View, opponents: Opponents) -> tuple[Strategy, ...]:
    """A strategy for each seat, with the learner in the viewer's."""
    count = view.rules.players - 1
    is_list = isinstance(opponents, Iterable) and not isinstance(opponents, str)
    others = list(map(strategy_for, opponents if is_list else [opponents] * count))  # type: ignore[arg-type]
    if len(others) != count:
        raise Refusal(
            f"{view.names[view.seat]} has {counted(count, 'opponent')}, not {len(others)}. "
            "Give one strategy for them all, or a list with one for each."
        )
    for other in others:
        if isinstance(other, Expert | Master):
            raise Refusal(
                f"The coach cannot imagine {name_of(other)} as an opponent: a search at every move "
                'of every guess would take hours. The nearest is "learner".'
            )
    return (*others[: view.seat], learner, *others[view.seat :])
