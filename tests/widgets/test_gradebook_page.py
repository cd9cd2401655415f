import csv
import io
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

import chickenfoot_widgets as cf
from chickenfoot_widgets.classroom import class_folder
from chickenfoot_widgets.classroom.gradebook import gradebook
from chickenfoot_widgets.course import plan_for
from chickenfoot_widgets.lessons.handin import hand_in_bytes
from chickenfoot_widgets.lessons.work import Work
from tests import school

DOWNLOAD = school.moodle_zip()
DECISIONS = "chickenfoot-decisions.json"
CLASS = Path("chickenfoot-classes/My class")


def add(page, name, content, is_roster=False, piece=20_000):
    file = {"upload": name, "name": name, "size": len(content), "is_roster": is_roster}
    for at in range(0, len(content) or 1, piece):
        faults = page.act("piece", **file, at=at, content=content[at : at + piece])["faults"]
    page.act("read")
    assert not page.problem
    return " ".join(faults)


def answers(page):
    return page.shown["view"]["writings"][0]["answers"]


def give(page, row, points, comment=""):
    where = {"folder": page.shown["folder"], "answer": answers(page)[row]["answer"]}
    return page.act("give", **where, points=points, comment=comment)


def totals(page):
    return {row["name"]: row["total"] for row in page.shown["view"]["rows"]}


def typed_into(workbook, points):
    book = openpyxl.load_workbook(io.BytesIO(workbook))
    sheet = book["Written answers"]
    sheet.cell(3, [cell.value for cell in sheet[1]].index("your mark") + 1, points)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.fixture
def empty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return cf.Gradebook()


@pytest.fixture
def page(empty):
    assert not add(empty, "class.zip", DOWNLOAD)
    return empty


def test_opening_the_page_writes_nothing(empty, tmp_path):
    assert (empty.shown["view"], list(tmp_path.iterdir())) == (None, [])


def test_the_grid_and_the_roster_hold_what_the_pupils_got_right(page):
    add(page, "grades.csv", school.moodle_roster(), is_roster=True)
    plan = school.work_of("", 0).plan
    wanted = {"Zed Absent": None}
    for number, name in enumerate(school.NAMES[:-1]):
        tries = school.work_of(name, number).records
        wanted[name] = sum(
            tries[one.key].latest == str(one.answer) for one in plan.questions if plan.counts(one)
        )
    assert totals(page) == wanted
    sheet = page.act("download", name="for-moodle.csv").content.decode("utf-8-sig")
    ada = next(csv.DictReader(io.StringIO(sheet)))
    most = page.shown["view"]["outOf"]
    assert float(ada["Grade"]) == pytest.approx(100 * wanted["Ada Ash"] / most, abs=0.01)
    assert all(page.act("download", name=name).content for name in page.shown["view"]["results"])
    assert "Ada" not in str(page._repr_mimebundle_())


def test_a_new_lesson_is_shown_and_has_a_sheet_of_its_own_for_moodle(page):
    add(page, "grades.csv", school.moodle_roster(), is_roster=True)
    add(page, "Ada.json", hand_in_bytes(Work(cf.course.plan_for(2), "Ada Ash").journal))
    assert "for-moodle-lesson-2.csv" in page.shown["view"]["results"]
    sheet = page.act("download", name="for-moodle-lesson-2.csv").content.decode("utf-8-sig")
    assert [row["Grade"] for row in csv.DictReader(io.StringIO(sheet))] == ["0.00"] + [""] * 27


def test_marks_and_decisions_reach_a_new_page_and_the_command(page):
    before, [doubt] = totals(page), page.shown["view"]["doubts"]
    page.act("out_of", question=page.shown["view"]["writings"][0]["key"], most="3")
    assert give(page, 0, "2,5", "Good")
    page.act("owners", key=doubt["key"], names=[])
    del before["Ben Ash"]
    assert totals(page) == before | {"Ada Ash": before["Ada Ash"] + 2.5}
    assert cf.Gradebook().shown == page.shown
    marks = gradebook(CLASS).marks
    assert {pupil.name: pupil.total(school.LESSON) for pupil in marks.pupils} == totals(page)
    assert marks.out_of[school.LESSON] == page.shown["view"]["outOf"]
    page.act("owners", key=doubt["key"], names=None)
    assert "Ben Ash" in totals(page)


def test_two_pages_and_the_commands_workbook_lose_none_of_each_others_marks(page):
    other = cf.Gradebook()
    gradebook(CLASS)
    give(page, 0, "1")
    workbook = CLASS / "marks/gradebook.xlsx"
    workbook.write_bytes(typed_into(workbook.read_bytes(), 0.5))
    give(other, 2, "0")
    assert [one["points"] for one in answers(other)[:4]] == [1, 0.5, 0, None]
    give(page, 1, "1")
    assert answers(cf.Gradebook())[1]["points"] == 1


