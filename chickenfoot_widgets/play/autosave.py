"""Keeping a full-screen game across a reload.

Voilà starts a new kernel for every page load. The browser may not hold the game, because it has
the hidden tiles, so the tab holds a random ticket and the game waits on the server under it.
"""

import re
import time
from contextlib import suppress
from pathlib import Path

from ..game import Game, SavedGameError, load_game
from ..support.checks import Refusal

KEPT_FOR = 7 * 24 * 3600
"""Seconds."""


class Autosave:
    """The place where one browser tab's game waits."""

    def __init__(self, ticket: str) -> None:
        from jupyter_core.paths import jupyter_runtime_dir

        if not re.fullmatch("[0-9a-f]{32}", ticket):
            raise Refusal("This tab's ticket is damaged. Open the table in a new tab.")
        self._file = Path(jupyter_runtime_dir(), "chickenfoot-tables", f"{ticket}.json")
        self._kept: Game | None = None
        with suppress(OSError):
            for file in self._file.parent.glob("*.json"):
                if time.time() - file.stat().st_mtime > KEPT_FOR:
                    file.unlink()

    def fetch(self) -> Game | None:
        """The game that the tab was playing, if any."""
        with suppress(OSError, SavedGameError):
            self._kept = load_game(self._file)
        return self._kept

    def keep(self, game: Game) -> None:
        """Store the game. On a disk that refuses, play goes on and only a reload would lose it."""
        if game != self._kept:
            with suppress(OSError):
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                game.save(self._file)
                self._kept = game
