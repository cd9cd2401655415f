"""One comparison repeated many times, with and without paired deals."""

from ...drawing.board import shortened
from ...drawing.charts import INK
from ...drawing.scene import Scene
from ...drawing.sketch import QUIET, Plot, Sketch, padded
from ...game import Strategy
from ...game.checks import whole_number
from ...simulation import compare, simulate
from ...strategies import Estimate, name_of
from .base import Explorable, Setting
from .controls import Button, Control, Menu
from .margins import verdict_color

REPEATS = 20
SIZES = (25, 100, 400, 1600, 6400)


class HowManyRounds(Explorable):
    """Twenty experiments of `rounds` rounds, each with one `mine` at a table of `other`.

    In `unpaired`, the two strategies are scored on different deals. In `paired`, both are scored
    on the same deals, with `mine` taking each seat in turn, as `compare` does it.
    """

    question = "How many rounds prove it?"
    rounds = Setting[int](SIZES[0])

    def __init__(
        self,
        mine: Strategy | str = "planner",
        other: Strategy | str = "heaviest",
        *,
        players: int = 4,
        rounds: int = SIZES[0],
        seed: int = 1,
    ) -> None:
        self.mine, self.other = mine, other
        self.players = whole_number("players", players, 2, 8)
        self.seed = whole_number("The seed", seed, 0, 2**61)
        super().__init__(rounds=rounds)

    def controls(self) -> list[Control]:
        """The size of an experiment."""
        sizes = Menu("rounds", "Rounds", {size: f"{size:,}" for size in SIZES})
        return [sizes, Button("repeat", "Repeat", main=True)]

    def changed(self, name: str) -> None:
        """Run all the experiments."""
        players, rivals = self.players, self.players - 1
        table = [self.mine, *[self.other] * rivals]
        scores = simulate(table, 2 * REPEATS * self.rounds, seed=2 * self.seed).scores
        mine, theirs = scores.reshape(2, -1, players)
        leads = theirs[:, 1:].sum(axis=1) - rivals * mine[:, 0]
        self.unpaired = [Estimate.of(row, rivals) for row in leads.reshape(REPEATS, -1)]

        # Rounding down to whole deals keeps pairing from winning by having more rounds.
        rounds = self.rounds // players * players
        match = compare(self.mine, self.other, players, REPEATS * rounds, 2 * self.seed + 1)
        leads = (match.others - rivals * match.scores).sum(axis=1)
        self.paired = [Estimate.of(row, players * rivals) for row in leads.reshape(REPEATS, -1)]

    def do_repeat(self) -> None:
        """Run them again on new deals."""
        self.seed += 1
        self.changed("")

    @property
    def _names(self) -> tuple[str, str]:
        return shortened(name_of(self.mine), 18), shortened(name_of(self.other), 18)

    @property
    def sentence(self) -> str:
        """What the picture shows now."""
        unpaired, paired = (
            sum(edge.low > 0 for edge in edges) for edges in (self.unpaired, self.paired)
        )
        return (
            f"With {self.rounds:,} rounds each, {unpaired} of {REPEATS} experiments on different "
            f"deals show that {' beats '.join(self._names)}. "
            f"On the same deals it is {paired} of {REPEATS}."
        )

    def scene(self) -> Scene:
        """Every experiment's interval, on one scale."""
        sketch = Sketch()
        up = padded([0, *(end for it in self.unpaired + self.paired for end in it.interval)], 8)
        sketch.text("Points a round that {} saves over {}".format(*self._names), (450, 14), 18)
        panels = [("Different deals", self.unpaired, 48), ("The same deals", self.paired, 502)]
        margins = []
        for title, edges, left in panels:
            plot = Plot(sketch, (left, 70, left + 392, 290), (-0.7, REPEATS - 0.3), up)
            margins.append(f"± {sum(edge.margin for edge in edges) / REPEATS:.1f}")
            plot.title(f"{title}: margin {margins[-1]}")
            plot.y_axis()
            plot.level(0, INK)
            for place, edge in enumerate(edges):
                plot.interval(place, edge.mean, edge.interval, verdict_color(edge), 6)
            above, below = sum(it.low > 0 for it in edges), sum(it.high < 0 for it in edges)
            sketch.text(f"Say better: {above} of {REPEATS}", (left + 196, 310), 24, bold=True)
            rest = f"cannot tell: {REPEATS - above - below}, say worse: {below}"
            sketch.text(rest, (left + 196, 337), color=QUIET)
        return sketch.scene(
            f"95% intervals, with margins of about {margins[0]} on different deals and "
            f"{margins[1]} on the same deals. {self.sentence}"
        )
