import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chickenfoot_widgets import Hand, IllegalMove, Move, Tile, domino_set
from chickenfoot_widgets.support.checks import Refusal

TILES = st.builds(Tile, st.integers(0, 18), st.integers(0, 18))
SCRAPS = [*"0469-|/:,[]() \n–²٣", "19", "double", "six", "blank", " on ", "draw", "pass"]
ALMOST = st.lists(st.sampled_from(SCRAPS), max_size=9).map("".join)
ANYTHING = ALMOST | st.text() | st.none() | st.floats() | st.lists(st.integers() | ALMOST)


def test_a_tile_is_the_same_either_way_round_and_is_written_high_end_first():
    assert Tile(4, 9) == Tile(9, 4)
    assert len({Tile(4, 9), Tile(9, 4)}) == 1
    assert str(Tile(4, 9)) == "9-4"


def test_a_tile_knows_its_pips_and_its_other_end():
    assert (Tile(9, 4).pips, Tile(9, 4).other_end(9), Tile(5, 5).other_end(5)) == (13, 4, 5)
    with pytest.raises(ValueError, match="9-4 has no 3"):
        Tile(9, 4).other_end(3)


@pytest.mark.parametrize(
    "written",
    [
        *["6-4", "4-6", "6|4", "[6|4]", "6/4", "6:4", "(6, 4)", "6 4", " 6 - 4\n", "[ 6 | 4 ]"],
        *["6–4", "6\u00a0-\u00a04", "Six-Four", (6, 4), [4, 6], Tile(6, 4)],
    ],
    ids=repr,
)
def test_a_tile_is_read_however_people_write_it(written):
    assert Tile.parse(written) == Tile(6, 4)


@pytest.mark.parametrize(
    ("written", "number"),
    [("double six", 6), ("Double-Six", 6), ("double 12", 12), ("double blank", 0)],
)
def test_a_double_is_read_by_name(written, number):
    assert Tile.parse(written) == Tile(number, number)


@pytest.mark.parametrize(
    "written", ["", "64", "6-", "6-4-2", "-6-4", "6.5-4", "[6|4)", "double trouble", 64, None]
)
def test_what_is_not_a_tile_is_refused_with_an_example(written):
    with pytest.raises(ValueError, match=r"is not a tile\. Write one like 6-4"):
        Tile.parse(written)


@pytest.mark.parametrize("written", ["19-4", (6, -1), (6.5, 4), (True, 4)], ids=repr)
def test_an_end_that_no_set_has_is_refused(written):
    with pytest.raises(ValueError, match="whole number from 0 to 18"):
        Tile.parse(written)


@pytest.mark.parametrize(
    ("highest", "tiles", "pips"),
    [(6, 28, 168), (9, 55, 495), (12, 91, 1092), (15, 136, 2040), (18, 190, 3420)],
)
def test_the_size_of_each_set(highest, tiles, pips):
    whole = domino_set(highest)
    assert (len(whole), len(set(whole)), whole.pips) == (tiles, tiles, pips)


@pytest.mark.parametrize(
    "written",
    ["9-4 3-3", "9-4, double three", "[9|4][3|3]", "(9, 4); (3, 3)", "4 - 9\n3 - 3"],
)
def test_a_hand_is_read_from_one_piece_of_text(written):
    assert Hand.parse(written) == (Tile(9, 4), Tile(3, 3))


def test_a_hand_cannot_hold_a_tile_twice():
    with pytest.raises(ValueError, match="9-4 appears twice"):
        Hand.parse("9-4 3-3 4-9")


def test_a_move_is_read_in_any_case_and_any_spelling_of_its_tiles():
    assert str(Move.parse(" [4|9] ON double nine ")) == "9-4 on 9-9"
    assert str(Move.parse("one-two on double one")) == "2-1 on 1-1"
    assert (Move.parse("Draw").kind, Move.parse("PASS\n").kind) == ("draw", "pass")


@given(st.lists(TILES, unique=True, min_size=2, max_size=6))
def test_tiles_hands_and_moves_come_back_from_their_text_and_from_a_pickle(tiles):
    for thing in (tiles[0], Hand(tiles), Move.parse(f"{tiles[0]} on {tiles[1]}")):
        assert thing.parse(str(thing)) == eval(repr(thing)) == thing
        assert pickle.loads(pickle.dumps(thing)) == thing


@pytest.mark.parametrize(("kind", "error"), [(Tile, Refusal), (Hand, Refusal), (Move, IllegalMove)])
@given(written=ANYTHING)
def test_a_parser_gives_its_own_kind_or_its_own_error(kind, error, written):
    try:
        outcome = kind.parse(written)
    except error as refusal:
        outcome = refusal
    assert isinstance(outcome, kind) or type(outcome) is error
