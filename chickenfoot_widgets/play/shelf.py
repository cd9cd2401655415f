"""The games that a table has left for another, so that there is a way back to each."""

import json
from collections.abc import Mapping
from hashlib import sha256

from ..game import Game
from ..support.checks import Refusal
from ..support.words import listed
from .game_in_progress import GameInProgress
from .snapshots import from_snapshot, snapshot

MOST_GAMES = 10
GONE = "That game is no longer kept."
_PREFIX = "aside-"


def label(game: Game) -> str:
    """Tell a game from the others."""
    names = game.names if len(game.names) <= 4 else (*game.names[:3], "others")
    where = f"round {len(game.rounds)} of {game.length}, move {len(game.rounds[-1].history)}"
    deal = "" if game.seed is None else f" (deal {game.seed})"
    return f"{listed(names)}: {'finished' if game.is_over else where}{deal}"


class Shelf:
    """Games that are kept with the rest of a table's state. It was opened with `first`."""

    def __init__(self, first: GameInProgress) -> None:
        self._first = first
        self.parts: dict[str, str] = {}
        self._games: dict[str, tuple[int, str]] = {}
        """For each part, its place in the order of putting, and its label."""

    def restore(self, parts: Mapping[str, str]) -> None:
        """Hold the games that are among a table's parts."""
        ours = {key: text for key, text in parts.items() if key.startswith(_PREFIX)}
        saved = {key: json.loads(text) for key, text in ours.items()}
        self._games = {key: (int(one["number"]), str(one["label"])) for key, one in saved.items()}
        self.parts = ours

    def labels(self) -> dict[str, str]:
        """Each game's key and label, the latest first."""
        latest_first = sorted(self._games, key=self._games.__getitem__, reverse=True)
        return {key: self._games[key][1] for key in latest_first}

    def put(self, playing: GameInProgress | None) -> None:
        """Keep the game that is being left, if there is one."""
        if playing:
            saved = snapshot(playing, self._first)
            key = _PREFIX + sha256(json.dumps(saved).encode()).hexdigest()[:8]
            number = 1 + max((number for number, _ in self._games.values()), default=0)
            text = json.dumps(saved | {"number": number, "label": label(playing.game)})
            others = [other for other in self.labels() if other != key][: MOST_GAMES - 1]
            self.restore({other: self.parts[other] for other in others} | {key: text})

    def exchange(self, key: str, playing: GameInProgress | None) -> GameInProgress:
        """Take a game down, and put the one that is being left in its place."""
        if key not in self.parts:
            raise Refusal(GONE)
        taken = from_snapshot(json.loads(self.parts[key]), self._first)
        del self.parts[key], self._games[key]
        self.put(playing)
        return taken
