"""A course: a folder with `course.toml`, and inside it one folder of sources for each lesson."""

import os
import runpy
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..support.checks import Refusal
from ..support.words import listed, quoted
from .plans import Plan


class Course:
    """The lessons in a folder. Each is read the first time that it is asked for."""

    def __init__(self, folder: Path) -> None:
        settings = tomllib.loads((folder / "course.toml").read_text(encoding="utf-8"))
        self.folder = folder
        self.title: str = settings["title"]
        self.own_numbers: bool = settings["own_numbers"]
        self.numbers: list[int] = list(
            dict.fromkeys(number for path in settings["path"] for number in path["lessons"])
        )
        self._plans: dict[int, Plan] = {}

    def lesson_folder(self, number: int) -> Path:
        """Where a lesson's sources are."""
        return next(self.folder.glob(f"{number:02}-*"))

    def plan(self, number: int) -> Plan:
        """A lesson's questions."""
        if type(number) is not int or number not in self.numbers:
            there_are = listed(sorted(self.numbers))
            raise Refusal(f"There is no lesson {quoted(number)}. The lessons are {there_are}.")
        if number not in self._plans:
            plan = runpy.run_path(str(self.lesson_folder(number) / "questions.py"))["PLAN"]
            self._plans[number] = replace(plan, own_numbers=self.own_numbers)
        return self._plans[number]

    def cells(self, number: int) -> list[dict[str, Any]]:
        """The teacher's notebook. Each cell has a `cell_type`, a `source` and `metadata`."""
        import jupytext

        text = (self.lesson_folder(number) / "lesson.md").read_text(encoding="utf-8")
        return list(jupytext.reads(text, "md").cells)


def load_course(folder: str | os.PathLike[str]) -> Course:
    """Read the course in a folder."""
    return Course(Path(folder).expanduser().resolve())
