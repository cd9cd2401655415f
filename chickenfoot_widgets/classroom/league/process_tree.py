"""A process and all that it starts, measured and stopped as one, on any operating system."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil


class Family:
    """Runs a command with no keyboard and no screen. Its errors go to the file `log`."""

    def __init__(self, command: Sequence[str], settings: Mapping[str, str], log: Path) -> None:
        with log.open("wb") as errors:
            self.head = subprocess.Popen(
                command,
                cwd=log.parent,
                env={**os.environ, **settings},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                # In a group of its own, it does not hear Ctrl-C and mistake that for its own fault.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        self._seconds: dict[psutil.Process, float] = {}
        with suppress(psutil.Error):
            self._seconds[psutil.Process(self.head.pid)] = 0

    def find_members(self) -> None:
        """Look for new processes. On Windows even Python itself may be a launcher's child."""
        found: set[psutil.Process] = set()
        for member in list(self._seconds):
            if member not in found:
                with suppress(psutil.Error):
                    found.update(member.children(recursive=True))
        self._seconds = dict.fromkeys(found, 0.0) | self._seconds

    def usage(self) -> tuple[float, int]:
        """The processor seconds used so far, and the bytes of memory in use now."""
        memory = 0
        for member in self._seconds:
            with suppress(psutil.Error), member.oneshot():
                times = member.cpu_times()
                self._seconds[member] = times.user + times.system
                memory += member.memory_info().rss
        return sum(self._seconds.values()), memory

    @property
    def is_queuing(self) -> bool:
        """Is it ready to run, and only waiting for its turn? Only Linux tells us."""
        with suppress(psutil.Error):
            return psutil.LINUX and any(m.status() == psutil.STATUS_RUNNING for m in self._seconds)
        return False

    def stop(self) -> None:
        """End every member."""
        self.find_members()
        if sys.platform != "win32":
            with suppress(OSError):  # The group also holds those whose parent has died.
                os.killpg(self.head.pid, signal.SIGKILL)
        for member in self._seconds:
            with suppress(psutil.Error):
                member.kill()
        self.head.kill()
        self.head.wait()
