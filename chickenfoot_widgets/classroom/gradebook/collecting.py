"""Finding the hand-ins in a folder, and telling a second copy from a second pupil."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from ...course import plan_for
from ...lessons.handin import LARGEST_FILE, parse_hand_in
from ...lessons.work import Work
from ...support.checks import Refusal
from ...support.files import read_at_most
from ...support.words import listed, quoted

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
    copies: dict[tuple[str, int], dict[str, Work]] = defaultdict(dict)
    skipped, notes = [], []
    for path in paths:
        file = _printable(path.relative_to(folder).as_posix())
        try:
            if path.resolve() not in ours:
                work = _read(path)
                copies[work.name.casefold(), work.plan.number][file] = work
        except (ValueError, RuntimeError) as problem:  # Resolving a loop of links is the latter.
            skipped.append((file, str(problem)))
        except OSError as problem:
            skipped.append((file, f"It cannot be read: {problem.strerror}."))

    works: list[Work] = []
    spellings: dict[str, str] = {}
    for (pupil, _), found in sorted(copies.items()):
        kept, repeats = _fullest(found)
        skipped += repeats
        for file, work in kept.items():
            work.name = spellings.setdefault(pupil, work.name)
            if strays := sorted(set(work.records) - {one.key for one in work.plan.questions}):
                notes.append(f"{file} answers {quoted(strays)}, which the lesson no longer asks.")
            if len(kept) > 1:
                work.name += f" ({file})"
            works.append(work)
        if len(kept) > 1:
            notes.append(
                f"{listed(kept)} have one name and different answers. "
                "They may be from different pupils, so each has its own row."
            )
    return works, sorted(skipped), notes


def _files(folder: Path) -> Iterator[Path]:
    def refuse(problem: OSError) -> None:
        raise problem

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(_CLUTTER)]
        yield from (Path(parent, name) for name in names if not name.startswith(_CLUTTER))


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _read(path: Path) -> Work:
    if not path.is_file():
        raise Refusal("It is not an ordinary file.")
    if path.suffix.lower() == ".zip":
        raise Refusal("It is a zip file. Unpack it into the folder first.")
    return parse_hand_in(read_at_most(path, LARGEST_FILE), plan_for)


def _fullest(found: dict[str, Work]) -> tuple[dict[str, Work], list[tuple[str, str]]]:
    """Of one pupil's files for one lesson, keep those that hold something that no other does."""
    kept: dict[str, Work] = {}
    repeats = []
    for file in sorted(found, key=lambda file: (_progress(found[file]), -len(file)), reverse=True):
        later = next((other for other in kept if _grew_from(kept[other], found[file])), None)
        if later:
            repeats.append((file, f"It is a duplicate: all its answers are also in {later}."))
        else:
            kept[file] = found[file]
    return dict(sorted(kept.items())), repeats


def _progress(work: Work) -> int:
    return sum(len(one.tries) + one.hints + one.saw_solution for one in work.records.values())


def _grew_from(later: Work, earlier: Work) -> bool:
    return all(
        later.records[question.key].continues(earlier.records[question.key])
        for question in later.plan.questions
    )
