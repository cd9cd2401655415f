"""The visible worksheets of an .xlsx, .ods or .xls workbook."""

import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime, time
from itertools import repeat
from typing import Any
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from .grid import LONGEST_CELL, SAVE_AS, Grid, ScoreSheetError

MOST_UNPACKED_BYTES = 5_000_000
MOST_WORKSHEETS = 50
MOST_VISITS = 300_000
"""Empty cells and rows count too, as one cell far away makes a worksheet huge."""

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_WIDE = "The workbook has too many rows or columns for scores."
_OFFICE, _STYLE, _TABLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "style", "table")
)

Worksheets = Iterator[tuple[str, Iterable[list[str]]]]
"""The title of each worksheet, and its rows of text."""


def is_workbook(content: bytes) -> bool:
    """Does a file begin as a workbook does? Extensions are not trusted."""
    return content.startswith((_ZIP, _OLD_EXCEL))


def workbook_grids(content: bytes) -> list[Grid]:
    """A grid for each visible worksheet."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which do not matter here.
            return _within_limits(_zipped(content) if content.startswith(_ZIP) else _xls(content))
    except ScoreSheetError:
        raise
    except ImportError as missing:
        raise ScoreSheetError(
            f"This kind of workbook needs the package {missing.name}, which is not installed. "
            "Install it, or save the file as CSV or .ods."
        ) from None
    except Exception as problem:  # A damaged workbook can make a library raise almost anything.
        raise ScoreSheetError(f"The workbook is damaged, or has a password. {SAVE_AS}") from problem


def _within_limits(worksheets: Worksheets) -> list[Grid]:
    visits = 0

    def visited(cells: list[str]) -> list[str]:
        nonlocal visits
        visits += 1 + len(cells)
        if visits > MOST_VISITS:
            raise ScoreSheetError(_TOO_WIDE)
        return cells

    grids: list[Grid] = []
    for title, rows in worksheets:
        if len(grids) == MOST_WORKSHEETS:
            raise ScoreSheetError(f"The workbook has more than {MOST_WORKSHEETS} worksheets.")
        grids.append(Grid.of(map(visited, rows), title))
    return grids


def _zipped(content: bytes) -> Worksheets:
    """Unpack a workbook here, as its compression could hide gigabytes behind a false size."""
    unpacked = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as source, ZipFile(unpacked, "w") as target:
        parts, names = source.infolist(), source.namelist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise ScoreSheetError(
                f"The workbook unpacks to over {MOST_UNPACKED_BYTES // 10**6} MB: too big for "
                "scores. Copy one game to a file of its own."
            )
        is_ods, is_xlsx = "content.xml" in names, any(name.startswith("xl/") for name in names)
        methods = {part.compress_type for part in parts} - {ZIP_STORED, ZIP_DEFLATED}
        if methods or not (is_ods or is_xlsx):
            raise ScoreSheetError(f"This is not an Excel or OpenDocument workbook. {SAVE_AS}")
        for part in parts:
            with source.open(part) as file:
                target.writestr(part.filename, file.read(part.file_size))
        if is_ods:
            return _ods(target.read("content.xml").decode())
    return _xlsx(unpacked.getvalue())


def _as_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _xlsx(content: bytes) -> Worksheets:
    from openpyxl import load_workbook

    def text(cell: Any, formula: object) -> str:
        if cell.value is not None:
            return _as_text(cell.value)
        if formula is None or cell.data_type == "str":  # That is a formula whose result is "".
            return ""
        # A workbook that no spreadsheet has opened holds formulas without their results.
        return str(getattr(formula, "text", formula))

    with (
        closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as results,
        closing(load_workbook(io.BytesIO(content), read_only=True)) as formulas,
    ):
        for tab in results.worksheets:
            if tab.sheet_state == "visible":
                for worksheet in (tab, formulas[tab.title]):
                    worksheet.reset_dimensions()  # Some programs record the wrong size.
                rows = zip(tab.iter_rows(), formulas[tab.title].values, strict=True)
                yield tab.title, (list(map(text, cells, typed)) for cells, typed in rows)


def _xls(content: bytes) -> Worksheets:
    import xlrd

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return _as_text(moment.time() if cell.value < 1 else moment)
        if cell.ctype == xlrd.XL_CELL_ERROR:  # Its value is a code that would pass for a score.
            return str(xlrd.error_text_from_code[cell.value])
        return _as_text(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)

    options = {"on_demand": True, "ragged_rows": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=content, **options) as book:
        for tab in book:
            if not tab.visibility:
                yield tab.name, (list(map(text, cells)) for cells in tab.get_rows())
            book.unload_sheet(tab.name)


def _ods(xml: str) -> Worksheets:
    if "<!DOCTYPE" in xml:  # No spreadsheet writes one, and its entities could fill the memory.
        raise ScoreSheetError(f"The workbook is damaged. {SAVE_AS}")
    document = ElementTree.fromstring(xml)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
    }
    for tab in document.iterfind(f"*/{_OFFICE}spreadsheet/{_TABLE}table"):
        if tab.get(f"{_TABLE}style-name") not in hidden:
            rows = (
                (_ods_row(row), int(row.get(f"{_TABLE}number-rows-repeated", 1)))
                for row in tab.iter(f"{_TABLE}table-row")
            )
            yield tab.get(f"{_TABLE}name", ""), _spread(rows, [])


def _ods_row(row: ElementTree.Element) -> list[str]:
    cells = ((_ods_cell(c), int(c.get(f"{_TABLE}number-columns-repeated", 1))) for c in row)
    return list(_spread(cells, ""))


def _spread(runs: Iterable[tuple[Any, int]], empty: object) -> Iterator[Any]:
    """Write out each (thing, times), but not the million empty ones that end a worksheet."""
    gap = length = 0
    for thing, times in runs:
        length += max(times, 0)
        if not thing:
            gap += max(times, 0)
            continue
        if length > MOST_VISITS:
            raise ScoreSheetError(_TOO_WIDE)
        yield from repeat(empty, gap)
        yield from repeat(thing, times)
        gap = 0


def _ods_cell(cell: ElementTree.Element) -> str:
    if day := cell.get(f"{_OFFICE}date-value"):
        return day
    for space in cell.iterfind(".//{*}s"):
        space.text = " "
    shown = "\n".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))[:LONGEST_CELL]
    if (number := cell.get(f"{_OFFICE}value")) and not shown.startswith(("#", "Err:")):
        return _as_text(float(number))
    is_uncalculated = cell.find("{*}p") is None and not cell.get(f"{_OFFICE}value-type")
    return cell.get(f"{_TABLE}formula", "").removeprefix("of:") if is_uncalculated else shown
