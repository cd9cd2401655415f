"""Finding the widget that a cell made last time, so that running it again loses nobody's typing."""

from typing import Any, TypeVar

from IPython.core.getipython import get_ipython

W = TypeVar("W")

_made: dict[tuple[object, ...], Any] = {}


def predecessor(widget: W, *likeness: object) -> W | None:
    """The widget of this class and `likeness` from the last run of the cell that is running."""
    shell: Any = get_ipython()
    request = shell.kernel.get_parent() if hasattr(shell, "kernel") else {}
    if not (cell := request.get("metadata", {}).get("cellId")):
        return None
    # anywidget gives each widget a class of its own, so classes are told apart by name.
    place, run = (cell, type(widget).__name__, *likeness), request["header"]["msg_id"]
    made_in, earlier = _made.get(place, (run, None))
    _made[place] = run, widget
    return None if made_in == run else earlier
