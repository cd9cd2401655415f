"""What the table asks of the player."""

from ...game import DRAW, Game, Play, Round, Tile
from ...game.referee import need, spent_yard
from ...game.story import lacking
from ...game.suits import a_suit


def heading(game: Game) -> str:
    """Say how far the game has gone, and which deal it is."""
    target = f", or until {game.rules.target:,}" if game.rules.target else ""
    deal = "" if game.seed is None else f" · Deal {game.seed}"
    return f"Round {len(game.rounds)} of {game.length}{target}{deal}"


def prompt(now: Round) -> str:
    """Tell the player whose turn it is what they may do, and why."""
    name, move = now.names[now.turn], now.legal_moves()[0]
    if isinstance(move, Play):
        if now.has_drawn:
            return f"{name}, you drew {move.tile}. It fits, so you must play it."
        if waiting := now.board.waiting:
            return f"Your turn, {name}. {need(now.board)}, so pick {a_suit(waiting.high)}."
        return f"Your turn, {name}. Pick a tile that matches an open end."
    if move == DRAW and now.has_drawn:
        return f"{name}, you drew {drawn_tile(now)}. It does not fit, so you must draw again."
    if move == DRAW:
        return f"{name}, you have {lacking(now.board)}, so you must draw."
    if now.has_drawn:
        return f"{name}, you drew {drawn_tile(now)}. It does not fit, so you must pass."
    yard = f"the yard is {spent_yard(len(now.yard))}"
    return f"{name}, you have {lacking(now.board)} and {yard}, so you must pass."


def drawn_tile(now: Round) -> Tile | None:
    """The tile that the player whose turn it is has just drawn."""
    return now.deal.yard[-len(now.yard) - 1] if now.has_drawn else None
