"""What a table needs in order to play with no computer: the rules, a score sheet and tiles."""

from reportlab.platypus import Flowable

from ...drawing.board import board_scene
from ...drawing.palette import pip_radius, pip_spots
from ...drawing.scene import Discs, Lines, Point, Shape
from ...game import Round, Rules
from ...game.rules import FEWEST_PLAYERS, MOST_PLAYERS
from .pages import BLACK, GRAY, MARGIN, Paper, Strip, beside, pdf
from .strips import grid, heading, picture, prose, table

_SETTING_UP = """
    You need a {set} set and two to {most} players. Get rid of your tiles: **low scores win**.

    - Shuffle face down. Take turns to flip one tile until this round's double appears: {first} in
      the first round, {second} in the next, and so on to 0-0.
    - That double goes in the center, and its finder will play first.
    - Shuffle the rest again and deal. The tiles left over are the **chicken yard**. The last of
      them, the **reserve**, may never be drawn.
"""
_TURN = {
    "Your turn": """
        - **Play** one tile, matching a number at an open end. If you can play, you must.
        - If you cannot, **draw** one tile, and play it at once if it fits.
        - If it does not fit, or only the reserve is left to draw, **pass**.
    """,
}
_PICTURED = {
    "The opening": """
        The first tiles all go on the center double, and each starts a **train**. Once there is a
        train for every player, anybody may play on any train.
    """,
    "The chicken foot": """
        Lay a double across its train. The next three tiles played, its **toes**, must all go on
        that double. Until they do, every other end is shut. In the picture, 5-5 is still owed a
        toe, so only a five can be played.
    """,
}
_ENDING = {
    "Scoring": """
        A round stops when somebody plays their last tile, or when it is **blocked**: nobody can
        play and nobody may draw. A foot that cannot get its toes blocks many a round.

        Everyone scores the pips still in their hand. After the round on 0-0, the lowest total wins.
    """,
    "Agree before you start": """
        - Does 0-0 count 50 if you are caught with it? Otherwise it counts nothing.
        - Do you want extra trains? You may have up to {most}.
    """,
}
_CARD_TYPE = 11.3
_SETS = {9: "double-nine", 6: "double-six"}
_TILES_ACROSS = {9: 5, 6: 4}


def rule_card(paper: Paper, highest: int = 9) -> bytes:
    """The standard rules on one page, for a double-nine or a double-six set."""
    width = paper[0] - 2 * MARGIN
    most = min(highest, MOST_PLAYERS)  # Each player needs a tile that starts a train.
    tables = [Rules(players, highest=highest) for players in range(FEWEST_PLAYERS, most + 1)]
    first, second = _doubles(highest)[:2]
    words = {"set": _SETS[highest], "most": {8: "eight", 6: "six"}[most]}
    setting_up = _SETTING_UP.format(first=first, second=second, **words)
    ending = {title: text.format(**words) for title, text in _ENDING.items()}
    deal = [
        ["Players", *(rules.players for rules in tables)],
        ["Tiles each", *(rules.hand_size for rules in tables)],
        ["Reserve", *(rules.reserve for rules in tables)],
    ]
    board, taken = picture(board_scene(_example(highest)).shapes, width * 0.42, 190, 1)
    strips = [heading("How to play Chicken Foot", 22), *prose(setting_up, _CARD_TYPE), Strip(3)]
    strips += [beside([], [table(deal, width)], 14, width), *_sections(_TURN)]
    pictured = beside(_sections(_PICTURED), [Strip(16), board], width - taken - 16, width, gap=16)
    return pdf([[*strips, pictured, *_sections(ending)]], paper, "Chicken Foot rules")


def _sections(sections: dict[str, str]) -> list[Flowable]:
    return [
        part
        for title, text in sections.items()
        for part in (Strip(5), heading(title, 13), *prose(text, _CARD_TYPE))
    ]


def _example(highest: int) -> Round:
    hands = [f"{highest}-{rest}" for rest in ("5 5-5 1-0", "2 5-1 4-0", "3 5-3 3-0", "4 4-2 2-0")]
    moves = [f"{hand[:3]} on {highest}-{highest}" for hand in hands]
    moves += [f"5-5 on {highest}-5", "5-1 on 5-5", "5-3 on 5-5"]
    rules = Rules(len(hands), highest=highest)
    return Round.from_tiles(rules, center=highest, hands=hands, yard="5-4 2-1", moves=moves)


def _doubles(highest: int) -> list[str]:
    return [f"{number}-{number}" for number in range(highest, -1, -1)]


def score_sheet(paper: Paper, highest: int = 9) -> bytes:
    """A row for each round and a column for each player."""
    width, blanks = paper[0] - 2 * MARGIN, [""] * MOST_PLAYERS
    rows = [[label, *blanks] for label in ["Name", *_doubles(highest), "Total"]]
    how = "After each round, write down the pips left in each hand. The lowest total wins."
    agreed = "Trains: ______     0-0 counts: ______     Date: __________________"
    strips = [heading(f"Chicken Foot score sheet: {_SETS[highest]}", 20), *prose(how), Strip(6)]
    strips += [grid(rows, [width / len(rows[0])] * len(rows[0]), (paper[1] - 200) / len(rows), 12)]
    return pdf([[*strips, Strip(12), heading(agreed, 10)]], paper, "Chicken Foot score sheet")


def tile_sheet(paper: Paper, highest: int = 9) -> bytes:
    """The whole set on one page, edge to edge, so that a few straight cuts free every tile."""
    tiles, width = Rules(highest=highest).tiles, paper[0] - 2 * MARGIN
    across = _TILES_ACROSS[highest]
    how = "Print on card, so that no pips show through. Cut along the **dashed** lines."
    strips = [
        heading(f"A {_SETS[highest]} set: {len(tiles)} tiles to cut out", 22),
        *prose(how),
        Strip(8),
    ]
    rows = -(-len(tiles) // across)
    half = min(width / across / 2, (paper[1] - 2 * MARGIN - 70) / rows)
    shapes: list[Shape] = []
    for index, tile in enumerate(tiles):
        row, column = divmod(index, across)
        x, y = (2 * column + 1) * half, (row + 0.5) * half
        shapes.append(Lines([((x, y - half * 0.33), (x, y + half * 0.33))], BLACK, 1.5))
        for number, side in ((tile.high, -0.48), (tile.low, 0.48)):
            pips = [(x + (side + a * 0.9) * half, y + b * 0.9 * half) for a, b in pip_spots(number)]
            shapes.append(Discs(pips, BLACK, pip_radius(number) * half * 0.8))
    right, bottom = 2 * half * across, half * rows
    cuts: list[tuple[Point, Point]] = []
    for y in (half * row for row in range(rows + 1)):
        cuts += [((dash, y), (dash + 3, y)) for dash in range(0, int(right), 6)]
    for x in (2 * half * column for column in range(across + 1)):
        cuts += [((x, dash), (x, dash + 3)) for dash in range(0, int(bottom), 6)]
    strips.append(Strip(bottom, [*shapes, Lines(cuts, GRAY, 0.5)]))
    return pdf([strips], paper, "Chicken Foot tiles")


AIDS = {"rule-card": rule_card, "score-sheet": score_sheet, "tiles": tile_sheet}
