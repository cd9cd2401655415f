"""Lesson 2: why 55 tiles and not 100?"""

from collections.abc import Callable
from fractions import Fraction

from chickenfoot_widgets.game import Hand, Tile, domino_set
from chickenfoot_widgets.lessons.plans import Plan, Tally
from chickenfoot_widgets.lessons.questions import (
    Choice,
    Code,
    Count,
    PickTiles,
    Probability,
    Writing,
)


def _count(event: Callable[[Tile], bool]) -> int:
    return sum(map(event, domino_set()))


def tiles_with_total(highest: int, total: int) -> int:
    """List each tile once, high end first, and count those with this total."""
    count = 0
    for high in range(highest + 1):
        for low in range(high + 1):
            if high + low == total:
                count += 1
    return count


def _ordered_pairs(highest: int, total: int) -> int:
    """Counts 6-4 and 4-6 as two tiles."""
    return sum(0 <= total - end <= highest for end in range(highest + 1))


def _without_doubles(highest: int, total: int) -> int:
    """Leaves out the doubles."""
    return sum(tile.pips == total and not tile.is_double for tile in domino_set(highest))


def _stopping_short(highest: int, total: int) -> int:
    """Stops one short of the highest number."""
    return tiles_with_total(highest - 1, total)


TILES = len(domino_set())
TOTALS, MIDDLE = {tile.pips for tile in domino_set()}, range(6, 13)
MIDDLE_TILES = _count(lambda tile: tile.pips in MIDDLE)

SMALL, FIFTEEN, TWELVE = domino_set(4), domino_set(15), domino_set(12)
TWO_APART = [tile for tile in SMALL if tile.high - tile.low == 2]
HEAVY = Hand(tile for tile in domino_set() if tile.low >= 7)
SIXES, SIX_OR_FIVE = _count(lambda tile: 6 in tile), _count(lambda tile: 6 in tile or 5 in tile)
NEIGHBORS, DRAWS = _count(lambda tile: tile.high - tile.low == 1), 330

EVENTS: dict[str, Callable[[Tile], bool]] = {
    "It has at least one pip": lambda tile: tile.pips >= 1,
    "Its two ends are different": lambda tile: not tile.is_double,
    "Its total is less than 19": lambda tile: tile.pips < 19,
    "Its total is more than 18": lambda tile: tile.pips > 18,
}
SOME_PIPS, NO_DOUBLE, _, TOO_HEAVY = EVENTS

