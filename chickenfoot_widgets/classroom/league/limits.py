"""How much time and memory an entry may use.

Time is processor time, which a busy computer does not use up, and a slow computer is given more.
"""

from dataclasses import dataclass, replace
from time import thread_time

from .fixtures import OPPONENT, Fixtures

USUAL_ROUND_SECONDS = 0.0008
"""What a round between simple bots takes on the kind of computer that the limits were set for."""


@dataclass(frozen=True)
class Limits:
    """The limits for one entry, together with any processes that it starts."""

    step: float = 5
    """Seconds for loading the file, or for any one move."""
    per_round: float = 0.01
    """Seconds for the average round, after a head start of two steps."""
    idle: float = 15
    """Seconds by the clock, in all, spent asleep or waiting."""
    megabytes: int = 500

    def times(self, factor: float) -> "Limits":
        """These limits with `factor` times the time."""
        step, per_round, idle = (factor * it for it in (self.step, self.per_round, self.idle))
        return replace(self, step=step, per_round=per_round, idle=idle)

    def allowance(self, rounds: int) -> float:
        """The seconds that an entry may have used when it has finished so many rounds."""
        return 2 * self.step + rounds * self.per_round


def slowness() -> float:
    """How many times slower than usual this computer is, and 1 if it is no slower."""
    trial, start = Fixtures(seed=0, deals=50), thread_time()
    for _ in trial.play(*OPPONENT):
        pass
    return max(1, (thread_time() - start) / (trial.rounds * USUAL_ROUND_SECONDS))