def test_a_copy_and_a_workbook_bring_marks_to_a_computer_that_forgot_them(page):
    give(page, 0, "1", "Good")
    give(page, 2, "0")
    copy = page.act("download", name=DECISIONS).content
    workbook = typed_into(page.act("download", name="gradebook.xlsx").content, 0.5)
    shutil.rmtree(CLASS)
    add(page, "class.zip", DOWNLOAD)
    give(page, 2, "1")
    add(page, "chickenfoot-decisions (1).json", copy)
    add(page, "gradebook (1).xlsx", workbook)
    assert [one["points"] for one in answers(page)[:4]] == [1, 0.5, 1, None]


def test_classes_are_kept_apart_and_the_last_opens_again(page):
    mine = {"folder": page.shown["folder"], "answer": answers(page)[0]["answer"]}
    page.act("class", name="../9/B")
    assert page.shown["view"] is None
    assert not page.act("give", **mine, points="1", comment="")
    assert cf.Gradebook().shown["name"] == "-9-B"


def test_no_file_replaces_another_and_removing_one_keeps_its_marks(page):
    give(page, 0, "1")
    add(page, "class.zip", DOWNLOAD)
    for number in (1, 2):
        add(page, "Al.json", hand_in_bytes(school.work_of("Al", number).journal))
    assert page.shown["files"] == ["Al (1).json", "Al.json", "class.zip"]
    for name in [*page.shown["files"], "marks", ".."]:
        page.act("remove", name=name)
    assert page.shown["view"] is None
    add(page, "again.zip", DOWNLOAD)
    assert answers(page)[0]["points"] == 1


def leading_outside():
    with zipfile.ZipFile(content := io.BytesIO(), "w") as download:
        download.writestr("../a.json", "{}")
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "is_roster", "fault"),
    [
        ("cut.zip", DOWNLOAD[:999], False, "not a whole zip"),
        ("out.zip", leading_outside(), False, "leads outside"),
        ("../a.json", b"{}", False, "cannot be used as a name"),
        ("list.xlsx", DOWNLOAD[:999], True, "Save it as CSV"),
        (DECISIONS, b"", False, "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_changes_nothing(page, name, content, is_roster, fault):
    before = page.shown
    assert fault in add(page, name, content, is_roster)
    assert page.shown == before


@pytest.mark.parametrize(("size", "at", "fault"), [(10**9, 0, "too large"), (9, 4, "not arrive")])
def test_a_huge_file_or_a_stray_piece_is_refused(empty, size, at, fault):
    file = {"upload": "1", "name": "a.zip", "is_roster": False, "content": b"12345"}
    assert fault in empty.act("piece", **file, size=size, at=at)["faults"][0]


def test_a_mark_that_was_not_saved_is_never_called_saved(page, monkeypatch):
    assert not give(page, 0, "good")
    assert "must be a number" in page.problem

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(class_folder.Decisions, "save", full)
    assert not give(page, 0, "1")
    assert page.problem == "It could not be saved: No space left on device"


def test_damaged_decisions_are_reported_and_left_alone(page):
    give(page, 0, "1")
    (file := CLASS / "marks" / DECISIONS).write_text("{")
    assert not give(page, 1, "1")
    assert "left as it is" in cf.Gradebook().shown["obstacle"]
    assert file.read_text() == "{"


def test_a_teachers_own_course_is_the_one_that_marks(page):
    ours = Path(cf.course.__file__).parent
    shutil.copytree(ours, "mine", ignore=shutil.ignore_patterns("__*"))
    [questions] = Path("mine").glob("04-*/questions.py")
    with questions.open("a") as file:
        file.write("\nimport dataclasses\nKEYS = [one.key for one in PLAN.exercises]\n")
        file.write("PLAN = dataclasses.replace(PLAN, counted=dict.fromkeys(KEYS, False))\n")
    assert set(totals(cf.Gradebook(course="mine")).values()) == {0} != set(totals(page).values())


def test_importing_the_package_loads_no_spreadsheet_library():
    code = "import sys, chickenfoot_widgets; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_an_answer_to_other_numbers_is_shown(tmp_path):
    work = Work(plan_for(school.LESSON), "Ada")
    question = next(one for one in work.plan.exercises if one.generator)
    work.journal.add("hint", question.key, "1", seed=7)
    work.journal.add("try", question.key, "17", seed=8)
    add(page := cf.Gradebook(tmp_path), "ada.json", hand_in_bytes(work.journal))
    [row] = page.shown["view"]["rows"]
    assert [cell["answer"] for cell in row["cells"] if cell["answer"]] == ["17 hands"]
