"""Sending a widget's script to the browser with the modules that it imports, with no build step."""

import json
import re
from functools import cache
from importlib.resources import files

from ..drawing import palette
from ..game.tiles import HIGHEST

_IMPORT = re.compile(r'\bfrom "\./([\w.-]+)";')


@cache
def with_imports(name: str) -> str:
    """One module, as anywidget needs, which exports what the module `name` does by default."""
    sources, wanted = {}, [name]
    while wanted:
        if (module := wanted.pop()) not in sources:
            sources[module] = source(module)
            wanted += _IMPORT.findall(sources[module])
    loading = f"await import(link({json.dumps(name)}, {json.dumps(sources)}))"
    return f"{source('link.js')}\nexport default ({loading}).default;\n"


@cache
def source(name: str) -> str:
    """The text of a script or a style sheet."""
    if name == "look.js":
        return _look()
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


def _look() -> str:
    """The tiles' colors and pips, so that the page draws hands as the canvas draws the board."""
    halves = [
        {"color": palette.pip_color(n), "r": palette.pip_radius(n), "spots": palette.pip_spots(n)}
        for n in range(HIGHEST + 1)
    ]
    look = {"ivory": palette.IVORY, "edge": palette.EDGE, "halves": halves}
    return f"export const LOOK = {json.dumps(look, separators=(',', ':'))};\n"
