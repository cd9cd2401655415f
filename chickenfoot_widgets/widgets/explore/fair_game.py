"""A game for two, whose points can be changed until it is fair."""

from collections.abc import Callable
from itertools import accumulate

from ...drawing.charts import BLUE, INK, RED
from ...drawing.faces import Face
from ...drawing.scene import Scene
from ...drawing.sketch import HEIGHT, QUIET, Plot, Sketch, padded, ticks
from ...game import Chance, Tile, domino_set
from ...support.words import counted
from .base import Experiment, Setting
from .controls import Control, Menu, Slider, Switch, adders
from .margins import checkpoints

RULES: dict[str, Callable[[Tile], bool]] = {
    "an odd total": lambda tile: tile.pips % 2 == 1,
    "a double": lambda tile: tile.is_double,
}
MOST_POINTS = 10
RECENT = 20


class FairGame(Experiment):
    """Draw a tile and put it back. Ada scores if it fits the rule, and Ben if it does not.

    ada, ben: the points that each gets for a win.
    exact: show the points that each can expect, and say whether the game is fair.
    """

    question = "Can you make this game fair?"
    most, trials = 20_000, "draws"
    highest = Setting[int](9)
    rule = Setting[str]("an odd total")
    ada = Setting[int](1)
    ben = Setting[int](1)
    exact = Setting[bool](False)

    def __init__(
        self,
        highest: int = 9,
        rule: str = "an odd total",
        *,
        ada: int = 1,
        ben: int = 1,
        draws: int = 0,
        exact: bool = False,
        seed: int = 1,
    ) -> None:
        self.drawn: list[Tile] = []
        super().__init__(draws, seed, highest=highest, rule=rule, ada=ada, ben=ben, exact=exact)

    def controls(self) -> list[Control]:
        """Drawing, the game, and its points."""
        return [
            *adders("Draw", 1, 100, 1000),
            Menu("highest", "Set", {n: f"double-{n}" for n in (6, 9)}),
            Menu("rule", "Ada wins on", {name: name for name in RULES}),
            Slider("ada", "Ada's points", 1, MOST_POINTS),
            Slider("ben", "Ben's points", 1, MOST_POINTS),
            Switch("exact", "Exact"),
        ]

    def changed(self, name: str) -> None:
        """Draw again from a new set. New points are scored on the same draws."""
        if name in ("", "highest"):
            self._tiles, self.drawn = domino_set(self.highest), []
            self.run()

    def run(self) -> None:
        """Make the draws that are still missing."""
        missing = range(len(self.drawn), self.count)
        self.drawn[self.count :] = [Chance(self.seed, n).choice(self._tiles) for n in missing]

    @property
    def wins(self) -> list[bool]:
        """For each draw, did Ada win it?"""
        return list(map(RULES[self.rule], self.drawn))

    @property
    def expected(self) -> tuple[int, int]:
        """The points that Ada and Ben can expect from as many draws as there are tiles."""
        hers = sum(map(RULES[self.rule], self._tiles))
        return hers * self.ada, (len(self._tiles) - hers) * self.ben

    @property
    def sentence(self) -> str:
        """What the picture shows now."""
        won = sum(self.wins)
        told = (
            f"After {counted(self.count, 'draw')}, Ada has {counted(won * self.ada, 'point')} "
            f"and Ben has {(self.count - won) * self.ben:,}."
        )
        told = told if self.count else "No draws yet."
        if not self.exact:
            return told
        hers, his = self.expected
        verdict = "is fair" if hers == his else f"favors {'Ada' if hers > his else 'Ben'}"
        return (
            f"{told} In {len(self._tiles)} draws, Ada can expect {hers} points and Ben {his}, "
            f"so the game {verdict}."
        )

    def scene(self) -> Scene:
        """Each player's tiles, the latest winners, and Ada's lead."""
        sketch, wins = Sketch(), self.wins
        self._draw_tiles(sketch)
        sketch.text("Latest winners", (640, 14), 17, QUIET)
        for n, won in enumerate(wins[-RECENT:]):
            sketch.dot((386 + 26 * n, 44), BLUE if won else RED, 12.5)
            sketch.text("BA"[won], (386 + 26 * n, 44), 16, "#ffffff", bold=True)
        self._draw_lead(sketch, wins)
        latest = " ".join("BA"[won] for won in wins[-RECENT:]) or "none"
        return sketch.scene(f"A line of Ada's lead. Latest winners: {latest}. {self.sentence}")

    def _draw_tiles(self, sketch: Sketch) -> None:
        sketch.felt((0, 0, 360, HEIGHT))
        top = 26
        for name, points, side in (("Ada", self.ada, True), ("Ben", self.ben, False)):
            tiles = [tile for tile in self._tiles if RULES[self.rule](tile) == side]
            words = f"{name}: {len(tiles)} tiles, {counted(points, 'point')} each"
            sketch.text(words, (14, top), 19, "#ffffff", "left", bold=True)
            faces = [
                Face(36 + 48 * (n % 7), top + 30 + 26 * (n // 7), 0, *tile)
                for n, tile in enumerate(tiles)
            ]
            sketch.tiles(faces, 22)
            top = round(faces[-1].y) + 40

    def _draw_lead(self, sketch: Sketch, wins: list[bool]) -> None:
        leads = [0, *accumulate(self.ada if won else -self.ben for won in wins)]
        (hers, his), draws = self.expected, max(10, self.count)
        drift = (hers - his) / len(self._tiles) * draws
        # The scale grows with the points at stake, so that a fair game looks level.
        reach = max(
            draws * (self.ada + self.ben) / 16, 4, *map(abs, leads), abs(drift) * self.exact
        )
        plot = Plot(sketch, (440, 76, 868, 300), (0, draws), padded([-reach, reach]))
        plot.y_axis(lambda lead: f"{abs(lead):,g}")
        plot.x_axis([mark for mark in ticks(plot.across, 4) if mark % 1 == 0], "draws")
        sketch.line([plot.at(0, 0), plot.at(draws, 0)], QUIET, 1.5)
        sketch.text("Ada is ahead", (448, 88), 18, BLUE, "left", bold=True)
        sketch.text("Ben is ahead", (448, 286), 18, RED, "left", bold=True)
        if self.exact:
            sketch.dashes(plot.at(0, 0), plot.at(draws, drift), RED, 3)
        sketch.line([plot.at(n, leads[n]) for n in [0, *checkpoints(self.count)]], INK, 3)
