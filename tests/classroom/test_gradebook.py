import csv
import json

import pytest

from chickenfoot_widgets.classroom.gradebook import collecting, gradebook
from chickenfoot_widgets.lessons.handin import hand_in_bytes
from tests.quiz import QUESTION, enroll, heaviest, lightest, work_of


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    enroll(monkeypatch)

    def hand_in(file, *who, **answers):
        path = tmp_path / file
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(hand_in_bytes(work_of(*who, **answers)))
        return path

    return hand_in


def rows(folder, name):
    with (folder / "marks" / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_row_for_each_pupil_holds_all_their_lessons(tmp_path, hand_in):
    hand_in("a.json", "Ada", chance="5/55", count=["7", "1092"], choice="Yes", exit="A lot.")
    hand_in("Ada's folder/a.json", "ADA", 98, tiles="9-4 9-0")
    hand_in("b.json", "Ben", guess="1/4")
    book = gradebook(tmp_path)
    assert "3 hand-ins from 2 pupils, for lessons 98 and 99" in str(book)
    ada, ben = rows(tmp_path, "gradebook")
    assert [ada[f"L99 right {how}"] for how in ("(of 7)", "first time")] == ["2", "1"]
    assert ada["L99 Exercise 4: choice"] == "wrong"
    assert ada["L99 Exercise 5: move"] == "not tried"
    assert ada["L99 Exit question: exit"] == "A lot."
    assert ada["L98 Exercise 3: tiles"] == "right"
    assert ben["L98 Exercise 3: tiles"] == "not handed in"
    assert ben["L99 Prediction 1: guess"] == "25%"
    assert not gradebook(tmp_path).skipped, "It took its own results for hand-ins."


def test_marks_come_from_the_answers_and_code_is_never_run(tmp_path, hand_in):
    code = QUESTION["code"]
    hand_in("a.json", "Ada", code=code.as_response(heaviest))
    path = hand_in("b.json", "Ben", chance="1/2", code=code.as_response(lightest))
    saved = json.loads(path.read_bytes())
    saved["answers"]["chance"]["status"] = "right"
    saved["answers"]["code"]["code"] = f"open({str(tmp_path / 'ran')!r}, 'w')"
    path.write_text(json.dumps(saved))
    gradebook(tmp_path)
    marks = rows(tmp_path, "gradebook")
    column = "L99 Exercise 7: code (from recorded results)"
    assert [row[column] for row in marks] == ["right", "wrong"]
    assert marks[1]["L99 Exercise 1: chance"] == "wrong"
    assert any(row["last"].startswith("open(") for row in rows(tmp_path, "answers"))
    assert not (tmp_path / "ran").exists()


def test_mistakes_count_pupils_however_they_were_typed(tmp_path, hand_in):
    hand_in("a.json", "Ada", chance=["1/19", "0.053", "1/11"])
    hand_in("b.json", "Ben", chance=["5.3%", "1/2"])
    hand_in("c.json", "Cy", chance=["2/38", "50%"], choice="Yes")
    gradebook(tmp_path)
    found = [(row["pupils"], row["wrong answer"]) for row in rows(tmp_path, "mistakes")]
    assert found == [("3", "1/19 ≈ 5.26%"), ("2", "50%"), ("1", "Yes")]
    assert "Totals are not equally likely." in (tmp_path / "marks/class.html").read_text("utf-8")


def test_predictions_stand_beside_the_truth(tmp_path, hand_in):
    for name, guess, side in [("A", "10%", "Ada"), ("B", "0.9", "Ada"), ("C", "2/11", "Ben")]:
        hand_in(f"{name}.json", name, guess=guess, side=side)
    hand_in("D.json", "D")
    gradebook(tmp_path)
    number, choice = ([*row.values()][2:] for row in rows(tmp_path, "predictions"))
    assert number == ["2/11 ≈ 18.2%", "3", "1", "18.2%", "10%", "90%"]
    assert choice == ["Ben", "3", "1", "Ada", "", ""]
    assert (tmp_path / "marks/class.html").read_text("utf-8").count("<circle") == 3


def test_bad_files_are_named_and_the_rest_are_marked(tmp_path, hand_in):
    good = hand_in("ada.json", "Ada", chance="1/11").read_bytes()
    bad = {
        "ada - Copy.json": (good, "duplicate"),
        "big.json": (good + b" " * 10**6, "too large"),
        "cut.json": (good[:60], "damaged"),
        "game.json": (b'{"format": "chickenfoot"}', "not a hand-in"),
        "photo.png": (b"\x89PNG\r\n\x1a\n\0\0", "not JSON"),
        "work.zip": (b"PK", "Unpack"),
    }
    for name, (content, _) in bad.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    book = gradebook(tmp_path)
    assert [name for name, _ in book.skipped] == list(bad)
    assert all(bad[name][1] in why and f"Skipped {name}" in str(book) for name, why in book.skipped)
    assert [row["pupil"] for row in rows(tmp_path, "gradebook")] == ["Ada"]


def test_of_two_downloads_the_later_counts(tmp_path, hand_in):
    hand_in("ada.json", "Ada", chance="1/19")
    hand_in("ada (1).json", "Ada", chance=["1/19", "1/11"])
    assert [name for name, _ in gradebook(tmp_path).skipped] == ["ada.json"]
    assert [row["L99 Exercise 1: chance"] for row in rows(tmp_path, "gradebook")] == ["right"]


def test_two_pupils_with_one_name_both_keep_their_marks(tmp_path, hand_in):
    hand_in("1.json", "Sam", chance="1/19")
    hand_in("2.json", "Sam", chance="1/11")
    assert "1.json and 2.json have one name" in str(gradebook(tmp_path))
    assert [row["pupil"] for row in rows(tmp_path, "gradebook")] == ["Sam (1.json)", "Sam (2.json)"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-A1", "@SUM(A1)", "\uff1d1", "9-4", "1/11"])
def test_no_cell_becomes_a_formula_or_a_date(tmp_path, hand_in, text):
    hand_in("a.json", text, exit=text)
    gradebook(tmp_path)
    [row] = rows(tmp_path, "gradebook")
    assert row["pupil"] == row["L99 Exit question: exit"] == f"'{text}"


def test_the_class_page_names_nobody_and_keeps_text_as_text(tmp_path, hand_in):
    for name in ("Zelda", "Yorick"):
        hand_in(f"{name}.json", name, choice="<b>Maybe</b>")
    page = gradebook(tmp_path, tmp_path / "else" / "where").files[-1].read_text("utf-8")
    assert "&lt;b&gt;Maybe" in page
    assert not any(text in page for text in ("<b>", "Zelda", "Yorick"))


def test_a_folder_that_cannot_be_marked_says_why_and_writes_nothing(tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("Hello")
    with pytest.raises(ValueError, match=r"no hand-in in .*\nSkipped notes.txt"):
        gradebook(tmp_path)
    with pytest.raises(NotADirectoryError, match="not a folder"):
        gradebook(tmp_path / "missing")
    with pytest.raises(ValueError, match="name a folder"):
        gradebook(tmp_path, tmp_path / "marks.csv")
    monkeypatch.setattr(collecting, "MOST_FILES", 0)
    with pytest.raises(ValueError, match="over 0 files"):
        gradebook(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
