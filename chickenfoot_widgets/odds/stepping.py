"""Following a round from one seat, move by move, without ever knowing the other hands."""

from contextlib import suppress
from copy import copy
from dataclasses import replace

from ..game import DRAW, PASS, Hand, IllegalMove, Move, Play, Tile, Turn, View
from ..game.referee import end_objection, objection, spent_yard
from ..game.story import lacking
from ..game.tiles import TileLike
from .evidence import checked_view, gather, may_hold
from .sampling import is_possible


class AlreadyBlocked(IllegalMove):
    """A pass that is never made: if this player cannot play, nobody can and the round is over."""


def view_after(view: View, move: Move | str, drawn: TileLike | None = None) -> View:
    """What the same seat sees after a move by whoever's turn it is. Its own draw needs `drawn`.

    Raises IllegalMove unless some deal that agrees with the view allows the move.
    """
    move, is_mine = Move.parse(move), checked_view(view).seat == view.turn
    if why := objection(view, move) if is_mine else _objection_to_another(view, move):
        raise IllegalMove(why)
    if drawn is not None and not (is_mine and move == DRAW):
        raise IllegalMove(f"Only {view.names[view.seat]}'s own draw shows which tile was drawn.")
    hand, board, sizes = view.hand, view.board, list(view.hand_sizes)
    if isinstance(move, Play):
        hand, board = hand.without(move.tile) if is_mine else hand, board.after(move, view.rules)
        sizes[view.turn] -= 1
    elif move == DRAW:
        hand = Hand.tidy([*hand, _drawn_tile(view, drawn)]) if is_mine else hand
        sizes[view.turn] += 1
    after = replace(
        view, hand=hand, board=board, hand_sizes=tuple(sizes), rng=copy(view.rng),
        turn=view.turn if move == DRAW else (view.turn + 1) % len(sizes),
        yard_size=view.yard_size - (move == DRAW), history=(*view.history, Turn(view.turn, move)),
    )  # fmt: skip
    return _checked(view, move, after.with_moves(others_may_play=True))


def possible_moves(view: View) -> tuple[Move, ...]:
    """Every move that the player whose turn it is might make, for all that this seat knows."""
    if checked_view(view).seat == view.turn:
        return view.legal_moves()
    possible = []
    for move in (*view.board.plays_for(view.unseen), DRAW, PASS):
        with suppress(IllegalMove):
            view_after(view, move)
            possible.append(move)
    return tuple(possible)


def _objection_to_another(view: View, move: Move) -> str | None:
    if not all(view.hand_sizes):
        return "The round is over, so there are no more moves."
    if isinstance(move, Play):
        if move.tile in view.board.tiles:
            return f"{move.tile} is already on the table."
        if move.tile in view.hand:
            return f"It is {view.names[view.turn]}'s turn, and {move.tile} is not in that hand."
        if move.tile not in view.unseen:
            return f"{move.tile} is not among the tiles of this round."
        if not view.board.plays_for([move.tile]):
            return f"{move.tile} matches no open end."
        return end_objection(view.board, move)
    if move == PASS:
        return "A player who can draw must, and may not pass." if view.may_draw else None
    if view.yard_size <= view.rules.reserve:
        return f"The yard is {spent_yard(view.yard_size)}, so nobody can draw."
    return None if view.may_draw else "A player may draw only one tile in a turn."


def _drawn_tile(view: View, drawn: TileLike | None) -> Tile:
    if drawn is None:
        raise IllegalMove('Say which tile was drawn, like drawn="6-4".')
    if (tile := Tile.parse(drawn)) not in view.unseen:
        raise IllegalMove(f"{tile} is not an unseen tile, so it cannot have been drawn.")
    return tile


def _checked(before: View, move: Move, after: View) -> View:
    """Return `after` if some deal agrees with it, with no moves if it has to be blocked."""
    evidence, name = gather(after), before.names[before.turn]
    if not is_possible(evidence):
        if isinstance(move, Play):
            doubt = f"{name} cannot have had {move.tile}"
        elif before.turn == before.seat:
            doubt = "That tile cannot have been in the yard"
        else:
            doubt = f"It cannot be that {name} has {lacking(before.board)}"
        raise IllegalMove(f"{doubt}, given what the players are known to lack and to hold.")
    if after.board.plays_for(after.hand) or may_hold(evidence, after.board.open_numbers):
        return after
    if move == PASS and not before.has_drawn and (before.history or before.board.plays):
        raise AlreadyBlocked(f"If {name} cannot play then nobody can, so the round is blocked.")
    return after.with_moves(others_may_play=False)
