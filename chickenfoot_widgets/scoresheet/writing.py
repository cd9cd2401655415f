"""The CSV that a score sheet is saved as, and how names are kept safe in it."""

from __future__ import annotations

import csv
import io
from typing import TYPE_CHECKING

from .entries import plain
from .labels import Role, day_and_month, role

if TYPE_CHECKING:
    from .sheet import ScoreSheet

FORMAT, VERSION = "Chicken Foot score sheet", 1
DOUBLE_BLANK = "Points for 0-0"
AS_TYPED, TYPED = "Typed for ", "typed: "


def csv_text(sheet: ScoreSheet) -> str:
    """A table of plain numbers that a spreadsheet can add up, with all else below it.

    A spreadsheet would turn 9-9 or 6-4 into a date, so no cell starts with a tile.
    """
    rows: list[list[object]] = [["Double", *map(escaped, sheet.names)]]
    rows += [[f"double {double}", *cells.values()] for double, cells in sheet.scores.items()]
    rows += [["Total", *sheet.totals.values()], []]
    rows += [[FORMAT, f"version {VERSION}"], [DOUBLE_BLANK, sheet.double_blank]]
    for double, entries in zip(sheet.doubles, sheet.entries, strict=True):
        typed = ["" if e.typed in ("", str(e.number)) else TYPED + e.typed for e in entries]
        if any(typed):
            rows.append([f"{AS_TYPED}double {double}", *typed])
    text = io.StringIO()
    csv.writer(text).writerows(row + [""] * (len(rows[0]) - len(row)) for row in rows)
    return "\ufeff" + text.getvalue()  # Excel needs this mark to read accents.


def escaped(name: str) -> str:
    """Put an apostrophe before a name that might be taken for a formula, number or heading."""
    text = plain(name)
    is_safe = (
        role(name) is Role.OTHER
        and not text.startswith(("=", "+", "-", "@", "'", "#", '"'))
        and (text[0].isalpha() or not any(map(str.isdigit, text)))
        and text not in ("true", "false")
        and not day_and_month(text)
        and name.strip("\ufeff\u200b") == name
    )
    return name if is_safe else f"'{name}"


def unescaped(text: str) -> str:
    """Undo `escaped`. Any other apostrophe is part of the name."""
    return text[1:] if text[1:] and escaped(text[1:]) == text else text
