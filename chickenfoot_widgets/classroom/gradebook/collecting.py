"""Finding the hand-ins in a folder."""

import os
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from ...course import plan_for
from ...lessons.handin import LARGEST_FILE, parse_hand_in
from ...lessons.journal import Journal
from ...lessons.work import Work
from ...support.checks import Refusal
from ...support.files import read_at_most
from ...support.words import counted
from .pupils import Roll

MOST_FILES = 5000
_CLUTTER = (".", "__MACOSX", "Thumbs.db", "desktop.ini")


def collect(
    folder: Path, ignored: Collection[Path]
) -> tuple[list[Work], list[tuple[str, str]], list[str]]:
    """The works in order of name and lesson, the files skipped with reasons, and other notes."""
    paths = sorted(islice(_files(folder), MOST_FILES + 1))
    if len(paths) > MOST_FILES:
        raise Refusal(f"{folder} has over {MOST_FILES:,} files. Name the class's own folder.")
    ours = {path.resolve() for path in ignored}
    journals: dict[str, Journal] = {}
    skipped = []
    for path in paths:
        file = _printable(path.relative_to(folder).as_posix())
        try:
            if path.resolve() not in ours:
                journals[file] = _read(path)
        except (ValueError, RuntimeError) as problem:  # Resolving a loop of links is the latter.
            skipped.append((file, str(problem)))
        except OSError as problem:
            skipped.append((file, f"It cannot be read: {problem.strerror}."))
    roll = Roll(journals)
    if games := sum(journal.lesson == 0 for journal in journals.values()):
        roll.notes.append(f"Passed over {counted(games, 'file')} of games, with nothing to mark.")
    return roll.works, sorted(skipped + roll.repeats), roll.notes


def _files(folder: Path) -> Iterator[Path]:
    def refuse(problem: OSError) -> None:
        raise problem

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(_CLUTTER)]
        yield from (Path(parent, name) for name in names if not name.startswith(_CLUTTER))


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _read(path: Path) -> Journal:
    if not path.is_file():
        raise Refusal("It is not an ordinary file.")
    if path.suffix.lower() == ".zip":
        raise Refusal("It is a zip file. Unpack it into the folder first.")
    journal = parse_hand_in(read_at_most(path, LARGEST_FILE))
    if journal.lesson:
        plan_for(journal.lesson)  # It refuses a lesson that the course does not have.
    return journal
