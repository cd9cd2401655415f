"""Lesson 4: will I be able to play?"""

from fractions import Fraction
from math import comb

from ... import odds
from ...game import Hand, Round, Rules, Tile, domino_set
from ..plans import Plan
from ..questions import Choice, Code, Count, PickMove, PickTiles, Probability, Writing

OTHERS = domino_set().without(Tile(9, 9))
TILES, NINES = len(OTHERS), sum(9 in tile for tile in OTHERS)
MISSES = TILES - NINES
CAN_OPEN = odds.can_open(Rules(players=4))
FIRST_MISS, SECOND_MISS = Fraction(MISSES, TILES), Fraction(MISSES - 1, TILES - 1)

HAND = Hand.parse("9-4 8-1 7-2 9-0 6-6 6-3 5-4")
OPENING = Round.from_tiles(
    Rules(players=2),
    hands=["9-5 3-1", "9-2 6-5 4-4"],
    yard="8-1 7-7 6-0",
    names=["Ada", "Ben"],
    moves=["9-5 on 9-9"],
)


def chance_to_play(hand_size: int) -> float:
    """One minus the chance that every tile misses."""
    return 1 - comb(45, hand_size) / comb(54, hand_size)


def _chance_of_no_nine(hand_size: int) -> float:
    """Returns the chance of holding no nine."""
    return 1 - chance_to_play(hand_size)


PLAN = Plan(
    name="04-first-turn",
    title="Will I be able to play?",
    predictions=[
        Probability(
            "can-open",
            """Four players are dealt 11 tiles each, and 9-9 is in the center.
            What is the chance that your hand holds **at least one nine**?""",
            answer=CAN_OPEN,
            solution="Each tile will probably miss, but it is hard to miss 11 times running.",
        ),
    ],
    exercises=[
        PickTiles(
            "playable",
            "The center is 9-9. Pick every tile in this hand that could start a train.",
            tiles=HAND,
            answer=[tile for tile in HAND if 9 in tile],
            wrong=[
                (
                    [tile for tile in HAND if tile.pips == 9],
                    "Those tiles have nine pips in all. A match needs nine pips on **one end**.",
                ),
            ],
            hints=["Look at each end of a tile by itself."],
            solution="A tile fits the center when one of its ends is a nine.",
        ),
        PickMove(
            "second-train",
            "Ada has started the first of two trains. Make Ben's move.",
            position=OPENING,
            answer=OPENING.legal_moves(),
            wrong=[("draw", "You may draw only when none of your tiles fits.")],
            hints=["Until every train is started, each tile must go on the center."],
            solution="The second train must be started first, and Ben has one nine.",
        ),
        Count(
            "misses",
            f"With 9-9 in the center, {TILES} tiles are left. How many of them have **no** nine?",
            answer=MISSES,
            unit="tiles",
            wrong=[(MISSES - 1, "You took 9-9 away twice. It is already in the center.")],
            hints=["List the tiles that do have a nine: 9-0, 9-1, and so on."],
            solution=f"9-0 to 9-8 are {NINES} tiles, and {TILES} − {NINES} = {MISSES}.",
        ),
        Probability(
            "two-misses",
            "You take two of those tiles. What is the chance that neither has a nine?",
            tier=2,
            answer=FIRST_MISS * SECOND_MISS,
            wrong=[
                (FIRST_MISS**2, "That puts the first tile back before the second is taken."),
                (FIRST_MISS + SECOND_MISS, "Both must miss, so multiply the chances."),
            ],
            hints=["Start with the first tile.", "After one miss, how many tiles are left?"],
            solution=f"""The first misses {MISSES} times in {TILES}. That leaves one tile fewer,
            and one miss fewer, so the chance is {MISSES}/{TILES} × {MISSES - 1}/{TILES - 1}.""",
        ),
        Choice(
            "due",
            "Three deals running gave you no nine. What is your chance of one in the next deal?",
            tier=2,
            options=["Higher than usual", "The same as always", "Lower than usual"],
            answer="The same as always",
            wrong=[
                ("Higher than usual", "The tiles do not know that you are due a nine."),
                ("Lower than usual", "A run of bad luck does not carry through a shuffle."),
            ],
            hints=["What happens to the tiles between deals?"],
            solution="Every deal starts from a freshly shuffled set.",
        ),
        Code(
            "any-hand",
            "Write `chance_to_play(hand_size)`: the chance that such a hand holds a nine.",
            tier=3,
            answer=chance_to_play,
            cases=[1, 2, 5, 11, 21],
            wrong=[(_chance_of_no_nine, "That is the chance of **no** nine. One step is left.")],
            hints=["`comb(54, hand_size)` counts all the hands. How many have no nine?"],
            solution="Count the hands with no nine, divide by all hands, and take that from 1.",
        ),
    ],
    exit_question=Writing(
        "exit",
        "A friend deals ten hands and finds a nine in all ten. Is a nine certain? Explain.",
        solution=f"""No. Ten deals are too few: with a chance of {CAN_OPEN:.0%} each, all ten
        hold a nine {float(CAN_OPEN) ** 10:.0%} of the time.""",
    ),
)
