import io
import unicodedata
from collections import Counter

import pytest
from pypdf import PdfReader

import chickenfoot_widgets as cf
from chickenfoot_widgets.classroom.handouts import PAPERS, aids, pages, worksheets, write_handouts
from chickenfoot_widgets.classroom.handouts.strips import _extent, prose
from chickenfoot_widgets.course import lesson_numbers, plan_for
from chickenfoot_widgets.drawing.scene import Discs
from chickenfoot_widgets.lessons.markup import plain
from tests.quiz import PLAN, enroll


def letters(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def printed(content):
    return letters("".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages))


@pytest.fixture
def painted(monkeypatch):
    """Each shape that is painted, with the points that bound it on the page."""
    seen, draw = [], pages.Strip.draw

    def watched(strip):
        for shape in strip.shapes:
            bounds = [strip.canv.absolutePosition(x, strip.height - y) for x, y in _extent(shape)]
            seen.append((shape, bounds))
        draw(strip)

    monkeypatch.setattr(pages.Strip, "draw", watched)
    return seen


def test_handouts_are_pdfs_of_the_paper_asked_for(tmp_path, monkeypatch):
    enroll(monkeypatch)
    files = write_handouts(tmp_path / "new", paper="A4", lessons=[99])
    names = ["rule-card", "score-sheet", "tiles", "99-quiz-worksheet", "99-quiz-key"]
    assert files == [tmp_path / "new" / f"{name}.pdf" for name in names]
    for page in (page for file in files for page in PdfReader(file).pages):
        millimeters = [round(side / 72 * 25.4) for side in page.mediabox.upper_right]
        assert millimeters == [210, 297]
    card, _, _, sheet, key = (printed(file.read_bytes()) for file in files)
    assert letters("Tiles each 21 14 11 8 7 6 5") in card
    for question in PLAN.questions:
        assert letters(plain(question.prompt)) in sheet
        assert letters(plain(question.worked)) in key
        assert letters(plain(question.worked)) not in sheet
    assert letters("Answer: 1/11 ≈ 9.09%") in key


def test_unknown_paper_is_refused(tmp_path):
    with pytest.raises(ValueError, match='"letter" or "a4"'):
        write_handouts(tmp_path, "legal")


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("make", [aids.rule_card, aids.score_sheet, aids.tile_sheet])
def test_each_aid_is_one_page(make, paper):
    assert len(PdfReader(io.BytesIO(make(paper))).pages) == 1


def test_counting_the_printed_pips_gives_the_whole_set(painted):
    aids.tile_sheet(PAPERS["letter"])
    halves = [len(shape.centers) for shape, _ in painted if isinstance(shape, Discs)]
    assert Counter(map(cf.Tile, halves[::2], halves[1::2])) == Counter(cf.domino_set())


@pytest.mark.parametrize("number", lesson_numbers(), ids="lesson{:02}".format)
def test_every_lesson_stays_inside_the_margins_in_characters_that_print(number, painted):
    paper, plan = (PAPERS["a4"][0], PAPERS["letter"][1]), plan_for(number)
    sheet, key = (printed(make(plan, paper)) for make in (worksheets.worksheet, worksheets.key))
    # A character that the font lacks is read back as this.
    assert "\0" in printed(pages.pdf([prose("鶏")], paper, ""))
    assert "\0" not in sheet + key
    assert all(letters(plain(question.prompt)) in sheet for question in plan.questions)
    for shape, bounds in painted:
        assert all(pages.MARGIN - 10 < x < paper[0] - pages.MARGIN + 10 for x, _ in bounds), shape
        assert all(20 < y < paper[1] - pages.MARGIN + 10 for _, y in bounds), shape


def test_text_is_printed_as_it_was_written():
    text = 'Is <b>2 < 3</b> &amp; <img src="none.png"/> $5 * $6?'
    assert printed(pages.pdf([prose(text)], PAPERS["a4"], "")) == letters(text)


def test_a_column_taller_than_the_page_runs_on():
    column = prose("word " * 2000 + "end")
    content = pages.pdf([[pages.beside(column, [pages.Strip(99)], 200, 400)]], PAPERS["a4"], "")
    assert len(PdfReader(io.BytesIO(content)).pages) > 1
    assert printed(content).count("word") == 2000
