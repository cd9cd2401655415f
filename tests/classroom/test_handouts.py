import io
import unicodedata
from collections import Counter

import pytest
from pypdf import PdfReader

import chickenfoot_widgets as cf
from chickenfoot_widgets.classroom.handouts import PAPERS, aids, pages, worksheets, write_handouts
from chickenfoot_widgets.classroom.handouts.strips import _extent
from chickenfoot_widgets.course import lesson_numbers, plan_for
from chickenfoot_widgets.drawing.scene import Discs, Labels
from chickenfoot_widgets.lessons.markup import plain
from tests.quiz import PLAN, enroll

# Matplotlib warns of a character that its font lacks, and prints an empty box.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def letters(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def printed(content):
    return letters("".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages))


def laid_out(make, paper, monkeypatch):
    """Each page's shapes, without the cost of painting them."""
    monkeypatch.setattr(aids, "pdf", lambda groups, *_: groups)
    monkeypatch.setattr(worksheets, "pdf", lambda groups, *_: groups)
    return list(pages._paginated(make(paper), paper[1] - 2 * pages.MARGIN))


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
def test_each_aid_is_one_page(make, paper, monkeypatch):
    [page] = laid_out(make, paper, monkeypatch)
    assert page.height <= paper[1] - 2 * pages.MARGIN


def test_counting_the_printed_pips_gives_the_whole_set(monkeypatch):
    [page] = laid_out(aids.tile_sheet, PAPERS["letter"], monkeypatch)
    halves = [len(shape.centers) for shape in page.shapes if isinstance(shape, Discs)]
    assert Counter(map(cf.Tile, halves[::2], halves[1::2])) == Counter(cf.domino_set())


@pytest.mark.parametrize("number", lesson_numbers(), ids="lesson{:02}".format)
def test_every_lesson_stays_inside_the_margins_in_characters_that_print(number, monkeypatch):
    paper = PAPERS["a4"][0], PAPERS["letter"][1]
    for make in (worksheets.worksheet, worksheets.key):
        for page in laid_out(lambda p, make=make: make(plan_for(number), p), paper, monkeypatch):
            assert page.height <= paper[1] - 2 * pages.MARGIN
            for shape in page.shapes:
                words = shape.texts if isinstance(shape, Labels) else type(shape)
                assert all(-10 < x < paper[0] - 2 * pages.MARGIN + 10 for x, _ in _extent(shape)), (
                    words
                )
