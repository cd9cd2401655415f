"""A tree diagram that grows, one draw at a time."""

from ...drawing.faces import Face
from ...drawing.scene import Scene
from ...drawing.sketch import Sketch
from ...drawing.tree import FULL_GROWN, Tree
from ...game import Hand
from ...support.checks import whole_number
from ...support.words import counted
from .base import Explorable, Setting
from .controls import Button, Control, Slider, Switch

DOUBLES, OTHERS = Hand.parse("1-1 2-2 3-3 4-4"), Hand.parse("2-1 3-1 3-2 4-1")


class TreeDiagram(Explorable):
    """Draw twice from a small bag of doubles and other tiles.

    put_back: the first tile goes back before the second is drawn.
    stage: how far the tree has grown: 1 or 2 draws, or 3 for the chance of each path too.
    """

    question = "Does it matter whether I put the tile back?"
    doubles = Setting[int](2)
    others = Setting[int](3)
    put_back = Setting[bool](False)

    def __init__(
        self, doubles: int = 2, others: int = 3, *, put_back: bool = False, stage: int = 0
    ) -> None:
        self.stage = whole_number("stage", stage, 0, FULL_GROWN)
        super().__init__(doubles=doubles, others=others, put_back=put_back)

    def controls(self) -> list[Control]:
        """Growing, and the bag."""
        return [
            Button("grow", "Grow", main=True, enabled=self.stage < FULL_GROWN),
            Button("reset", "Start again"),
            Switch("put_back", "Put it back"),
            Slider("doubles", "Doubles", 1, len(DOUBLES)),
            Slider("others", "Others", 1, len(OTHERS)),
        ]

    def do_grow(self) -> None:
        """Add the next part of the tree."""
        self.stage = min(FULL_GROWN, self.stage + 1)

    def do_reset(self) -> None:
        """Cut the tree back to its root."""
        self.stage = 0

    @property
    def tree(self) -> Tree:
        """The tree for this bag."""
        return Tree(self.doubles, self.others, self.put_back)

    @property
    def sentence(self) -> str:
        """What the picture shows now."""
        tree, tiles = self.tree, self.doubles + self.others
        if self.stage == 0:
            return f"The bag holds {_bag(*tree.bag(()))}. Press Grow to draw the first tile."
        if self.stage == 1:
            return (
                f"The first tile is a double {counted(self.doubles, 'time')} in {tiles}. "
                "What will be in the bag for the second draw? Decide, then press Grow."
            )
        if self.stage == 2:
            if self.put_back:
                return "The tile went back, so both forks are the same as the first. Press Grow."
            return (
                f"After a double, the bag holds {_bag(*tree.bag((True,)))}. "
                f"After another tile, it holds {_bag(*tree.bag((False,)))}. Press Grow."
            )
        ways = [tree.ways(path) for path in tree.paths]
        added = " + ".join("{}/{}".format(*one) for one in ways)
        verdict = "are" if len(set(ways)) == 1 else "are not"
        return f"The four paths {verdict} equally likely. Together, {added} = 1."

    def scene(self) -> Scene:
        """The bag, and as much of the tree as has grown."""
        sketch = Sketch()
        bag = [*DOUBLES[: self.doubles], *OTHERS[: self.others]]
        top = 190 - 19 * len(bag)
        sketch.felt((14, top - 8, 118, 388 - top))
        sketch.text("Bag", (66, 16), 19, bold=True)
        sketch.tiles([Face(66, top + 19 + 38 * n, 0, *tile) for n, tile in enumerate(bag)], 34)
        told = self.tree.draw(sketch, self.stage)
        return sketch.scene(f"A tree diagram. {told} {self.sentence}")


def _bag(doubles: int, others: int) -> str:
    return f"{counted(doubles, 'double')} and {counted(others, 'other tile')}"
