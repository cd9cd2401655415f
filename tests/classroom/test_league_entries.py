"""Which files of a download play, and under what names."""

import shutil
from pathlib import Path
from threading import Event

import pytest

from chickenfoot_widgets.classroom.league.entries import find_entries
from chickenfoot_widgets.classroom.league.watchdog import run_entry

SAMPLES = Path(__file__).parents[1] / "samples/entries"
OLD, NEW = "strategy = min", "strategy = max"


@pytest.fixture
def found(tmp_path):
    def found(files):
        for name, content in files.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        entries, notes = find_entries(tmp_path)
        return {entry.name: entry.source() for entry in entries}, "\n".join(notes)

    return found


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    ("sample", "names"),
    [
        ("a-folder-each", ["Ada Ash", "Ben Oak"]),
        ("long-prefix", ["Ada (ada01)", "Ben (ben01)"]),
        ("downloaded-twice", ["Ada", "Ben"]),
    ],
)
def test_each_pupil_has_one_entry_under_their_own_name(tmp_path, sample, names, is_zipped):
    source = SAMPLES / sample
    if is_zipped:
        source = Path(shutil.make_archive(tmp_path / "class", "zip", source))
    ada, ben = find_entries(source)[0]
    assert [ada.name, ben.name] == names
    assert ("[0]" in ada.source(), "[-1]" in ben.source()) == (True, True)


@pytest.mark.parametrize(
    ("earlier", "later", "name"),
    [
        ("Ada Ash_1_assignsubmission_file/b.py", "Ada Ash_1_assignsubmission_file/b (1).py", None),
        ("ashada_104_998_Ada.py", "ashada_LATE_104_1002_Ada-1.py", "Ada (ashada)"),
        ("ashada_104_998_bot.py", "ashada_104_999_bot.py", "ashada"),
        ("Ada Ash/Bots/Version 9/b.py", "Ada Ash/Bots/Version 10/b.py", None),
        ("Working files/Ada Ash/Bots/b2.py", "Submitted files/Ada Ash/Bots/b.py", None),
    ],
)
def test_a_senders_latest_file_plays_and_the_other_is_named(found, earlier, later, name):
    entries, notes = found({earlier: OLD, later: NEW})
    assert entries == {name or "Ada Ash": NEW}
    assert notes == f"Skipped {earlier}: That pupil's entry is {later}."


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["Ada Ash/bot.py", "Ben Oak/bot.py"], ["Ada Ash", "Ben Oak"]),
        (["Ada Ash/Ada.py", "late/Cy.py"], ["Ada Ash", "Cy"]),
        (["Bots/Ada Ash - bot.py", "Bots/Ben.py"], ["Ada Ash - bot", "Ben"]),
        ([f"Lesson 9 Chicken Foot bot league - {n}.py" for n in ("Al", "Ann")], ["Al", "Ann"]),
        ([f"Sam_{n}_assignsubmission_file/Sam.py" for n in (1, 2)], ["Sam", "Sam (2)"]),
        (["Ada.py", "Ada(2).py", "Ada - Copy.py", "Ada copy 2.py"], ["Ada"]),
        (["Bots (1)/Ada.py", "Bots/Ada.py"], ["Ada"]),
        (["a  b.py", "a b.py", "._a b.py", "Zoe\u0308.PY"], ["Zoë", "a b", "a b (2)"]),
        (["heaviest.py", "heaviest (our bot).py"], ["heaviest (our bot) (2)", "heaviest"]),
        (["x" * 50 + ".py"], ["x" * 32]),
    ],
)
def test_the_same_code_plays_once_for_each_pupil(found, files, names):
    assert list(found(dict.fromkeys(files, OLD))[0]) == names


def test_loose_files_that_differ_may_be_two_pupils(found):
    assert found({"Sam.py": OLD, "Sam (1).py": NEW})[0] == {"Sam": OLD, "Sam (1)": NEW}


def test_what_does_not_play_is_called_what_it_is(found):
    ada, cy = "Ada Ash_1_assignsubmission_file", "Cy Fir_3_assignsubmission_file"
    files = {f"{ada}/Ada.py": OLD, f"{ada}/tools 2.py": "x = 1", f"{cy}/09.ipynb": "{}"}
    files |= {"admin/tidy.py": "import os", "standings.csv": "", "games/ada-game.json": ""}
    entries, notes = found(files | {f"{n}.pdf": "" for n in range(30)})
    assert entries == {"Ada Ash": OLD}
    for words in ("09.ipynb: A notebook", "from Cy Fir", "tidy.py: It is in a", "28 other files"):
        assert words in notes
    assert "standings" not in notes


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_code_reads_alike_however_it_was_saved(found, encoding, newline):
    entries, _ = found({"bot.py": f"if True:{newline}    name = 'Zoë’s'{newline}".encode(encoding)})
    exec(entries["bot"], names := {})
    assert names["name"] == "Zoë’s"


def test_a_declared_encoding_is_believed(found):
    assert "Юля" in found({"bot.py": "# coding: cp1251\n# Юля".encode("cp1251")})[0]["bot"]


def test_a_huge_file_fails_without_being_run(tmp_path):
    (tmp_path / "bot.py").write_bytes(b"#" * 1_000_001)
    [entry], _ = find_entries(tmp_path)
    assert run_entry(entry, None, None, Event()).fault == "It is larger than 1 MB."


def test_too_many_entries_are_refused(found):
    with pytest.raises(ValueError, match="200 entries at most"):
        found({f"{number}.py": "" for number in range(201)})
