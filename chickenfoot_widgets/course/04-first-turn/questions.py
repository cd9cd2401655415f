"""Lesson 4: will I be able to play?"""

from fractions import Fraction
from math import comb, prod

from chickenfoot_widgets import odds
from chickenfoot_widgets.game import Hand, Rules, Tile, domino_set
from chickenfoot_widgets.lessons.plans import Plan, Tally
from chickenfoot_widgets.lessons.questions import (
    Choice,
    Code,
    Count,
    PickTiles,
    Probability,
    Writing,
)

RULES = Rules(players=4)
CAN_OPEN = odds.can_open(RULES)
TILES, NINES = len(RULES.tiles) - 1, RULES.highest
UNSEEN = TILES - RULES.hand_size
CLOSE_IN_TEN = sum(
    comb(10, hits) * CAN_OPEN**hits * (1 - CAN_OPEN) ** (10 - hits)
    for hits in range(11)
    if abs(Fraction(hits, 10) - CAN_OPEN) <= Fraction(5, 100)
)

HAND = Hand.parse("9-4 8-1 7-2 9-0 6-6 6-3 5-4")

SMALL = domino_set(6).without(Tile(6, 6))
SIXES = sum(6 in tile for tile in SMALL)
MISSES = len(SMALL) - SIXES
STUCK_PERCENT = round(100 * comb(MISSES, 7) / comb(len(SMALL), 7))
STEPS = [(MISSES - taken, len(SMALL) - taken) for taken in range(3)]
THREE_MISSES = prod(Fraction(*step) for step in STEPS)

(FEW_HITS, FEW), (MANY_HITS, MANY) = (4, 10), (146, 190)

DUE = ["Higher than usual", "The same as always", "Lower than usual"]


def chance_to_play(tiles: int, matches: int, hand_size: int) -> float:
    """One minus the chance that every tile misses."""
    all_miss = 1.0
    for taken in range(hand_size):
        all_miss *= (tiles - matches - taken) / (tiles - taken)
    return 1 - all_miss


def _all_miss(tiles: int, matches: int, hand_size: int) -> float:
    """Returns the chance of no match."""
    return 1 - chance_to_play(tiles, matches, hand_size)


def _put_back(tiles: int, matches: int, hand_size: int) -> float:
    """Uses the same fraction for every tile."""
    return 1 - (1 - matches / tiles) ** hand_size


