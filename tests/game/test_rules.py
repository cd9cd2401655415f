import dataclasses
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

from chickenfoot_widgets import Rules
from chickenfoot_widgets.game import Board
from chickenfoot_widgets.game.rules import HOUSE_RULES
from tests.staging import any_rules


@pytest.mark.parametrize("players", range(2, 9))
def test_the_standard_rules(players):
    rules = Rules(players)
    assert (rules.highest, rules.rounds, rules.trains) == (9, 10, players)
    assert (rules.double_blank, rules.opening, rules.short_feet) == (0, "search", False)
    assert rules.reserve == (2 if players == 2 else 1)


@pytest.mark.parametrize(
    ("highest", "players", "size"), [(6, 2, 10), (6, 4, 5), (12, 4, 18), (15, 8, 13), (18, 3, 50)]
)
def test_other_sets_deal_four_fifths_of_the_tiles_rounded_down(highest, players, size):
    assert Rules(players, highest=highest).hand_size == size


def test_a_small_set_has_no_more_standard_trains_than_tiles_to_start_them():
    assert Rules(8, highest=6).trains == 6


def test_the_standard_reserve_is_no_larger_than_the_yard():
    assert Rules(2, hand_size=27).reserve == 0


def test_the_held_opening_has_one_more_tile_to_deal():
    assert Rules(5, hand_size=11, opening="held").hand_size == 11
    with pytest.raises(ValueError, match="needs 55 tiles, but a double-9 set has only 54"):
        Rules(5, hand_size=11)


@pytest.mark.parametrize(
    ("agreed", "cause"),
    [
        ({"players": 1}, "players must be a whole number from 2 to 12, not 1"),
        ({"players": 9}, "double-9 set is for 2 to 8 players, not 9. Choose a double-12"),
        ({"players": 13, "highest": 18}, "players .* not 13"),
        ({"players": 12, "highest": 12, "trains": 9}, "trains .* from 2 to 8"),
        ({"blank": -1}, "blank .* not -1"),
        ({"draw": "two"}, 'draw must be "one" or "until"'),
        ({"target": 0}, "target .* not 0"),
        ({"players": "4"}, "players .* not '4'"),
        ({"players": 2.5}, "players .* not 2.5"),
        ({"players": np.array([2, 4])}, "players must be a whole number"),
        ({"highest": 2}, "highest .* from 3 to 18"),
        ({"highest": 19}, "highest .* from 3 to 18"),
        ({"highest": 3, "players": 8}, "double-3 set has too few tiles for 8 players"),
        ({"hand_size": 0}, "hand_size .* 1 or more"),
        ({"hand_size": True}, "hand_size .* not True"),
        ({"hand_size": 14}, "needs 56 tiles"),
        ({"trains": 1}, "trains .* from 2 to 8"),
        ({"trains": 9}, "trains .* from 2 to 8"),
        ({"trains": 7, "highest": 6}, "only 6 tiles of a double-6 set match the center"),
        ({"reserve": -1}, "reserve .* 0 or more"),
        ({"reserve": 11}, "the deal leaves a yard of 10"),
        ({"double_blank": -50}, "double_blank .* not -50"),
        ({"opening": "drawn"}, 'opening must be "search" or "held"'),
        ({"short_feet": "no"}, "short_feet must be True or False"),
    ],
)
def test_impossible_rules_are_refused_with_the_cause(agreed, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**agreed)


def test_numpy_integers_become_plain_ones():
    assert type(Rules(np.int64(3)).players) is int


def test_rules_cannot_be_changed():
    with pytest.raises(AttributeError):
        Rules().trains = 8


def test_rules_show_only_what_is_not_standard():
    assert repr(Rules(4, trains=6, reserve=1)) == "Rules(players=4, trains=6)"


@given(any_rules(highest=18))
def test_rules_can_be_made_again_from_what_they_show(rules):
    assert eval(repr(rules)) == rules


def test_the_manual_lists_the_house_rules_as_they_are_declared():
    table = "|---|---|---|---|\n"
    for name, rule in HOUSE_RULES.items():
        standard = "See below" if rule.default is None else str(rule.default)
        table += f"| `{name}` | {standard} | {rule.allowed} | {rule.help} |\n"
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    assert f"{table}\n" in manual, f"The table should read:\n{table}"


def test_a_board_is_a_frozen_dataclass():
    board = Board.start(Rules(), 9)
    assert dataclasses.replace(board, owed=1).owed == 1
    assert dataclasses.fields(board)[0].name == "center_tile"
    with pytest.raises(dataclasses.FrozenInstanceError):
        board.owed = 0
