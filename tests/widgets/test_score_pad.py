from xml.etree import ElementTree

import chickenfoot_widgets as cf

AWKWARD = ["<b>Al</b>", "$x$", "=1+1"]


def filled(names, *rounds):
    pad = cf.ScorePad(names)
    for row, scores in enumerate(rounds):
        for seat, typed in enumerate(scores):
            pad.act("entry", double=9 - row, seat=seat, typed=typed)
    return pad


def test_numbers_and_tiles_add_up_and_ties_share_a_place():
    pad = filled(["Ada", "Ben", "Cy"], ["0", "6-4 3-3", "20"], ["16", "0", "5"])
    assert pad.totals == {"Ada": 16, "Ben": 16, "Cy": 25}
    assert pad.shown["ranks"] == [1, 1, 3]
    assert [cell["won"] for cell in pad.shown["rows"][1]] == [False, True, False]
    assert pad.shown["sentence"] == "After 2 rounds, Ada and Ben share the lead."


def test_an_empty_cell_wins_nothing_and_is_asked_for():
    pad = filled(["Ada", "Ben"], ["12", ""])
    assert [(c["won"], c["missing"]) for c in pad.shown["rows"][0]] == [
        (False, False),
        (False, True),
    ]
    assert pad.shown["sentence"] == "The round on 9-9 still needs a score for Ben."


def test_the_double_blank_rule_reprices_tiles_already_typed():
    pad = filled(["Ada", "Ben"], ["0-0 2-1", "0"])
    pad.act("double_blank", points=50)
    assert pad.totals == {"Ada": 53, "Ben": 0}


def test_a_double_played_out_of_order_keeps_its_scores():
    pad = filled(["Ada", "Ben"], ["1", "2"])
    pad.act("order", double=4, row=0)
    assert pad.shown["doubles"][:2] == (4, 9)
    assert [cell["points"] for cell in pad.shown["rows"][1]] == [1, 2]


def test_a_bad_entry_is_named_and_keeps_the_old_score():
    pad = filled(["Ada", "Ben"], ["12", "3"])
    pad.act("entry", double=9, seat=1, typed="lots")
    assert pad.problem.startswith("Ben, on 9-9: 'lots' is not a score.")
    assert pad.totals == {"Ada": 12, "Ben": 3}


def test_awkward_names_stay_text_in_the_chart_and_come_back_from_the_csv():
    pad, other = filled(AWKWARD, ["0", "6-4", "7"]), cf.ScorePad()
    chart = ElementTree.fromstring(pad.shown["chart"])
    assert not chart.findall(".//{*}b")
    assert all(name in chart.findtext("{*}title") for name in AWKWARD)
    other.act("upload", **pad.act("download")._asdict())
    assert other.totals == dict(zip(AWKWARD, [0, 10, 7], strict=True))


def test_a_failed_upload_changes_nothing_and_a_good_one_can_be_undone():
    pad = filled(["Ada", "Ben"], ["12", "3"])
    sheet = pad.sheet
    pad.act("upload", name="night.csv", content=b"Round,Cy,Dee\n9,4,oops\n8,1,2\n")
    assert "C2" in pad.problem
    assert pad.sheet == sheet
    pad.act("upload", name="night.csv", content=b"Round,Cy,Dee\n9,4,5\n8,1,2\nTotal,5,8\n")
    assert pad.totals == {"Cy": 5, "Dee": 7}
    assert "Dee" in pad.shown["warnings"][0]
    pad.act("undo")
    assert pad.sheet == sheet


def test_clearing_keeps_the_players_and_can_be_undone():
    pad = filled(["Ada", "Ben"], ["12", "3"])
    pad.act("clear")
    assert pad.totals == {"Ada": 0, "Ben": 0}
    pad.act("undo")
    assert pad.totals == {"Ada": 12, "Ben": 3}


def test_players_are_added_renamed_and_removed():
    pad = filled(["Player 3", "Ben"], ["1", "2"])
    pad.act("add_player")
    pad.act("rename", seat=1, typed="Bea")
    pad.act("remove_player", seat=0)
    assert pad.totals == {"Bea": 2, "Player 4": 0}


def test_a_saved_notebook_gets_a_picture():
    data, _ = filled(["Ada", "Ben"], ["1", ""])._repr_mimebundle_()
    assert data["image/png"].startswith("iVBOR")
    assert data["text/plain"] == "<ScorePad for Ada and Ben>"
