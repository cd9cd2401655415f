"""The questions of the course. Each module `lesson_NN` holds one lesson's `PLAN`."""

import importlib
import pkgutil

from ..lessons.plans import Plan
from ..support.checks import Refusal
from ..support.words import listed, quoted


def lesson_numbers() -> list[int]:
    """The lessons that have questions."""
    names = (module.name for module in pkgutil.iter_modules(__path__))
    return sorted(int(name[-2:]) for name in names if name.startswith("lesson_"))


def plan_for(number: int) -> Plan:
    """A lesson's questions. Their answers are worked out the first time that it is asked for."""
    if type(number) is not int or number not in lesson_numbers():
        there_are = listed(lesson_numbers())
        raise Refusal(f"There is no lesson {quoted(number)}. The lessons are {there_are}.")
    plan: Plan = importlib.import_module(f"{__name__}.lesson_{number:02}").PLAN
    return plan