PLAN = Plan(
    name="02-counting",
    title="Why 55 tiles and not 100?",
    predictions=[
        Probability(
            "middle",
            f"""Draw one tile from a double-nine set, and add its two ends. **Middle** wins if the
            total is from {MIDDLE[0]} to {MIDDLE[-1]}. **Edges** wins on every other total from
            {min(TOTALS)} to {max(TOTALS)}. What is the chance that Middle wins?""",
            answer=Fraction(MIDDLE_TILES, TILES),
            wrong=[
                (
                    Fraction(len(MIDDLE), len(TOTALS)),
                    "You counted totals, as if each were as likely as the next. Count tiles.",
                ),
                (Fraction(1, 2), "There are two players, but that does not make a game fair."),
            ],
            solution=f"""Middle has only {len(MIDDLE)} of the {len(TOTALS)} totals, but they are
            the common ones. Together they take {MIDDLE_TILES} of the {TILES} tiles.""",
        ),
    ],
    tally=Tally("went to Middle", Fraction(MIDDLE_TILES, TILES), tries=15),
    exercises=[
        PickTiles(
            "two-apart",
            "This is a double-four set. Pick every tile whose two ends **differ by exactly 2**.",
            tiles=SMALL,
            answer=TWO_APART,
            wrong=[
                (
                    [tile for tile in TWO_APART if 0 not in tile],
                    "Those belong. Remember that a blank is the number 0.",
                ),
                (
                    [tile for tile in SMALL if tile.pips == 2],
                    "Those ends add up to 2. Subtract the smaller end from the larger instead.",
                ),
                (
                    [tile for tile in SMALL if 2 in tile],
                    "Those tiles have a two. Look for a gap of two between the ends.",
                ),
            ],
            hints=[
                "5-3 would count, because 5 − 3 = 2.",
                "Start with a blank, then a one, and go up.",
            ],
            solution="Take each low end in turn, and add 2 to find the high end. Stop at four.",
        ),
        Choice(
            "certain",
            "You draw one tile from a double-nine set. Which event has a chance of **exactly 1**?",
            options=list(EVENTS),
            answer=next(name for name, event in EVENTS.items() if _count(event) == TILES),
            wrong=[
                (SOME_PIPS, "That is very likely, but one tile spoils it. Which is the lightest?"),
                (NO_DOUBLE, "That is likely, but not certain. Think of the doubles."),
                (TOO_HEAVY, "No tile does that. An impossible event has a chance of 0."),
            ],
            hints=["A chance of 1 means certain.", "For each event, look for a tile that fails."],
            solution=f"The heaviest tile is 9-9, with {max(TOTALS)} pips. So every tile passes.",
        ),
        Probability(
            "heavy",
            """You draw one tile from a double-nine set. What is the chance that **both** its ends
            are 7 or more?""",
            tier=2,
            answer=Fraction(len(HEAVY), TILES),
            wrong=[
                (
                    Fraction(3 * 3, 10 * 10),
                    "That counts pairs. In the box, 8-7 and 7-8 are one tile.",
                ),
                (Fraction(3 * 3, TILES), "Check your list for twins: 8-7 and 7-8 are one tile."),
                (
                    Fraction(len(HEAVY), 10 * 10),
                    "Your list is right. How many tiles are in the set?",
                ),
                (Fraction(len(HEAVY) - 3, TILES), "Your list needs both doubles and mixed tiles."),
            ],
            hints=[
                "List the tiles, writing the high end first.",
                "Begin 9-9, 9-8, and keep going. Then divide by the number of tiles in the set.",
            ],
            solution=f"The tiles are {', '.join(map(str, HEAVY))}: {len(HEAVY)} of the {TILES}.",
        ),
        Probability(
            "six-or-five",
            """You draw one tile from a double-nine set. What is the chance that it has
            **a six or a five**, or both?""",
            tier=2,
            answer=Fraction(SIX_OR_FIVE, TILES),
            wrong=[
                (Fraction(2 * SIXES, TILES), "Very close. One tile is in both of your lists."),
                (
                    Fraction(SIX_OR_FIVE - 1, TILES),
                    "One tile is missing. Did you keep 6-5, just once?",
                ),
                (Fraction(2, 10), "That is two numbers out of ten, but a tile has two ends."),
                (Fraction(SIXES, TILES), "That is the chance of a six. A five will do as well."),
            ],
            hints=[
                "List the sixes, from 6-0 up. Then list the fives.",
                "Is any tile listed twice?",
            ],
            solution=f"""There are {SIXES} tiles with a six and {SIXES} with a five. Both lists
            hold 6-5, so there are {SIXES} + {SIXES} − 1 = {SIX_OR_FIVE} tiles in all.""",
        ),
        Count(
            "fifteen",
            "In a double-fifteen set, the ends go from 0 to 15. How many tiles does it have?",
            tier=2,
            unit="tiles",
            answer=len(FIFTEEN),
            wrong=[
                (16 * 16, "That counts 6-4 and 4-6 as two tiles. Fold the square."),
                (16 * 16 // 2, "You halved the doubles too, but a double has no twin."),
                (
                    len(domino_set(14)),
                    "One row is missing. Did you count the blanks and the doubles?",
                ),
                (15 * 15, "From 0 to 15 is sixteen numbers. And 6-4 is the same tile as 4-6."),
            ],
            hints=[
                "How many different numbers can an end show? Count the blank.",
                "The staircase has rows of 1, 2, 3, and so on up to 16.",
            ],
            solution=f"""There are 16 numbers, so the staircase is 1 + 2 + … + 16.
            That is 16 × 17 ÷ 2 = {len(FIFTEEN)}.""",
        ),
        Count(
            "neighbors",
            f"""A class draws from a double-nine set {DRAWS} times, putting the tile back and
            shuffling each time. How many draws should they expect to have ends that
            **differ by exactly 1**, like 4-3?""",
            tier=2,
            unit="draws",
            answer=DRAWS * NEIGHBORS // TILES,
            wrong=[
                (NEIGHBORS, f"That is how many such tiles there are. Now think of {DRAWS} draws."),
                (
                    DRAWS // 10,
                    "There are ten possible differences, but they are not equally likely.",
                ),
                (
                    DRAWS * 2 * NEIGHBORS // TILES,
                    "You counted 4-3 and 3-4, which are the same tile.",
                ),
                (
                    DRAWS * (NEIGHBORS + 1) // TILES,
                    "One tile too many. Your list should stop at 9-8.",
                ),
                (DRAWS * (NEIGHBORS - 1) // TILES, "One tile too few. Did you count 1-0?"),
            ],
            hints=["List the tiles first, and find the chance.", f"Take that fraction of {DRAWS}."],
            solution=f"""The tiles run from 1-0 to 9-8, so the chance is {NEIGHBORS}/{TILES}.
            Expect {NEIGHBORS}/{TILES} × {DRAWS}. A real class will land near that, but seldom
            right on it.""",
        ),
        Count(
            "pips",
            f"A double-twelve set has {len(TWELVE)} tiles. How many pips does it have in all?",
            tier=3,
            unit="pips",
            answer=TWELVE.pips,
            wrong=[
                (len(TWELVE) * 9, "Nine is the average for a double-nine tile. These are heavier."),
                (TWELVE.pips // 2, "That is the average end times the tiles. A tile has two ends."),
                (TWELVE.pips * 2, "That gives every tile as many pips as the heaviest one."),
                (13 * sum(range(13)), "Each number is on 13 tiles, but its double shows it twice."),
            ],
            hints=[
                "The totals run from 0 to 24, and their bars make a mirror image.",
                "The average total is at the mirror. Multiply it by the number of tiles.",
            ],
            solution=f"""The totals balance at 12, so there are {len(TWELVE)} × 12 pips. As a check,
            each number is on 14 ends, and 14 × (0 + 1 + … + 12) = 14 × {sum(range(13))}.""",
        ),
        Code(
            "any-total",
            """Write `tiles_with_total(highest, total)`. It returns how many tiles have that total,
            in a set whose ends go from 0 to `highest`.""",
            tier=3,
            answer=tiles_with_total,
            cases=[(3, 3), (9, 8), (9, 0), (9, 18), (6, 13), (15, 20), (6, 16)],
            wrong=[
                (
                    _ordered_pairs,
                    "You count 6-4 and 4-6 separately. Let `low` go only up to `high`.",
                ),
                (_without_doubles, "The doubles are missing. `range(high)` stops before `high`."),
                (
                    _stopping_short,
                    "The top row is missing. `range(highest)` stops before `highest`.",
                ),
            ],
            hints=[
                "Use two loops: one for the high end, and inside it one for the low end.",
                "`range(n + 1)` goes from 0 to `n`. Add 1 to a count when the ends make the total.",
            ],
            solution="The two loops walk along the rows of the staircase, and meet each tile once.",
        ),
    ],
    exit_question=Writing(
        "exit",
        f"""A friend says: "A tile can have {len(TOTALS)} different totals, so the chance of a total
        of 15 is 1/{len(TOTALS)}." What is the mistake, and what is the real chance?""",
        solution=f"""The tiles are equally likely, but the totals are not, because some are made by
        more tiles than others. Only 9-6 and 8-7 make 15, so the chance is
        {_count(lambda tile: tile.pips == 15)}/{TILES}.""",
    ),
)
