import csv
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chickenfoot_widgets import cli
from chickenfoot_widgets.classroom.roster import Scores, parse_roster, read_roster
from chickenfoot_widgets.support.checks import Refusal
from tests.classroom.downloading import handed, put, zipped
from tests.quiz import enroll

SAMPLES = Path(__file__).parents[1] / "samples" / "rosters"
NAMES = ["Sam Ash", "Sam Oak", "Zoë O'Neil"]


def names(roster):
    return [member.name for member in roster.members]


def table(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines(), skipinitialspace=True))


@pytest.mark.parametrize("sample", ["names.txt", "columns.csv", "moodle.csv", "canvas.csv"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("title", ["", "Class 9B\r\n\r\n"])
def test_a_roster_reads_however_it_was_saved(sample, encoding, delimiter, title):
    rows = table((SAMPLES / sample).read_bytes())
    text = "".join(delimiter.join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)
    assert names(parse_roster((title + text).encode(encoding))) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Ash, Sam\nOak, Sam\nO'Neil, Zoë",
        "Sam Ash\nOak, Sam\n\n  Zoë  O'Neil \n",
        "Sam Ash, Sam Oak, Zoë O'Neil",
        "1. Sam Ash\n2. Sam Oak\n3. Zoë O'Neil",
        "1,Sam Ash,a@example.org\n2,Sam Oak,b@example.org\n3,Zoë O'Neil,",
        "Sam Ash,Blue\nSam Oak,Blue\nZoë O'Neil,Red",
        "No.;Surname;Forename\n1;Ash;Sam\n2;Oak;Sam\n3;O'Neil;Zoë",
        "Student name\nAsh, Sam\nOak, Sam\nO'Neil, Zoë",
    ],
)
def test_a_list_reads_however_it_was_typed(text):
    assert names(parse_roster(text.encode())) == NAMES


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "no names"),
        (b"Name\n", "no names"),
        (b"12\n13\n", "where a name should be"),
        (b'"Sam Ash\nSam Oak\n', "quotation mark"),
        (zipped({"a": b""}), "Save it as CSV"),
        (b"Ada\n" * 2001, "over 2,000"),
        (b"Identifier,Full name,Grade,Scale\nParticipant 1,Ada,,Good", "graded in points"),
        (b"Full name,Identifier,Grade\nAda,Participant 1,", "Export it again"),
        (b"ID,Student,Section\n,Points Possible,\n1,Ada,9B", "Export it again"),
    ],
    ids=range(9),
)
def test_what_is_no_roster_says_why(content, reason):
    with pytest.raises(Refusal, match=reason):
        parse_roster(content)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*',;"\n\n1 a', "Name", "Student,ID,Section", "P 1", "5.0"])))
def test_any_text_is_a_roster_or_is_refused(parts):
    with suppress(Refusal):
        roster = parse_roster("".join(parts).encode())
        assert all(names(roster))


def marked(tmp_path, monkeypatch, system, files):
    enroll(monkeypatch)
    put(tmp_path, {"class (1).zip": zipped(files)})
    roster = SAMPLES / f"{system}.csv"
    assert cli.main(["gradebook", str(tmp_path / "class (1).zip"), "--roster", str(roster)]) == 0
    out = tmp_path / "class-marks"
    assert [row[0] for row in table((out / "gradebook.csv").read_bytes())[1:]] == NAMES
    return table(roster.read_bytes()), (out / f"for-{system}.csv").read_bytes()


def test_moodles_worksheet_comes_back_with_only_the_grades_changed(tmp_path, monkeypatch, capsys):
    files = {
        "9B-Sam Ash_11_assignsubmission_file/a.json": handed("Sam", chance="1/11", count="1092"),
        "Sam Oak_12_assignsubmission_file/a.json": handed("Sam", chance="1/2"),
    }
    expected, content = marked(tmp_path, monkeypatch, "moodle", files)
    expected[1][4], expected[2][4] = "33.33", "0.00"  # Two of six, none of six, and an absentee.
    assert table(content) == expected
    assert "Nothing from Zoë O'Neil." in capsys.readouterr().out


def test_canvas_gets_its_own_column_filled_or_a_new_one(tmp_path, monkeypatch):
    files = {
        "ashsam_101_5521_a.json": handed("Sam", chance="1/11"),
        "oaksam_LATE_102_5522_a.json": handed("", 98, chance="1/11"),
    }
    expected, content = marked(tmp_path, monkeypatch, "canvas", files)
    expected[3][6] = "2.00"  # One of six, where twelve are possible.
    new = ["Chicken Foot lesson 98: A quiz", "", "6", "", "1.00", "", ""]
    assert table(content) == [[*row, cell] for row, cell in zip(expected, new, strict=True)]
    assert content.startswith(b"Student,ID,")


def test_a_worksheet_in_another_language_keeps_its_commas_and_her_own_grade():
    roster = parse_roster(
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert,Text\n"
        'Teilnehmer/in11,Sam Ash,Offen,,"15,00",-,=1+1\n'
        'Teilnehmer/in12,Sam Oak,Offen,"9,00","15,00",-,\n'.encode()
    )
    content, notes = roster.filled([Scores(4, "A", 4, dict.fromkeys(roster.members, 1))])
    assert [(row[3], row[6]) for row in table(content)[1:]] == [("3,75", "'=1+1"), ("9,00", "")]
    assert "Sam Oak (9,00, not 3.75)" in notes[-1]


def test_a_missing_roster_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"9B\.csv is not a file"):
        read_roster(tmp_path / "9B.csv")


def test_a_lesson_that_counts_as_nothing_in_moodles_total_is_told():
    roster = read_roster(SAMPLES / "moodle.csv")
    ash, oak, _ = roster.members
    _, notes = roster.filled([Scores(1, "A", 5, {ash: 5, oak: 5}), Scores(2, "B", 5, {ash: 5})])
    assert [note for note in notes if "as 0" in note] == [
        "In it, lesson 2 counts as 0 for Sam Oak."
    ]
