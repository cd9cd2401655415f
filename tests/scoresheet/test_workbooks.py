"""The samples were saved by LibreOffice."""

import sys
from pathlib import Path

import pytest

from chickenfoot_widgets.scoresheet import ScoreSheetError, parse_scores, workbooks
from tests.scoresheet.test_score_reading import rezipped

SHEETS = Path(__file__).parents[1] / "samples" / "sheets"
ODS, XLS = ((SHEETS / f"night.{kind}").read_bytes() for kind in ("ods", "xls"))
either_kind = pytest.mark.parametrize("content", [ODS, XLS], ids=["ods", "xls"])


@either_kind
def test_dates_formulas_repeats_comments_and_a_hidden_worksheet(content):
    sheet = parse_scores(content)
    assert sheet.names == ("Ada  Lo", "Šarūnas", "Cy")
    scores = [list(sheet.scores[double].values()) for double in (9, 8, 7)]
    assert scores == [[12, 12, 0], [10, 0, 16], [0, None, 5]]
    (doubt,) = sheet.warnings
    assert "'Friday' was read, but there are scores in 'Monday' too" in doubt
    with pytest.raises(ScoreSheetError, match=r"Cell C2: '#DIV/0!' is not a score"):
        parse_scores(content, worksheet="Broken")


@either_kind
def test_a_damaged_or_huge_workbook_is_refused(content, monkeypatch):
    with pytest.raises(ScoreSheetError, match="damaged"):
        parse_scores(content[:3000])
    monkeypatch.setattr(workbooks, "MOST_VISITS", 20)
    with pytest.raises(ScoreSheetError, match="too many rows"):
        parse_scores(content)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b'value="4"', b'value="4" table:number-columns-repeated="999999999"', "too many"),
        (b'"ro1">', b'"ro1" table:number-rows-repeated="999999999">', "too many"),
        (b"<office:body>", b" " * 6_000_000, "unpacks to over"),
        (b"<office:document-content", b"<!DOCTYPE a><office:document-content", "damaged"),
    ],
    ids=["columns", "rows", "size", "entities"],
)
def test_an_ods_file_cannot_hide_its_size(old, new, reason):
    with pytest.raises(ScoreSheetError, match=reason):
        parse_scores(rezipped(ODS, old, new))


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "xlrd", None)
    with pytest.raises(ScoreSheetError, match="needs the package xlrd"):
        parse_scores(XLS)
