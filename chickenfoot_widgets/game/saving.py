"""Writing a game in the saved-game format. `loading` reads it back."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Game
    from .round import Round

FORMAT = "chickenfoot"
VERSION = 1


def game_text(game: Game) -> str:
    """The game as JSON, a key to a line so that a person can read it."""
    head: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "rules": asdict(game.rules),
        "names": game.names,
        "length": game.length,
    }
    if game.seed is not None:
        head["seed"] = game.seed
    if game.bots:
        head["bots"] = game.bots
    rounds = ",\n".join(f"  {{{_lines(_record(played), '   ')}}}" for played in game.rounds)
    return f'{{{_lines(head, " ")},\n "rounds": [\n{rounds}]}}\n'


def _record(played: Round) -> dict[str, object]:
    deal = played.deal
    record: dict[str, object] = {"center": deal.center, "leader": deal.leader}
    if deal.search:
        record["search"] = list(map(str, deal.search))
    return record | {
        "hands": [list(map(str, hand)) for hand in deal.hands],
        "yard": list(map(str, deal.yard)),
        "moves": list(map(str, played.moves)),
    }


def _lines(record: dict[str, object], indent: str) -> str:
    lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in record.items())
    return f",\n{indent}".join(lines)
