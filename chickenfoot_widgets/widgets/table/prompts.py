"""What the table asks of the player, and where on the board it offers to put a tile."""

from itertools import combinations

from ...drawing.board import HEIGHT, WIDTH, camera_for, end_spots
from ...game import DRAW, Play, Round, Tile
from ...game.referee import need, spent_yard
from ...game.story import lacking
from ...game.suits import a_suit, suit
from ..panel import Shown

_BUTTON = 52
"""How far apart two buttons on the board must be, in the picture's pixels."""


def prompt(now: Round) -> str:
    """Tell the player whose turn it is what they may do, and why."""
    name, move = now.names[now.turn], now.legal_moves()[0]
    if isinstance(move, Play):
        if now.has_drawn:
            return f"{name}, you drew {move.tile}. It fits, so you must play it."
        if waiting := now.board.waiting:
            return f"Your turn, {name}. {need(now.board)}, so pick {a_suit(waiting.high)}."
        return f"Your turn, {name}. Pick a tile that matches an open end."
    if move == DRAW:
        return f"{name}, you have {lacking(now.board)}, so you must draw."
    if now.has_drawn:
        return f"{name}, you drew {drawn_tile(now)}. It does not fit, so you must pass."
    yard = f"the yard is {spent_yard(len(now.yard))}"
    return f"{name}, you have {lacking(now.board)} and {yard}, so you must pass."


def drawn_tile(now: Round) -> Tile | None:
    """The tile that the player whose turn it is has just drawn."""
    return now.deal.yard[-len(now.yard) - 1] if now.has_drawn else None


def end_buttons(now: Round, tile: Tile) -> list[Shown]:
    """A button for each end that `tile` matches, placed in percent of the board."""
    spots = end_spots(now, camera_for(now))
    ends = sorted(now.board.ends_for(tile), key=spots.__getitem__)
    points = _apart([complex(*spots[end]) for end in ends])
    return [
        {
            "on": str(end.tile),
            "number": end.number,
            "label": f"Play {tile} on the open {suit(end.number)} of {end.tile}",
            "x": round(100 * point.real / WIDTH, 1),
            "y": round(100 * point.imag / HEIGHT, 1),
        }
        for end, point in zip(ends, points, strict=True)
    ]


def _apart(points: list[complex]) -> list[complex]:
    """Nudge points away from each other and from the edges, so that each can take a finger."""
    edge = _BUTTON / 2
    for _ in range(8):
        for a, b in combinations(range(len(points)), 2):
            gap = points[b] - points[a] or 1
            push = gap / abs(gap) * max(0, _BUTTON - abs(gap)) / 2
            points[a], points[b] = points[a] - push, points[b] + push
        points = [
            complex(min(max(p.real, edge), WIDTH - edge), min(max(p.imag, edge), HEIGHT - edge))
            for p in points
        ]
    return points
