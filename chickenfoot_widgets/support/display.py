"""How the game's objects draw themselves in a notebook without knowing how to draw.

The `drawing` package registers a picture for each kind of object.
"""

from functools import singledispatch
from typing import Any

Bundle = tuple[dict[str, Any], dict[str, Any]]
"""What Jupyter displays: data and metadata, each by MIME type."""


@singledispatch
def picture(thing: object) -> Bundle:
    """Return what a notebook should show for `thing`."""
    return {"text/plain": repr(thing)}, {}


class Pictured:
    """Something that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return picture(self)