PLAN = Plan(
    name="04-first-turn",
    title="Will I be able to play?",
    predictions=[
        Probability(
            "can-open",
            f"""With 9-9 in the center, {TILES} tiles are left, and {NINES} of them have a nine.
            You are dealt {RULES.hand_size}. What is the chance that you get **at least one
            nine**?""",
            answer=CAN_OPEN,
            solution=f"""Each tile will probably miss, but it is hard to miss {RULES.hand_size}
            times in a row. You are stuck in only about one deal in {round(1 / (1 - CAN_OPEN))}.""",
        ),
        Probability(
            "ten-deals",
            """A friend estimates that chance by dealing just **ten hands**, and finding the
            percentage that have a nine. How likely is your friend to land **within 5 percentage
            points** of the truth?""",
            answer=CLOSE_IN_TEN,
            solution="""Ten deals can give 80%, 90% or 100%, but nothing in between. Only 9 out of
            10 is close enough, and more often than not you get something else.""",
        ),
    ],
    tally=Tally("could play", CAN_OPEN, tries=10),
    exercises=[
        PickTiles(
            "playable",
            "The center is 9-9. Pick every tile in this hand that could be played on it.",
            tiles=HAND,
            answer=[tile for tile in HAND if 9 in tile],
            wrong=[
                (
                    [tile for tile in HAND if tile.pips == 9],
                    "Those tiles have nine pips in all. A match needs nine pips on **one end**.",
                ),
            ],
            hints=["Look at each end of a tile by itself.", "A nine is three rows of three pips."],
            solution="A tile fits the center when one of its ends is a nine.",
        ),
        Count(
            "how-many",
            f"""In a game with a smaller set, the chance that a hand **cannot** play is about
            {STUCK_PERCENT}%. Out of 200 hands, about how many **can** play?""",
            answer=2 * (100 - STUCK_PERCENT),
            unit="hands",
            wrong=[
                (2 * STUCK_PERCENT, "That is how many cannot play. What about the rest?"),
                (100 - STUCK_PERCENT, "That is how many out of 100. There are 200 hands."),
                (200 - STUCK_PERCENT, f"{STUCK_PERCENT}% means that many in **each** hundred."),
            ],
            hints=[
                "The two chances add up to 100%.",
                "Find how many in 100 can play, then in 200.",
            ],
            solution=f"""100% − {STUCK_PERCENT}% = {100 - STUCK_PERCENT}% can play, which is
            {2 * (100 - STUCK_PERCENT)} out of 200. A real count would be near that, but seldom
            exactly that.""",
        ),
        Probability(
            "three-tiles",
            f"""A double-six set has 6-6 in the center. Of the other {len(SMALL)} tiles, {SIXES}
            have a six. You take **three** tiles. What is the chance of **at least one six**?""",
            tier=2,
            answer=1 - THREE_MISSES,
            wrong=[
                (THREE_MISSES, "That is the chance that all three miss. One step is left."),
                (
                    1 - Fraction(MISSES, len(SMALL)) ** 3,
                    "That puts each tile back. You keep them, so the fraction changes each time.",
                ),
                (
                    3 * Fraction(SIXES, len(SMALL)),
                    "Adding counts a hand with two sixes twice. Start from the chance of no six.",
                ),
                (Fraction(SIXES, len(SMALL)), "That is for one tile. Three give a better chance."),
            ],
            hints=[
                "First find the chance that all three tiles miss.",
                f"The first misses {MISSES} times in {len(SMALL)}. What is left for the second?",
                "Multiply the three fractions, and take the result away from 1.",
            ],
            solution=f"""All three miss with chance {" × ".join(f"{a}/{b}" for a, b in STEPS)} ≈
            {float(THREE_MISSES):.1%}. Every other hand has a six, so take that from 100%.""",
        ),
        Choice(
            "due",
            """Three deals in a row gave you no nine. All the tiles are shuffled and dealt again.
            What is your chance of a nine this time?""",
            tier=2,
            options=DUE,
            answer=DUE[1],
            wrong=[
                (DUE[0], "It feels as if you are due a nine. But how would the tiles know?"),
                (DUE[2], "A run of bad luck cannot survive a shuffle. What has really changed?"),
            ],
            hints=["Is anything about the tiles different from the first deal?"],
            solution="""Every deal starts from the same shuffled tiles. In the long run, bad luck
            is not paid back. It is just outnumbered by all the later deals.""",
        ),
        Probability(
            "pooled",
            """Ada and Ben did the same experiment, with small hands. Using all their results,
            what is the best estimate of the chance that a hand can play?""",
            tier=2,
            table=[
                ["", "hands dealt", "could play"],
                ["Ada", FEW, FEW_HITS],
                ["Ben", MANY, MANY_HITS],
            ],
            answer=Fraction(FEW_HITS + MANY_HITS, FEW + MANY),
            wrong=[
                (
                    (Fraction(FEW_HITS, FEW) + Fraction(MANY_HITS, MANY)) / 2,
                    f"Averaging the two shares lets Ada's {FEW} hands say as much as Ben's {MANY}.",
                ),
                (
                    Fraction(MANY_HITS, MANY),
                    "Ben's estimate is the better of the two, but Ada's hands are evidence too.",
                ),
            ],
            hints=["Imagine that one person had dealt all these hands."],
            solution=f"""Together, {FEW_HITS + MANY_HITS} of {FEW + MANY} hands could play. Every
            hand counts once, so the estimate is much nearer to Ben's than to Ada's.""",
        ),
        Probability(
            "draw",
            f"""Four people are playing, and the center is 9-9. You go first, but none of your
            {RULES.hand_size} tiles has a nine.
            So you draw one of the {TILES - 4 * RULES.hand_size} tiles that were not dealt.
            What is the chance that it has a nine? (The set has {NINES} nines besides 9-9, and
            {TILES + 1} tiles in all.)""",
            tier=3,
            answer=Fraction(NINES, UNSEEN),
            wrong=[
                (
                    Fraction(NINES, TILES),
                    "There was no new shuffle. The tile cannot be one of the misses that you hold.",
                ),
                (
                    Fraction(NINES, TILES - 4 * RULES.hand_size),
                    "That puts every nine among the undealt tiles. Other players may hold some.",
                ),
                (Fraction(NINES, UNSEEN + 1), "Nearly. You can also see the tile in the center."),
            ],
            hints=[
                "The tile could be any one that you have not seen, each as likely as the next.",
                "How many tiles have you not seen? How many of those have a nine?",
            ],
            solution=f"""You have not seen {TILES} − {RULES.hand_size} = {UNSEEN} tiles, and all
            {NINES} nines are among them. That beats {NINES}/{TILES}. Within one deal, misses
            really do make a nine more likely, because they are not put back.""",
        ),
        Code(
            "any-hand",
            """Write `chance_to_play(tiles, matches, hand_size)`. There are `tiles` tiles to deal
            from, and `matches` of them fit the center. Return the chance that a hand has at least
            one that fits.""",
            tier=3,
            answer=chance_to_play,
            cases=[(9, 3, 2), (27, 6, 7), (54, 9, 1), (54, 9, 11), (90, 12, 15)],
            wrong=[
                (_all_miss, "That is the chance of **no** match. One step is left."),
                (_put_back, "Each miss leaves one tile fewer, and one miss fewer."),
            ],
            hints=[
                "Find the chance that every tile misses: multiply one fraction for each tile.",
                "At first, `tiles - matches` of the tiles are misses.",
            ],
            solution="Multiply the chances that each tile misses, and take the result from 1.",
        ),
    ],
    exit_question=Writing(
        "exit",
        """A friend deals ten hands, finds a nine in all ten, and says, "So you always get a nine."
        What would you tell your friend, and what should they do to get a better answer?""",
        solution=f"""Ten deals are too few to show that. With a chance of {CAN_OPEN:.0%} each time,
        all ten have a nine in about {float(CAN_OPEN) ** 10:.0%} of such experiments. Deal hundreds
        of hands, or work out the chance of no nine and take it from 1.""",
    ),
)
