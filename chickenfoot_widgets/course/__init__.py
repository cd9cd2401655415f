"""Our own course. This folder is laid out as any teacher's is: see docs/courses.md."""

import os
from functools import cache
from pathlib import Path

from ..lessons.courses import Course, load_course
from ..lessons.plans import Plan


def course_at(folder: str | os.PathLike[str] | Course | None = None) -> Course:
    """The course in a folder, or with no folder our own."""
    if isinstance(folder, Course):
        return folder
    return _ours() if folder is None else load_course(folder)


@cache
def _ours() -> Course:
    return load_course(Path(__file__).parent)


def lesson_numbers() -> list[int]:
    """The numbers of our lessons, lowest first."""
    return sorted(_ours().numbers)


def plan_for(number: int) -> Plan:
    """The questions of one of our lessons."""
    return _ours().plan(number)
