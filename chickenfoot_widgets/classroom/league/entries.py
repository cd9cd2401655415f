"""Finding the entries in a folder, naming them, and reading their code."""

from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from ...support.checks import Refusal
from ...support.files import decode, read_at_most
from ...support.words import counted
from .names import printable, shortened, unlike

MOST_ENTRIES = 200
LARGEST_FILE = 1_000_000
YARDSTICKS = {f"{bot} (our bot)": bot for bot in ("planner", "heaviest", "random")}
_CLUTTER = (".", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Entry:
    """One pupil's file, and the name under which it plays."""

    name: str
    path: Path

    def source(self) -> str:
        """The code, however an editor saved it. A ValueError says why there is none."""
        try:
            if not self.path.is_file():
                raise Refusal("It is not an ordinary file.")
            content = read_at_most(self.path, LARGEST_FILE)
        except OSError as problem:
            raise Refusal(f"It cannot be read: {problem.strerror}.") from None
        if len(content) > LARGEST_FILE:
            raise Refusal(f"It is larger than {LARGEST_FILE // 10**6} MB.")
        if b"\0" in content:  # UTF-16, which Python itself does not read.
            return decode(content)
        try:
            return decode_source(content)
        except (SyntaxError, UnicodeError, LookupError):
            return decode(content)


def find_entries(folder: Path, out: Path) -> tuple[list[Entry], list[str]]:
    """A folder's .py files, and the names of whatever else is in it, other than `out`."""
    if not folder.is_dir():
        what = "is a file. Name the folder that holds it" if folder.exists() else "does not exist"
        raise Refusal(f"{folder} {what}.")
    paths = sorted(path for path in folder.iterdir() if not path.name.startswith(_CLUTTER))
    files = [path for path in paths if path.suffix.lower() == ".py" and not path.is_dir()]
    if len(files) > MOST_ENTRIES:
        raise Refusal(f"A league takes {MOST_ENTRIES} entries at most, not {len(files):,}.")
    others = [
        printable(path.name) for path in paths if path not in files and not _is_ours(path, out)
    ]
    if not files:
        rest = f" It has {counted(len(others), 'other item')}, like {others[0]}." if others else ""
        raise Refusal(f"{folder} has no .py files. Put each pupil's file directly in it.{rest}")
    entries: list[Entry] = []
    for path in files:
        name = shortened(path.stem) or "unnamed"
        entries.append(Entry(unlike(name, [*YARDSTICKS, *(it.name for it in entries)]), path))
    return entries, others


def _is_ours(path: Path, out: Path) -> bool:
    is_result = path.parent == out and (path.name == "games" or path.stem == "standings")
    return is_result or path == out
