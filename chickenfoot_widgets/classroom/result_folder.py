"""A folder of results, written all or none, and never over a file that somebody else has changed.

The folder keeps a list of what was last written, with a fingerprint of each file. Only a file that
still matches that list is replaced or removed. Beside any other, ours takes a number.
"""

import json
import os
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile

from ..support.checks import Refusal
from ..support.files import parse_json, read_at_most

VERSION = 1
_LARGEST_LIST = 10_000_000
_RESULT = re.compile(
    r"(gradebook|answers|mistakes|predictions|class|standings|for-moodle|for-canvas)(-\d+)?"
    r"\.(csv|xlsx|html)|.*-game(-\d+)?\.json|chickenfoot-decisions\.json"
)


def is_result(name: str) -> bool:
    """Is this a name that we give to a file of results?"""
    return bool(_RESULT.fullmatch(name))


def is_result_list(name: str) -> bool:
    """Does a file with this name show that its folder holds our results?"""
    return bool(re.fullmatch(r"\.chickenfoot-(gradebook|league)\.json", name))


class ResultFolder:
    """Make one before the work is done: it refuses at once if the results could not be saved.

    kind: the command that writes here, "gradebook" or "league".
    """

    def __init__(self, path: str | os.PathLike[str], kind: str) -> None:
        self.path, self._format = Path(path).expanduser(), f"chickenfoot-{kind}"
        self._list = f".{self._format}.json"
        self._chosen: dict[str, str] = {}
        self._check()

    def name_for(self, wanted: str) -> str:
        """The name that `save` will give a file, for links. It may be in a subfolder: "games/a"."""
        if wanted not in self._chosen or not self._is_free(self._chosen[wanted]):
            first, taken = PurePosixPath(wanted), set(self._chosen.values())
            others = (str(first.with_stem(f"{first.stem}-{n}")) for n in count(2))
            name = wanted
            while name in taken or not self._is_free(name):
                name = next(others)
            self._chosen[wanted] = name
        return self._chosen[wanted]

    def save(self, files: Mapping[str, bytes]) -> dict[str, Path]:
        """Put these in place of the last results, and return where each went."""
        self._check()  # Somebody may have changed or opened a file while the work was done.
        named = {self.name_for(wanted): content for wanted, content in files.items()}
        prints = {name: sha256(content).hexdigest() for name, content in named.items()}
        listing = {"format": self._format, "version": VERSION, "files": prints}
        named[self._list] = json.dumps(listing, indent=1).encode()
        try:
            self._swap(named)
        except OSError as problem:
            raise OSError(
                f"Cannot save the results in {self.path}: {problem.strerror or problem}. "
                "What was there is as it was."
            ) from problem
        self._ours = set(prints)
        return {wanted: self.path / self._chosen[wanted] for wanted in files}

    def _is_free(self, name: str) -> bool:
        return name in self._ours or not os.path.lexists(self.path / name)

    def _check(self) -> None:
        nearest = next(one for one in (self.path, *self.path.absolute().parents) if one.exists())
        if not nearest.is_dir():
            raise Refusal(f"The results are several files, so name a folder, not {nearest.name}.")
        self._ours = self._unchanged()
        try:
            for folder in {nearest, *((self.path / name).parent for name in self._ours)}:
                TemporaryFile(dir=folder).close()
        except OSError as problem:
            raise OSError(
                f"Cannot save the results in {self.path}: {problem.strerror}. Choose another --out."
            ) from None
        for name in sorted(self._ours):
            try:
                (self.path / name).open("r+b").close()
            except OSError:  # This is how Windows answers while Excel has the file.
                raise Refusal(
                    f"{self.path / name} is open in another program, or is read-only. "
                    "Close it, and try again."
                ) from None

    def _unchanged(self) -> set[str]:
        try:
            listing = parse_json(read_at_most(self.path / self._list, _LARGEST_LIST), Refusal)
            listed = dict(listing["files"]) if listing["version"] == VERSION else {}
        except (OSError, ValueError, LookupError, TypeError):
            return set()
        ours, home = set(), self.path.resolve()
        for name, fingerprint in listed.items():
            with suppress(OSError, ValueError, RuntimeError, TypeError):
                path = home / name  # A list that was tampered with must not lead elsewhere.
                if path == path.resolve() and home in path.parents and path.is_file():
                    with path.open("rb") as file:
                        if file_digest(file, "sha256").hexdigest() == fingerprint:
                            ours.add(name)
        return ours

    def _swap(self, files: Mapping[str, bytes]) -> None:
        """Write drafts, move the old files aside and the drafts in. Undo it all on any failure."""
        drafts: dict[Path, Path] = {}
        aside: dict[Path, Path] = {}
        placed: list[Path] = []
        try:
            for name, content in files.items():
                target = self.path / name
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[target] = _hidden_beside(target)
                with drafts[target].open("xb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
            for old in (self.path / name for name in (*self._ours, self._list)):
                if old.is_file():
                    os.replace(old, hidden := _hidden_beside(old))
                    aside[old] = hidden
            for target, draft in drafts.items():
                os.replace(draft, target)
                placed.append(target)
        except BaseException:
            for target in placed:
                target.unlink()
            for old, hidden in aside.items():
                os.replace(hidden, old)
            raise
        finally:
            for draft in drafts.values():
                draft.unlink(missing_ok=True)
        for hidden in aside.values():
            with suppress(OSError):
                hidden.unlink()


def _hidden_beside(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(6)}.draft")
