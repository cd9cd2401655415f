"""The widgets that a cell made last time, so that running it again neither loses nor leaks them."""

from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

W = TypeVar("W")


class _Run(NamedTuple):
    cell: str
    request: str


_alike: dict[tuple[object, ...], tuple[_Run, Any]] = {}
_made_in: WeakKeyDictionary[Widget, _Run] = WeakKeyDictionary()
"""Widgets that no other cell has shown."""


def predecessor(widget: W, *likeness: object) -> W | None:
    """The widget of this class and `likeness` from the last run of the cell that is running."""
    if not (run := _running()):
        return None
    place = (run.cell, _kind(widget), *likeness)
    made_in, earlier = _alike.get(place, (run, None))
    _alike[place] = run, widget
    return None if made_in == run else earlier


def close_predecessors(widget: Widget) -> None:
    """Close the widgets that this one replaces. Their outputs were cleared when the cell began."""
    if run := _running():
        for earlier, made_in in list(_made_in.items()):
            if made_in.cell == run.cell and made_in != run and _kind(earlier) == _kind(widget):
                del _made_in[earlier]
                earlier.close()
        _made_in[widget] = run


def note_display(widget: Widget) -> None:
    """A widget that another cell shows must outlive the cell that made it."""
    if (run := _running()) and _made_in.get(widget, run).cell != run.cell:
        del _made_in[widget]


def _running() -> _Run | None:
    shell: Any = get_ipython()
    request = shell.kernel.get_parent() if hasattr(shell, "kernel") else {}
    cell = request.get("metadata", {}).get("cellId")
    return _Run(cell, request["header"]["msg_id"]) if cell else None


def _kind(widget: object) -> str:
    # anywidget gives each widget a class of its own, so classes are told apart by name.
    return type(widget).__name__
