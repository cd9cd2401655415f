"""The cells decide what a line is, and whatever was guessed is named."""

import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chickenfoot_widgets as cf
from chickenfoot_widgets.scoresheet import ScoreSheetError, parse_scores
from tests.scoresheet.made_up import made_up
from tests.scoresheet.test_score_reading import either_way, read

SHEETS = Path(__file__).parents[1] / "samples" / "sheets"
randoms = st.randoms(use_true_random=True)


def sample(name, **options):
    return parse_scores((SHEETS / f"{name}.csv").read_bytes(), **options)


@pytest.mark.parametrize(
    ("name", "totals", "named"),
    [
        ("player-called-won", {"Ada": 32, "Ben": 22, "Won": 0}, "'Won'"),
        ("first-and-last-names", {"Ada Lo": 37, "Ben Ma": 21, "Cy No": 39}, None),
        ("german-double-column", {"Ada": 22, "Ben": 27}, None),
        ("stop-and-engine", {"Ada": 37, "Ben": 21}, "'Stop'"),
        ("tiles-left-column", {"Ada": 12, "Ben": 17, "Tiles left": 5}, "'Tiles left'"),
        ("total-column", {"Ada": 37, "Ben": 21}, "'Iš viso'"),
        ("total-row", {"Ada": 12, "Ben": 17}, "'Totale'"),
        ("out-in-a-cell", {"Ada": 12, "Ben": 17}, "'out'"),
        ("turn-labels", {"Ada": 37, "Ben": 21}, None),
        ("bonus-for-going-out", {"Ada": 7, "Ben": 12}, "-5"),
        ("running-totals", {"Ada": 46, "Ben": 43, "Cy": 53}, "running totals"),
        ("windows-1257", {"Rūta": 12, "Šarūnas": 17, "Eglė": 39}, "Baltic"),
    ],
)
def test_sheets_as_people_keep_them(name, totals, named):
    sheet = sample(name)
    assert sheet.totals == totals
    assert named in sheet.warnings[0] if named else not sheet.warnings
    assert parse_scores(sheet.to_csv().encode()) == sheet


@settings(max_examples=200)
@given(randoms)
def test_a_sheet_with_unknown_headings_is_never_misread_in_silence(random):
    made = made_up(random, fewest_rounds=2)
    try:
        sheet = parse_scores(made.content)
    except ScoreSheetError:
        assert made.rounds < 4
        return
    said = " ".join(sheet.warnings)
    if sheet.totals != made.totals:
        assert said
    if not set(sheet.names) >= set(made.totals):
        assert "encoding" in said or "left out" in said
    if made.rounds >= 4:
        assert all(heading in said for heading in made.extras)
        if "tiles" not in made.habits and "may be running totals" not in said:
            assert list(sheet.totals.values()) == list(made.totals.values())


@settings(max_examples=60)
@given(randoms)
def test_a_clean_game_is_read_with_no_doubt_about_its_scores(random):
    made = made_up(random, fewest_rounds=6, habits=["down", "title", "winner"])
    sheet = parse_scores(made.content)
    assert list(sheet.totals.values()) == list(made.totals.values())
    assert all("encoding" in doubt or "than a name" in doubt for doubt in sheet.warnings)


@either_way
def test_a_column_of_doubles_in_any_order_names_the_rounds(down):
    rounds = " / ".join(f"{n},{d},{20 + d},0" for n, d in enumerate([5, 9, 0, 2, 7], start=1))
    sheet = read(f"Tura,Dubel,Ada,Ben / {rounds}", down)
    assert (sheet.names, sheet.played) == (("Ada", "Ben"), (5, 9, 0, 2, 7))


@either_way
@pytest.mark.parametrize("label", ["第{}回", "{}. kolo", "Партия {}", "الجولة {}", "Tura {} (x)"])
def test_numbered_rounds_in_any_language(label, down):
    sheet = read([["", "Ada", "Ben"], [label.format(1), 12, 0], [label.format("٢"), 0, 7]], down)
    assert (sheet.played, sheet.totals, sheet.warnings) == ((9, 8), {"Ada": 12, "Ben": 7}, ())


def test_the_caller_may_overrule_the_reader_and_then_is_not_warned():
    for name, options, totals in [
        ("tiles-left-column", {"players": ["ada", "Ben"]}, [12, 17]),
        ("total-column", {"players": ["Ben", "Iš viso"]}, [21, 58]),
        ("first-and-last-names", {"players": ["Ada Lo", "Cy No"]}, [37, 39]),
        ("running-totals", {"running_totals": False}, [107, 81, 162]),
        ("windows-1257", {"encoding": "cp1257"}, [12, 17, 39]),
    ]:
        sheet = cf.read_scores(SHEETS / f"{name}.csv", **options)
        assert (list(sheet.totals.values()), sheet.warnings) == (totals, ())


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": ["Ada", "Bea"]}, "no player 'Bea'. Choose from 'Ada', 'Ben' or"),
        ({"players": "Ada"}, "as a list"),
        ({"encoding": "klingon"}, "no encoding 'klingon'"),
        ({"encoding": "ascii"}, "not in ascii"),
        ({"running_totals": "no"}, "True or False"),
        ({"blank": -1}, "blank must be a whole number"),
    ],
)
def test_a_bad_option_is_refused_with_the_reason(options, reason):
    with pytest.raises(ValueError, match=reason):
        sample("total-column", **options)


@pytest.mark.parametrize(
    "name", "Hélène Noël Anaïs Núñez Conceição Bjørn Kjær Tânia O’Neil".split()
)
def test_a_western_name_needs_no_warning(name):
    sheet = parse_scores(f"Round;{name};Ben\n9;1;2".encode("cp1252"))
    assert (sheet.names[0], sheet.warnings) == (name, ())


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Kateřina", "cp1250"), ("Ivić", "cp1250"), ("Jānis", "cp1257"), ("Oğuz", "cp1254")],
)
def test_a_name_that_could_pass_for_western_is_warned_of(name, encoding, monkeypatch):
    content = f"Round;{name};Ben\n9;1;2".encode(encoding)
    assert "another encoding" in parse_scores(content).warnings[0]
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert "another encoding" in parse_scores(content).warnings[0]


@either_way
def test_a_player_is_not_mistaken_for_the_rounds(down):
    assert read("Tura,Ada,Ben / 1,6-4,0 / 2,5-5,3 / 3,2-2,0", down).totals == {"Ada": 24, "Ben": 3}
    assert read("Round,Ada,Ben,Cy / 1,1,0,30 / 2,2,14,0", down).names == ("Ada", "Ben", "Cy")
