"""The workbook: all the results, and two sheets in which the teacher answers back.

Each row of those two has a hidden cell that says what it is about and what we wrote in it. So she
may sort the rows, and only what she has changed is taken as her decision.
"""

import io
import json
import re
import secrets
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from pathlib import Path
from textwrap import wrap
from typing import Any

from ...lessons.markup import plain
from ...support.checks import Refusal
from ...support.words import listed
from .decisions import Answer, Decisions, Mark, checked_points
from .marking import Marks
from .tables import Rows

WORKBOOK, WRITTEN, DOUBTS = "gradebook.xlsx", "Written answers", "Who is who"
NOBODY = "nobody"
_TAG, _MARK, _OUT_OF, _COMMENT = "leave this", "your mark", "out of", "your comment"
_WHOSE = "whose is it? (a name, names with ; between, or nobody)"
_HERS = {WRITTEN: (_MARK, _OUT_OF, _COMMENT), DOUBTS: (_WHOSE,)}
_MOST_ROWS, _MOST_COLUMNS, _WIDEST, _TALLEST = 50_000, 50, 60, 25
_COLORS = {"right": "D9EFD9", "right after solution": "FFF0D0", "wrong": "F8DCDC"}
_TO_FILL_IN, _HEADING = "FFFBCC", "E4E8EE"


def workbook_bytes(marks: Marks, tables: Mapping[str, Rows]) -> bytes:
    """A sheet for each table, with the teacher's two after the first."""
    from openpyxl import Workbook
    from openpyxl.worksheet.datavalidation import DataValidation

    book, stamp = Workbook(), secrets.token_hex(4)
    book.remove(book.active)
    first, *rest = ((name.capitalize(), rows) for name, rows in tables.items())
    hers = (WRITTEN, _written_rows(marks, stamp)), (DOUBTS, _doubt_rows(marks, stamp))
    for title, rows in (first, *hers, *rest):
        _lay_out(book.create_sheet(title), rows)
    # She may pick a name, or type one that is not offered.
    names = DataValidation("list", f"{first[0]}!$A$2:$A${len(first[1])}", allow_blank=True)
    names.add(f"D2:D{book[DOUBTS].max_row}")
    book[DOUBTS].add_data_validation(names)
    book.save(content := io.BytesIO())
    return content.getvalue()


def _written_rows(marks: Marks, stamp: str) -> Rows:
    rows: Rows = [["pupil", "lesson", "question", "answer", *_HERS[WRITTEN], "note", _TAG]]
    counts = {plan.number: plan.counts for plan in marks.plans}
    for answer, question, text, given, out_of, has_changed in marks.written:
        cells = ["" if given.points is None else given.points, out_of, given.comment]
        note = "Changed since you marked it. " * has_changed
        note += "Not in the total." * (not counts[answer.lesson](question))
        tag = _tag(stamp, len(rows), astuple(answer), cells)
        rows.append([answer.pupil, answer.lesson, plain(question.prompt), text, *cells, note, tag])
    return rows


def _doubt_rows(marks: Marks, stamp: str) -> Rows:
    rows: Rows = [["files", "the doubt", "counts for", _WHOSE, "perhaps", _TAG]]
    for doubt in (*sorted(marks.doubts, key=lambda doubt: doubt.is_settled), *marks.undoubted):
        now = "; ".join(doubt.counted_for) or NOBODY
        said = now if doubt.is_settled else ""
        tag = _tag(stamp, len(rows), [doubt.key], [said])
        likely = "; ".join(doubt.candidates[:10] if doubt.reason else [])
        rows.append(["\n".join(doubt.files), doubt.reason, now, said, likely, tag])
    return rows


