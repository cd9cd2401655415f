"""Marks work as it arrives, a little at a time, so that slow answers delay only their author."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Sequence

from ...lessons.courses import Course
from ...lessons.journal import Event
from .limits import Allowance
from .progress import Memory, Progress
from .store import Store

_TURN = 0.005
"""Seconds of marking, after which everybody else has a turn."""


class Marker:
    """Keeps `progress`, by lesson and then pupil, up to date, and calls `tell` when it changes."""

    def __init__(
        self, store: Store, course: Course, allowance: Allowance, tell: Callable[[], None]
    ) -> None:
        self._store, self._course, self._allowance, self._tell = store, course, allowance, tell
        self.progress: defaultdict[int, dict[str, Progress]] = defaultdict(dict)
        self._waiting: dict[str, list[int]] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._memories: dict[str, tuple[int, Memory]] = {}
        """For the lesson in which each pupil was last marked."""

    def note(self, pupil: str, lesson: int, news: Sequence[Event] = ()) -> None:
        """A journal has changed. The last to be noted is the first to be marked."""
        known = self.progress[lesson].get(pupil)
        if (
            news
            and known
            and all(one.kind == "draft" and one.key.partition("@")[0] == known.last for one in news)
        ):
            return  # More typing in the same box changes nothing that is shown.
        if lesson in self._course.numbers:
            others = (one for one in self._waiting.get(pupil, ()) if one != lesson)
            self._waiting[pupil] = [*others, lesson]
            if pupil not in self._tasks:
                self._tasks[pupil] = asyncio.create_task(self._catch_up(pupil))

    def is_behind(self, pupil: str) -> bool:
        """Has a pupil used up their share of the processor, with work still to mark?"""
        return pupil in self._tasks and self._allowance.wait(pupil) > 0

    def forget(self, pupil: str) -> None:
        """Stop marking a pupil's work, and drop what was marked."""
        if task := self._tasks.pop(pupil, None):
            task.cancel()
        self._waiting.pop(pupil, None)
        self._memories.pop(pupil, None)
        for pupils in self.progress.values():
            pupils.pop(pupil, None)

    async def _catch_up(self, pupil: str) -> None:
        while self._waiting[pupil]:
            lesson = self._waiting[pupil].pop()
            try:
                self.progress[lesson][pupil] = await self._mark(pupil, lesson)
            except Exception:  # A teacher's own course may have a fault. The work itself is safe.
                logging.getLogger(__name__).exception("Lesson %s could not be marked.", lesson)
            self._tell()
            await asyncio.sleep(self._allowance.wait(pupil))
        del self._tasks[pupil]

    async def _mark(self, pupil: str, lesson: int) -> Progress:
        progress, start = Progress(), time.thread_time()
        if self._memories.get(pupil, [0])[0] != lesson:
            self._memories[pupil] = lesson, {}
        journal, (_, memory) = self._store.journal(pupil, lesson), self._memories[pupil]
        for _step in progress.read(self._course.plan(lesson), journal, memory):
            if (spent := time.thread_time() - start) > _TURN:
                self._allowance.spend(pupil, spent)
                await asyncio.sleep(self._allowance.wait(pupil))
                start = time.thread_time()
        self._allowance.spend(pupil, time.thread_time() - start)
        return progress
