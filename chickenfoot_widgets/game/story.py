"""A round told in plain sentences. They use only what everybody at the table can see."""

from ..support.words import NUMBERS, ORDINALS, counted, listed, more
from .board import Board
from .game import Game
from .moves import DRAW, Play
from .referee import need, spent_yard
from .round import Round
from .rules import TOES
from .suits import a_suit, suit, suits


def tell(now: Round, before: Round | None = None) -> str:
    """Say what has just happened and why. `before` saves replaying the round to find out."""
    told = _tell_move(before or now.positions()[-2], now) if now.history else _tell_start(now)
    return f"{told} {tell_ending(now)}" if now.is_over else told


def tell_ending(now: Round) -> str:
    """Say how a finished round ended and who won it."""
    winners = [now.names[seat] for seat in now.winners]
    if not now.is_blocked:
        return f"{winners[0]} has no tiles left, and so goes out and wins the round."
    verb = "wins it" if len(winners) == 1 else "share the win"
    points = counted(min(now.scores), "point")
    return f"{why_blocked(now)} The round is blocked: {listed(winners)} {verb} with {points}."


def tell_result(game: Game) -> str:
    """Say who won a finished game."""
    winners = [game.names[seat] for seat in game.winners]
    verb = "wins the game" if len(winners) == 1 else "share the game"
    result = f"{listed(winners)} {verb} with the lowest total, {min(game.totals)}."
    if not (target := game.rules.target) or not game.reached_target:
        return result
    over = [name for name, total in zip(game.names, game.totals, strict=True) if total >= target]
    reached = f"{listed(over)} {'have' if over[1:] else 'has'} reached {counted(target, 'point')}"
    return f"{reached}, which ends the game. {result}"


def why_blocked(now: Round) -> str:
    """Say why nobody can play."""
    board, yard = now.board, spent_yard(len(now.yard))
    if not board.waiting:
        if not board.ends:
            return "There are no open ends left."
        wanted = listed(map(a_suit, board.open_numbers), "or")
        return f"Nobody has {wanted}, and the yard is {yard}."
    number = board.waiting.high
    left = now.rules.highest + 1 - board.shown(number)
    if left == 0:
        return f"{need(board)}, but every {_tile_with(number)} is on the table."
    # Nobody holds one, so in a round with the whole set everybody can tell where the rest are.
    if len(board.tiles) + sum(map(len, now.hands)) + len(now.yard) == len(now.rules.tiles):
        rest = f"{_tile_with(number)} is" if left == 1 else f"{NUMBERS[left]} {suits(number)} are"
        return f"{need(board)}, but the last {rest} in the reserve, which is never drawn."
    return f"{need(board)}, but nobody has {a_suit(number)} and the yard is {yard}."


def lacking(board: Board) -> str:
    """Finish the sentence "Ben has ..." for a player who cannot play."""
    numbers = board.open_numbers
    if not 1 <= len(numbers) <= 4:
        return "no tile that matches an open end"
    return f"no {listed(map(suit, numbers), 'or') if numbers[1:] else _tile_with(numbers[0])}"


def _tile_with(number: int) -> str:
    # "Ben has no one" would be sad news, and "every one is on the table" a riddle.
    return "tile with a one" if number == 1 else suit(number)


def _tell_start(now: Round) -> str:
    deal, double = now.deal, now.board.center_tile
    finder, leader = now.names[deal.finder], now.names[deal.leader]
    if laid := deal.outset.plays:
        tiles = counted(len(laid), "tile")
        return f"The table has {double} in the center and {tiles} laid. It is {leader}'s turn."
    if now.rules.opening == "held":
        if deal.search:
            return (
                f"Nobody was dealt {double}, so the players draw in turn until {finder} finds it "
                f"and lays it. The next seat, {leader}, leads."
            )
        return f"{finder} holds {double} and lays it in the center, so {leader}, next, leads."
    if not deal.search:
        return f"{double} is in the center, and {leader} leads."
    tries = "the very first tile" if len(deal.search) == 1 else f"tile {len(deal.search)}"
    return (
        f"The players turn up tiles in turn, looking for {double}. {finder} finds it on {tries}, "
        "and so leads. The rest are shuffled again and dealt."
    )


def _tell_move(before: Round, now: Round) -> str:
    seat, move = now.history[-1]
    name = now.names[seat]
    if isinstance(move, Play):
        played = f"{name} plays {'the drawn ' * before.has_drawn}{move.tile}"
        return played + _tell_play(before.board, move, now)
    if move == DRAW and before.has_drawn:
        return f"The drawn tile does not fit either, so {name} must draw again."
    if move == DRAW:
        return f"{name} has {lacking(before.board)}, so must draw from the yard."
    yard = spent_yard(len(now.yard))
    if before.has_drawn:
        no_more = f" and the yard is {yard}" if now.rules.draw == "until" else ""
        return f"The drawn tile does not fit either{no_more}, so {name} passes."
    return f"{name} has {lacking(before.board)} and the yard is {yard}, so {name} passes."


def _tell_play(board: Board, move: Play, now: Round) -> str:
    owed = now.board.owed
    if board.waiting:
        nth = ORDINALS[sum(laid.on == move.on for laid in board.plays)]
        if board.is_opening:
            told = f" on the center, starting the {nth} train."
            still = f"The center needs {more(owed, 'train')}."
            done = "Every train is started, so the table is open."
        else:
            told = f" as the {nth} toe of the foot on {move.on}."
            still = f"The foot needs {more(owed, 'toe')}."
            done = "The foot is finished, so the table is open again."
        if now.is_over:
            return told
        return f"{told} {still if owed else done}"
    if not move.tile.is_double:
        return (
            f" on {move.on}, matching the {suit(move.number)} "
            f"and leaving {a_suit(move.opens)} open."
        )
    told = f" crosswise on {move.on}: chicken foot!"
    if now.is_over:
        return told
    if owed == 0:
        spent = f"Every {_tile_with(move.number)} is on the table"
        return f"{told} {spent}, so this short foot has no toes."
    toes = f"{NUMBERS[owed]} {suits(move.number)}" if owed > 1 else _tile_with(move.number)
    if owed < TOES:
        return f"{told} This short foot needs only the last {toes}, before any other play."
    return f"{told} It needs {toes} as toes before any other play."
