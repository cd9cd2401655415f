"""A game in progress as text, for the pupil's saved work.

It is in two parts, so that a move sends only its own round's moves. Both are compressed,
which also keeps the hands from a glance.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, reduce
from hashlib import sha256

from ..game import Game, Round, Strategy
from ..game.game import game_text
from ..game.loading import LARGEST_FILE, parse_game
from ..strategies import LADDER
from ..support.checks import Refusal
from .game_in_progress import GameInProgress


def snapshot(playing: GameInProgress, first: GameInProgress) -> dict[str, str]:
    """Write down a game at a table that was opened with `first`.

    A function cannot be saved, and two may share a name, so it is known by its seat in `first`.
    """
    seats = {id(bot): seat for seat, bot in enumerate(first.bots) if bot}
    game, can_restart = playing.game, playing.restart_point is not None
    bots = [seats.get(id(bot), name) for bot, name in zip(playing.bots, game.bots, strict=True)]
    is_in_first = can_restart and len(game.rounds) == len(first.game.rounds)
    packed = None if is_in_first else _packed(_as_dealt(game))
    return {
        "game": json.dumps({"game": packed, "bots": bots, "restart": can_restart}),
        _moves_part(game): _compressed(",".join(map(str, game.rounds[-1].moves))),
    }


def from_snapshot(parts: Mapping[str, str], first: GameInProgress) -> GameInProgress:
    """Seat the game again."""
    saved = json.loads(parts["game"])
    game = first.game if saved["game"] is None else parse_game(_expanded(saved["game"]))
    if text := parts.get(_moves_part(game)):
        moves = filter(None, _expanded(text).decode().split(","))
        dealt = Round.start(game.rounds[-1].deal)
        game = game.with_round(reduce(Round.apply, moves, dealt))
    known: dict[object, Strategy | None] = dict([(None, None), *LADDER.items()])
    known.update(enumerate(first.bots))
    if len(saved["bots"]) != game.rules.players:
        raise Refusal("The game is damaged.")
    playing = GameInProgress(game, [known[bot] for bot in saved["bots"]])
    playing.restart_point = first.restart_point if saved["restart"] else None
    return playing


def _moves_part(game: Game) -> str:
    """A name for the last deal, so that one tab's moves never meet another's game."""
    deal = game.rounds[-1].deal
    tiles = " ".join(str(tile) for hand in (*deal.hands, deal.yard) for tile in hand)
    return f"moves-{sha256(f'{deal.center} {tiles}'.encode()).hexdigest()[:8]}"


def _as_dealt(game: Game) -> Game:
    return replace(game, rounds=(*game.rounds[:-1], Round.start(game.rounds[-1].deal)))


@lru_cache(maxsize=4)
def _packed(game: Game) -> str:
    return _compressed(game_text(game))


def _compressed(text: str) -> str:
    return b64encode(zlib.compress(text.encode(), 9)).decode()


def _expanded(text: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(b64decode(text), LARGEST_FILE + 1)
    except zlib.error:
        raise Refusal("The game is damaged.") from None
