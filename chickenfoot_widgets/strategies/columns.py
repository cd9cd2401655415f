"""Tables in plain text, for results that print the same everywhere."""

from collections.abc import Iterable, Sequence


def columns(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Line up rows under their headings: the first column to the left, the rest to the right."""
    lines = [list(map(str, row)) for row in (headings, *rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "   ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for label, *cells in lines
    )