def _tag(stamp: str, row: int, about: Sequence[object], cells: Sequence[object]) -> str:
    return json.dumps([f"{stamp}/{row}", about, [_text(cell) for cell in cells]])


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value)
    return re.sub(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", " ", text).strip()


def _lay_out(sheet: Any, rows: Rows) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    fills = {c: PatternFill("solid", fgColor=c) for c in (*_COLORS.values(), _TO_FILL_IN, _HEADING)}
    wrapped = Alignment(wrap_text=True, vertical="top")
    centered = Alignment(wrap_text=True, vertical="top", horizontal="center")
    hers, lines = _HERS.get(sheet.title, ()), [1] * len(rows)
    for across, (heading, *values) in enumerate(zip(*rows, strict=True), 1):
        longest = max((len(str(value)) for value in values), default=0)
        least = 36 if heading in (_COMMENT, _WHOSE) else min(len(str(heading)), 16) + 4
        width = min(_WIDEST, max(least, longest + 4))
        column = sheet.column_dimensions[get_column_letter(across)]
        column.width, column.hidden = width, heading == _TAG
        has_numbers = any(isinstance(value, int | float) for value in values) or heading == _MARK
        for at, value in enumerate([heading, *values]):
            content = (_text(value) or None) if isinstance(value, str) else value
            cell = sheet.cell(at + 1, across, content)
            if isinstance(content, str):
                cell.data_type = "s"  # Or else a pupil's "=1+1" would be a formula.
                if not column.hidden:
                    shown = (wrap(line, width - 3) or [""] for line in content.splitlines())
                    lines[at] = max(lines[at], sum(map(len, shown)))
            cell.alignment = centered if has_numbers else wrapped
            color = _TO_FILL_IN if heading in hers else _COLORS.get(str(value))
            if at == 0:
                cell.font, color = Font("Calibri", 11, bold=True), _HEADING
            if color:
                cell.fill = fills[color]
    for down, count in enumerate(lines, 1):  # Not every program fits a row to its text.
        sheet.row_dimensions[down].height = 15 * min(count, _TALLEST) + 3
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    sheet.page_setup.orientation = "landscape"


def take_edits(folder: Path, decisions: Decisions) -> list[str]:
    """Add what was typed into the folder's workbooks to `decisions`. Say what could not be used."""
    notes = []
    for path in sorted(folder.glob("[!.~]*.xlsx"), key=lambda path: path.lstat().st_mtime):
        try:
            rows = _her_rows(path)
        except Exception:  # The library has a different error for each kind of damage.
            notes.append(f"{path.name} cannot be read, so no marks were taken from it.")
            continue
        for title, number, cells in rows:
            try:
                _take(decisions, title, cells)
            except Refusal as problem:
                notes.append(f'Row {number} of "{title}" in {path.name} was not used. {problem}')
    if others := sorted(one.name for one in folder.glob("gradebook*.ods")):
        notes.append(f"Nothing is taken from {listed(others)}. Save it as .xlsx.")
    return notes


def _her_rows(path: Path) -> list[tuple[str, int, dict[str, str]]]:
    """The rows of her two sheets, each cell under its heading. She may have renamed a sheet."""
    from openpyxl import load_workbook

    found = []
    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        for sheet in load_workbook(file, read_only=True, data_only=True):
            rows = sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS, values_only=True)
            for number, row in enumerate(rows, 1):  # She may have put a title above the headings.
                if _TAG in row or number > 10:
                    break
            else:
                continue
            headings, title = list(map(_text, row)), WRITTEN if _MARK in row else DOUBTS
            for at, row in enumerate(rows if _TAG in headings else (), number + 1):
                if (cells := dict(zip(headings, map(_text, row), strict=False))).get(_TAG):
                    found.append((title, at, cells))
    return found


def _take(decisions: Decisions, title: str, cells: dict[str, str]) -> None:
    try:
        place, about, written = json.loads(cells[_TAG])
        answer = Answer(*about) if title == WRITTEN else None
        edits = {
            heading: cells[heading]
            for heading, was in zip(_HERS[title], written, strict=True)
            if heading in cells and cells[heading] != decisions.taken.get(_at(place, heading), was)
        }
    except (ValueError, TypeError):
        raise Refusal("Its hidden cell has been changed.") from None
    if answer is None:
        if whose := edits.get(_WHOSE):
            names = [] if whose.casefold() == NOBODY else whose.split(";")
            decisions.owners[about[0]] = [name.strip() for name in names if name.strip()]
        elif edits:
            decisions.owners.pop(about[0], None)
    elif edits:
        numbers = {
            key: checked_points(edits[key]) if edits[key] else None
            for key in (_MARK, _OUT_OF)
            if key in edits
        }
        if _OUT_OF in edits:
            decisions.out_of[f"{answer.lesson}/{answer.question}"] = numbers[_OUT_OF] or 1
        if _MARK in edits or _COMMENT in edits:
            shown = Mark(checked_points(written[0]) if written[0] else None, written[2])
            old = decisions.marks.get(answer, shown)
            decisions.give(answer, numbers.get(_MARK, old.points), edits.get(_COMMENT, old.comment))
    decisions.taken |= {_at(place, heading): text for heading, text in edits.items()}


def _at(place: str, heading: str) -> str:
    return f"{place}/{heading.partition('?')[0]}"
