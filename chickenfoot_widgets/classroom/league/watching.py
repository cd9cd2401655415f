"""Running one entry in a process of its own, and stopping it when it passes a limit."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from ...support.checks import Refusal
from ...support.words import counted
from .entries import Entry, printable
from .fixtures import Fixtures
from .limits import Limits
from .player import CHOICES, END_OF_CHOICE, END_OF_ROUND, ENDING, SOURCE
from .process_tree import Family

LOOK_SECONDS, LOOKS_A_SPELL = 0.05, 10
IDLE_SHARE = 0.05
"""An entry that uses less of a processor than this, through a spell of looks, is waiting."""
START_SECONDS = 300
_SETTINGS = {
    "PYTHONHASHSEED": "0",  # So that a set of strings comes out in the same order every time.
    "MPLBACKEND": "agg",  # So that a leftover plt.show() opens no window.
    **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "LOKY_MAX_CPU_COUNT"], "1"),
}


class Record(NamedTuple):
    """What an entry chose, in order, and why it stopped early if it did."""

    choices: list[str]
    fault: str = ""
    has_loaded: bool = False


def run_entry(entry: Entry, fixtures: Fixtures, limits: Limits, cancelled: Event) -> Record:
    """Let an entry play until it finishes, fails or passes a limit."""
    try:
        source = entry.source()
    except Refusal as problem:
        return Record([], str(problem))
    # -P keeps the scratch folder off the import path. The class's folder is never on it.
    command = [sys.executable, "-P", "-m", f"{__package__}.player"]
    command += map(str, (os.getpid(), fixtures.seed, fixtures.deals))
    with TemporaryDirectory(prefix="chickenfoot-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        (folder / SOURCE).write_text(source, encoding="utf-8", errors="replace", newline="")
        family = Family(command, _SETTINGS, folder / "log")
        try:
            _await_start(family, folder, cancelled)
            watch = _Watch(family, folder, limits)
            fault = watch.until_over(cancelled)
        finally:
            family.stop()
        watch.read()
    *choices, _ = watch.written.replace(END_OF_ROUND, b"").split(END_OF_CHOICE)
    texts = [choice.decode(errors="replace") for choice in choices]
    return Record(texts, printable(fault), has_loaded=bool(watch.written))


def _await_start(family: Family, folder: Path, cancelled: Event) -> None:
    """Wait while our own code loads. Neither that time nor a failure in it is the entry's."""
    for _ in range(round(START_SECONDS / LOOK_SECONDS)):
        has_died = family.head.poll() is not None
        if (folder / CHOICES).exists() or cancelled.wait(LOOK_SECONDS):
            return
        if has_died:
            break
    last_words = (folder / "log").read_text(errors="replace").strip().rpartition("\n")[2]
    raise OSError(f"Python could not be started for an entry. {last_words}".strip())


@dataclass
class _Watch:
    family: Family
    folder: Path
    limits: Limits
    written: bytearray = field(default_factory=bytearray)
    rounds: int = -1
    """How many are finished. The first mark says only that the file has loaded."""

    def read(self) -> bool:
        """Take in the latest choices, and say whether there were any."""
        try:
            with (self.folder / CHOICES).open("rb") as file:
                file.seek(len(self.written))
                news = file.read()
        except OSError:
            return False
        self.written += news
        self.rounds += news.count(END_OF_ROUND)
        return bool(news)

    def until_over(self, cancelled: Event) -> str:
        """Watch the entry to its end, and return its fault if it has one."""
        family = self.family
        family.find_members()
        start = last_choice = last_spell = family.usage()[0]
        # Looks are counted, not timed, so that a laptop's nap is not held against an entry.
        looks, idle, spell = 0, 0.0, LOOKS_A_SPELL * LOOK_SECONDS
        while not cancelled.wait(LOOK_SECONDS):
            status = family.head.poll()
            if (self.folder / ENDING).exists():
                return (self.folder / ENDING).read_text(encoding="utf-8", errors="replace")
            if status is not None:
                return f"It made Python quit or crash (exit status {status})."
            now, memory = family.usage()
            if self.read():
                last_choice = now
            if (looks := looks + 1) % LOOKS_A_SPELL == 0:
                family.find_members()
                if now - last_spell < IDLE_SHARE * spell and not family.is_queuing:
                    idle += spell
                last_spell = now
            if fault := self._fault(memory, now - last_choice, now - start, idle):
                return fault
        return "The league was stopped."

    def _fault(self, memory: int, step: float, total: float, idle: float) -> str:
        limits = self.limits
        if memory > limits.megabytes * 10**6:
            return f"It used more than {limits.megabytes} MB of memory."
        if step > limits.step:
            task = "on one move" if self.written else "loading"
            return f"It spent over {limits.step:.3g} seconds {task}. Does a loop never end?"
        if total > limits.allowance(max(0, self.rounds)):
            return (
                f"It is too slow: {counted(max(0, self.rounds), 'round')} took {total:.0f} "
                f"seconds, and the limit is {limits.per_round:.2g} seconds a round."
            )
        if idle > limits.idle:
            return f"It slept or waited for over {limits.idle:.3g} seconds."
        return ""
