"""A game in progress as one short text, for the pupil's saved work.

It is sent after every move, so the game is compressed. That also keeps the hands from a glance.
"""

import json
import zlib
from base64 import b64decode, b64encode
from functools import lru_cache

from ..game import Game, Strategy
from ..game.game import game_text
from ..game.loading import LARGEST_FILE, parse_game
from ..strategies import LADDER
from ..support.checks import Refusal
from .game_in_progress import GameInProgress


def snapshot(playing: GameInProgress, first: GameInProgress) -> str:
    """Write down a game at a table that was opened with `first`.

    A function cannot be saved, and two may share a name, so it is known by its seat in `first`.
    """
    seats = {id(bot): seat for seat, bot in enumerate(first.bots) if bot}
    named = zip(playing.bots, playing.game.bots, strict=True)
    bots = [seats.get(id(bot), name) for bot, name in named]
    can_restart = playing.restart_point is not None
    return json.dumps({"game": _packed(playing.game), "bots": bots, "restart": can_restart})


def from_snapshot(text: str, first: GameInProgress) -> GameInProgress:
    """Seat the game again."""
    saved = json.loads(text)
    try:
        content = zlib.decompressobj().decompress(b64decode(saved["game"]), LARGEST_FILE + 1)
    except zlib.error:
        raise Refusal("The game is damaged.") from None
    game = parse_game(content)
    known: dict[object, Strategy | None] = dict([(None, None), *LADDER.items()])
    known.update(enumerate(first.bots))
    if len(saved["bots"]) != game.rules.players:
        raise Refusal("The game is damaged.")
    playing = GameInProgress(game, [known[bot] for bot in saved["bots"]])
    playing.restart_point = first.restart_point if saved["restart"] else None
    return playing


@lru_cache(maxsize=4)
def _packed(game: Game) -> str:
    return b64encode(zlib.compress(game_text(game).encode())).decode()
