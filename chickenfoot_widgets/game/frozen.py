"""A quicker way to make the frozen values that every move needs: a round, a board and a view."""

from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def quick_to_make(cls: type[T]) -> type[T]:
    """Speed up a frozen dataclass that has slots and no defaults. Nothing else about it changes.

    Python gets each field past the freeze one at a time, which is slow. This fills them all in
    while the object belongs to a twin class that is not frozen, and then hands it back.
    """
    frozen: Any = cls
    names = [field.name for field in fields(frozen)]
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    twin = type(cls.__name__, (cls,), thawed)
    lines = [
        f"def __init__(self, {', '.join(names)}):",
        "set_class(self, twin)",
        *(f"self.{name} = {name}" for name in names),
        "self.__class__ = frozen",
    ]
    scope = {"set_class": vars(object)["__class__"].__set__, "twin": twin, "frozen": frozen}
    exec("\n    ".join(lines), scope)  # Dataclasses write their own __init__ this way too.
    frozen.__init__ = scope["__init__"]
    return cls
