"""Scoring an entry by replaying its choices, so that nothing it does can change the rules."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...game import Game, IllegalMove, Round, Strategy, View
from ...simulation import StrategyError
from ...support.words import quoted
from .entries import printable
from .fixtures import RULES, Fixtures
from .watching import Record


@dataclass(frozen=True, eq=False)
class Result:
    """How a strategy did in all its rounds."""

    name: str
    points: float
    """Its own points a round."""
    leads: NDArray[np.int64]
    """For each deal, its lead over each opponent from each seat, all added up."""
    game: Game
    """The first game's deals, from the first seat."""


@dataclass(frozen=True)
class Failure:
    """An entry that did not finish, and the round as it stood then, if one had begun."""

    name: str
    reason: str
    position: Round | None = None


def measure(name: str, strategy: Strategy, fixtures: Fixtures) -> Result:
    """Play every round here, in the league's own process."""
    leads, points, shown = np.zeros(fixtures.deals, np.int64), 0, []
    for deal, seat, played in fixtures.play(name, strategy):
        scores = played.scores
        points += scores[seat]
        leads[deal] += sum(scores) - RULES.players * scores[seat]
        if seat == 0 and deal < RULES.rounds:
            shown.append(played)
    game = Game(tuple(shown), len(shown), fixtures.seed)
    return Result(name, points / fixtures.rounds, leads, game)


def judge(name: str, record: Record, fixtures: Fixtures) -> Result | Failure:
    """Replay an entry's choices. Where they run out is where it failed."""
    if not record.has_loaded:
        return Failure(name, record.fault)
    choices, latest = deque(record.choices), ""

    def recorded(_: View) -> str:
        nonlocal latest
        return (latest := choices.popleft())

    out_of_step = "Its moves do not fit the deals. Does it change the game's own code?"
    try:
        result = measure(name, recorded, fixtures)
    except StrategyError as error:
        reason = record.fault or out_of_step
        if isinstance(error, IllegalMove):
            reason = f"It chose {quoted(latest)}, which is illegal. {_rule(error.position, latest)}"
        return Failure(name, printable(reason), error.position)
    return Failure(name, out_of_step) if choices else result


def _rule(position: Round, move: str) -> str:
    try:
        position.apply(move)
    except IllegalMove as refusal:
        return str(refusal)
    return ""
