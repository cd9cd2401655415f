"""A class's folder, filled from a page and laid out as `chickenfoot gradebook FOLDER` expects."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ..support.checks import Refusal
from ..support.files import write_atomically
from ..support.words import quoted
from .downloads import Download, open_download, uploaded
from .gradebook.decisions import Decisions
from .gradebook.workbook import WORKBOOK, take_edits
from .roster import Roster, parse_roster, read_roster

RESULTS = "marks"
_DECISIONS = re.compile(r"chickenfoot-decisions.*\.json")
_WORKBOOK = re.compile(r"gradebook.*\.xlsx")


class ClassFolder:
    """The downloads, and beside them a folder with the roster and the teacher's decisions.

    Nothing is held in memory, so that other pages and the command may change the folder too.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.results = path, path / RESULTS
        self._roster = self.results / "roster.csv"
        self.notes: list[str] = []
        """What could not be taken from a workbook."""

    def names(self) -> list[str]:
        """The files and folders that have been added."""
        return sorted(path.name for path in self.path.glob("[!.]*") if path != self.results)

    def download(self) -> Download:
        """All of them, as one download."""
        found = open_download(self.path)
        files = [file for file in found.files if not file.path.startswith(f"{RESULTS}/")]
        return Download(self.path.name, files, found.skipped)

    def roster(self) -> Roster | None:
        """The class's list, if there is one."""
        return read_roster(self._roster) if self._roster.exists() else None

    def set_roster(self, content: bytes | None) -> None:
        """Keep a list in place of the last, if it can be read, or go without."""
        if content is None:
            self._roster.unlink(missing_ok=True)
        else:
            parse_roster(content)
            _write(self._roster, content)

    @contextmanager
    def deciding(self) -> Iterator[Decisions]:
        """The decisions as they stand now. They are saved when the block ends."""
        decisions = Decisions.load(self.results)
        self.notes = take_edits(self.results, decisions)
        yield decisions
        decisions.save(self.results)

    def add(self, name: str, content: bytes) -> list[str]:
        """Keep a file, never in place of another. Say what part of it could not be used."""
        *folders, last = parts = name.split("/")
        if _DECISIONS.fullmatch(last):
            self._restore(Decisions.parse(content))
        elif _WORKBOOK.fullmatch(last):
            with TemporaryDirectory() as scratch, self.deciding() as decisions:
                Path(scratch, WORKBOOK).write_bytes(content)
                return take_edits(Path(scratch), decisions)
        else:
            if last.lower().endswith(".zip") and not folders:
                uploaded({last: content})
            parts = [disk_name(part) for part in parts]
            parts[0] += " (2)" * (parts[0].casefold() == RESULTS)
            first = self.path.joinpath(*parts)
            paths = (first.with_stem(f"{first.stem} ({n})") if n else first for n in count())
            _write(next(p for p in paths if not p.exists() or _holds(p, content)), content)
        return []

    def remove(self, name: str) -> None:
        """Delete something that was added. The decisions about it stay, in case it comes back."""
        if name in self.names():
            path = self.path / name
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()

    def _restore(self, copy: Decisions) -> None:
        """A copy fills the gaps. It may be old, so what is here already stands."""
        with self.deciding() as decisions:
            decisions.owners = copy.owners | decisions.owners
            decisions.out_of = copy.out_of | decisions.out_of
            decisions.taken = copy.taken | decisions.taken
            earlier = {key: mark for key, mark in copy.marks.items() if key not in decisions.marks}
            decisions.marks = earlier | decisions.marks


def disk_name(name: str) -> str:
    """A name for one file or folder, which any disk takes and which is not hidden."""
    if not (safe := re.sub(r'[\\/:*?"<>|\x00-\x1f\ud800-\udfff]', "-", name).strip(". ")):
        raise Refusal(f"{quoted(name)} cannot be used as a name.")
    return safe


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)
