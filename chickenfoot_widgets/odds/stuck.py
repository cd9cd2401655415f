"""A quick, rough bound on hidden hands, for a bot that has no time for `evidence`."""

from ..game import DRAW, PASS, Play, View


def draws_since_stuck(view: View) -> list[dict[int, int]]:
    """For each seat and each number that it was ever stuck on, the tiles that it has kept since.

    Only those can carry the number. A turn in progress counts as far as the viewer knows its end.
    """
    since = [dict.fromkeys(lacks, 0) for lacks in view.outset.lacks or [()] * len(view.names)]
    turns = [(board, seat, move) for board, (seat, move) in view.past()]
    turns += [(view.board, view.seat, move) for move in view.legal_moves()[:1]]
    for step, (board, seat, move) in enumerate(turns):
        is_made = step < len(view.history)
        if move == DRAW and is_made:
            is_played = any(isinstance(then, Play) for *_, then in turns[step + 1 : step + 2])
            since[seat] = {number: kept + (not is_played) for number, kept in since[seat].items()}
        if move in (DRAW, PASS):
            since[seat] |= dict.fromkeys(board.open_numbers, 0)
    return since
