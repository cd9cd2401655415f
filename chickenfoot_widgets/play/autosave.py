"""Keeping full-screen games on the server, because Voilà starts a new kernel at every page load.

The browser may not hold a game, which has the hidden tiles. It holds two random names: its own,
and in each tab the ticket of that tab's game. A kernel writes only to files that it has made, so a
copied tab cannot spoil the first tab's game. A file says which it carries on from, and while that
one has not moved on as well, only the later is offered.
"""

import json
import re
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..game import Game, SavedGameError, Strategy
from ..game.game import game_text
from ..game.loading import parse_game
from ..support.checks import Refusal
from ..support.files import write_atomically
from . import seating
from .game_in_progress import GameInProgress
from .shelf import GONE, MOST_GAMES, label

KEPT_FOR = 30 * 24 * 3600
"""Seconds."""
_NAME = re.compile("[0-9a-f]{32}")


class Autosave:
    """One browser's games. It is also the shelf of a full-screen table."""

    def __init__(self, browser: str, known: Mapping[str, Strategy]) -> None:
        from jupyter_core.paths import jupyter_runtime_dir

        if not _NAME.fullmatch(browser):
            raise Refusal("Games cannot be kept until this site's data is cleared in the browser.")
        self._folder = Path(jupyter_runtime_dir(), "chickenfoot-tables")
        self._browser, self._known = browser, known
        self.put(None)
        for file in self._folder.glob("*.json"):
            with suppress(OSError):
                if time.time() - file.stat().st_mtime > KEPT_FOR:
                    file.unlink()

    def put(self, playing: GameInProgress | None) -> None:
        """Leave the game in its file. The next gets a new one."""
        self.ticket, self._follows, self._is_own = "", "", False
        self._kept: Game | None = None

    def exchange(self, key: str, playing: GameInProgress | None) -> GameInProgress:
        """Turn to the game that has a ticket."""
        # The first release knew no browsers, and named a file by its ticket alone.
        for file in (self._file(key), self._folder / f"{key}.json") if _NAME.fullmatch(key) else ():
            with suppress(OSError, SavedGameError):
                taken, _ = seating.resumed(parse_game(content := file.read_bytes()), self._known)
                self.put(playing)
                self.ticket, self._follows, self._kept = key, _stamp(key, content), taken.game
                return taken
        raise Refusal(GONE)

    def keep(self, game: Game) -> None:
        """Store the game. On a disk that refuses, play goes on and only a reload would lose it."""
        if game == self._kept:
            return
        ticket = self.ticket if self._is_own else secrets.token_hex(16)
        saved = json.loads(game_text(game)) | {"label": label(game), "follows": self._follows}
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._file(ticket), json.dumps(saved).encode())
            self.ticket, self._kept, self._is_own = ticket, game, True

    def labels(self) -> dict[str, str]:
        """The ticket and label of each game but this tab's, the latest first."""
        found, followed = [], {self._follows}
        for file in self._folder.glob(f"{self._browser}-*.json"):
            with suppress(OSError, ValueError, KeyError, TypeError):
                ticket, saved = file.stem[-32:], json.loads(content := file.read_bytes())
                followed.add(saved["follows"])
                found.append(
                    (file.stat().st_mtime, ticket, _stamp(ticket, content), saved["label"])
                )
        offered = [
            (ticket, str(words))
            for _, ticket, stamp, words in sorted(found, reverse=True)
            if stamp not in followed and not (self._is_own and ticket == self.ticket)
        ]
        return dict(offered[:MOST_GAMES])

    def keep_analyses(self, game: Game, parts: Mapping[str, str]) -> None:
        """Store what has been tried on the analysis board during a game."""
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._analyses_file(game), json.dumps(parts).encode())

    def analyses(self, game: Game) -> dict[str, str]:
        """What `keep_analyses` stored, if anything."""
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads(self._analyses_file(game).read_bytes()))
        return {}

    def _analyses_file(self, game: Game) -> Path:
        deal = game.rounds[0].deal
        return (
            self._folder / f"{_stamp(self._browser, repr((deal.names, deal.hands)).encode())}.json"
        )

    def _file(self, ticket: str) -> Path:
        return self._folder / f"{self._browser}-{ticket}.json"


def _stamp(ticket: str, content: bytes) -> str:
    return sha256(ticket.encode() + content).hexdigest()[:16]
