"""A quicker way to make the frozen values that every move needs: a round, a board and a view."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def quick_maker(cls: Callable[P, T]) -> Callable[P, T]:
    """Return a function that does what calling a plain frozen dataclass does, only faster.

    Python gets each field past the freeze one at a time, which is slow. This fills them all in
    while the object belongs to a twin class that is not frozen, and then freezes it.
    """
    frozen: Any = cls
    names = [field.name for field in fields(frozen)]
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    lines = [
        f"def make({', '.join(names)}):",
        "made = new(twin)",
        *(f"made.{name} = {name}" for name in names),
        "made.__class__ = frozen",
        "return made",
    ]
    scope = {"new": object.__new__, "twin": type("Thawed", (frozen,), thawed), "frozen": frozen}
    exec("\n    ".join(lines), scope)  # Dataclasses write their own __init__ this way too.
    return cast(Callable[P, T], scope["make"])
