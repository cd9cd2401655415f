"""Finding the entries in a class's download, naming them, and reading their code."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path, PurePosixPath

from ...support.checks import Refusal
from ...support.files import decode
from ...support.words import counted, listed
from ..downloads import File, open_download
from .names import LONGEST_NAME, shortened, unlike, words_of

MOST_ENTRIES = 200
LARGEST_FILE = 1_000_000
YARDSTICKS = {f"{bot} (our bot)": bot for bot in ("planner", "heaviest", "random")}
_MOST_LISTED = 8
_RESULTS = re.compile(r"standings(-\d+)?\.(csv|html)|games/.*-game(-\d+)?\.json")
_REASONS = {
    ".ipynb": 'A notebook cannot play. The entry is the .py file from its "Download" link',
    ".py.txt": "Its name must end in .py",
    "onlinetext.html": "Text that was typed into Moodle cannot play",
    "": "Only .py files play",
}


@dataclass(frozen=True)
class Entry:
    """One pupil's file, and the name under which it plays."""

    name: str
    file: File

    def source(self) -> str:
        """The code, however an editor saved it. A Refusal says why there is none."""
        content = self.file.read(LARGEST_FILE)
        if len(content) > LARGEST_FILE:
            raise Refusal(f"It is larger than {LARGEST_FILE // 10**6} MB.")
        if b"\0" in content:  # UTF-16, which Python itself does not read.
            return decode(content)
        try:
            return decode_source(content)
        except (SyntaxError, UnicodeError, LookupError):
            return decode(content)


def find_entries(source: Path) -> tuple[list[Entry], list[str]]:
    """The entries in a folder or a zip, and what the teacher should know about its other files."""
    download = open_download(source)
    skipped, owned = list(download.skipped), defaultdict[object, list[File]](list)
    for file in (file for file in download.files if not _RESULTS.fullmatch(file.path)):
        if reason := _why_not(file):
            skipped.append((file.path, reason))
        else:
            owned[file.sender or _original(file.path)].append(file)
    files = [file for some in owned.values() for file in _chosen(some, skipped)]
    if len(files) > MOST_ENTRIES:
        raise Refusal(f"A league takes {MOST_ENTRIES} entries at most, not {len(files):,}.")
    notes = list(_grouped(skipped))
    if not files:
        raise Refusal("\n".join([f"{source} has no .py files that can play.", *notes]))
    senders = dict.fromkeys(file.sender for file in download.files)
    if missing := [sender.name for sender in senders if sender and sender not in owned]:
        notes.append(f"There is no bot among the files from {listed(missing)}.")
    entries: list[Entry] = []
    for file, wanted in zip(files, _names(files), strict=True):
        entries.append(Entry(unlike(wanted, [*YARDSTICKS, *(it.name for it in entries)]), file))
        if entries[-1].name != wanted:
            notes.append(f"{file.path} plays as {entries[-1].name}, since that name is taken.")
    return entries, notes


def _why_not(file: File) -> str:
    name = file.name.lower()
    if not name.endswith(".py"):
        return next(f"{why}." for ending, why in _REASONS.items() if name.endswith(ending))
    # A folder may hold other programs, which must not be run merely for being there.
    if "/" in file.path and not file.sender and "strategy" not in _code(file):
        return "It is in a subfolder, and no strategy can be read in it."
    return ""


def _code(file: File) -> str:
    try:
        return Entry("", file).source()
    except Refusal:
        return ""


def _original(path: str) -> str:
    """What a path was before a browser or a computer numbered it, copied it or unpacked it."""
    return re.sub(r"(?i)(?: ?\(\d+\)|(?: -)? copy(?: \d+)?|\.zip)+(?=/|\.py$)", "", path)


def _chosen(files: list[File], skipped: list[tuple[str, str]]) -> list[File]:
    """One file for a sender. Loose files with one name may be two pupils', unless they match."""
    if len(files) == 1:
        return files
    codes = {file: _code(file) for file in files}

    def lateness(file: File) -> tuple[bool, bool, list[int]]:
        is_submitted = "working files/" not in file.path.casefold()
        return "strategy" in codes[file], is_submitted, [*map(int, re.findall(r"\d+", file.path))]

    is_sent = files[0].sender is not None
    kept: dict[object, File] = {}
    files = sorted(files, key=lambda file: len(file.path))
    for file in sorted(files, key=lateness, reverse=True) if is_sent else files:
        other = kept.setdefault(is_sent or codes[file] or file, file)
        if other is not file:
            what = "It is a copy of" if codes[other] == codes[file] else "That pupil's entry is"
            skipped.append((file.path, f"{what} {other.path}."))
    return list(kept.values())


def _grouped(skipped: list[tuple[str, str]]) -> Iterator[str]:
    paths = defaultdict(list)
    for path, reason in sorted(skipped):
        paths[reason].append(path)
    for reason, some in paths.items():
        if len(some) > _MOST_LISTED:
            some = [*some[:2], counted(len(some) - 2, "other file")]
        yield f"Skipped {listed(some)}: {reason}"


def _names(files: Sequence[File]) -> list[str]:
    places = Counter(name for _, name in {_place(file) for file in files})
    names = [_name(file, is_shared=places[_place(file)[1]] > 1) for file in files]
    starts = defaultdict(set)
    for name in names:
        starts[name[:LONGEST_NAME]].add(name)
    return [shortened(_own_part(name, starts[name[:LONGEST_NAME]])) or "unnamed" for name in names]


def _place(file: File) -> tuple[str, str]:
    folder, _, name = _original(file.path).casefold().rpartition("/")
    return folder, name


def _name(file: File, is_shared: bool) -> str:
    """The sender's name, or else the file's, or its folder's if that says more."""
    path, sender = PurePosixPath(file.path), file.sender
    if sender and sender.system in ("Canvas", "Blackboard"):  # These give only "ashada".
        own = re.sub(r"[\s\d()-]+$", "", path.stem.rpartition("_")[2])
        is_theirs = any(word in sender.name.casefold() for word in words_of(own.casefold())[:1])
        both = f"{own} ({sender.name})"
        return both if is_theirs and len(both) <= LONGEST_NAME else sender.name
    if sender:
        return sender.name
    folder = PurePosixPath(_original(file.path)).parent.name
    is_fuller = set(words_of(path.stem.casefold())) < set(words_of(folder.casefold()))
    return folder if folder and (is_shared or is_fuller) else path.stem


def _own_part(name: str, alike: set[str]) -> str:
    """A name without the long start that it shares with others, so that cutting it spares more."""
    if len(alike) == 1:
        return name
    shared = name
    while not all(other.startswith(shared) for other in alike):
        shared = shared[:-1]
    words = re.sub(r"[^\s_-]*$", "", shared)
    return name[len(words or shared) :] or name
