import gc
from types import FunctionType, ModuleType

import pytest

from chickenfoot_widgets import Game, Round, Tile, play_game
from chickenfoot_widgets.game import Deal
from tests.staging import random_round, staged


def reachable(root):
    """Every object that references lead to, short of classes and code."""
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return found.values()


def tiles_in(root):
    return {thing for thing in reachable(root) if isinstance(thing, Tile)}


def test_a_view_shows_a_hand_the_table_and_counts():
    now = staged(["9-5 2-1", "8-3 3-1"], ["9-5 on 9-9", "draw"], yard="9-7 6-6 4-4")
    view = now.view()
    assert (view.seat, str(view.hand)) == (1, "9-7 8-3 3-1")
    assert (view.hand_sizes, view.yard_size, view.board) == ((1, 3), 2, now.board)
    assert [(seat, str(move)) for seat, move in view.history] == [(0, "9-5 on 9-9"), (1, "draw")]
    assert view.legal_moves() == now.legal_moves()
    assert str(view.unseen) == "6-6 4-4 2-1"


def test_a_seat_that_is_waiting_is_not_shown_the_moves_of_another():
    assert staged(["9-5", "9-3"]).view(1).legal_moves() == ()


def test_there_is_no_view_from_a_seat_that_is_not_at_the_table():
    with pytest.raises(ValueError, match="seat must be a whole number from 0 to 1, not -1"):
        staged(["9-5", "9-3"]).view(-1)


def test_the_walk_over_references_finds_every_tile_of_a_round():
    played = random_round()
    assert tiles_in(played) == set(played.rules.tiles)


@pytest.mark.parametrize("opening", ["search", "held"])
def test_no_hidden_tile_is_reachable_from_any_seat(opening):
    for now in random_round(3, seed=2, opening=opening).positions():
        for seat in range(3):
            assert tiles_in(now.view(seat)) == {*now.hands[seat], *now.board.tiles}


def test_nothing_hidden_is_reachable_from_the_view_that_a_strategy_is_given():
    views = []

    def keeper(view):
        views.append(view)
        return view.legal_moves()[0]

    play_game([keeper, "random"], seed=3, rounds=2)
    assert views
    for view in views:
        assert tiles_in(view) == {*view.hand, *view.board.tiles}
        assert not any(isinstance(thing, Game | Round | Deal) for thing in reachable(view))


def test_a_view_and_its_chance_are_the_same_wherever_the_hidden_tiles_are():
    one = staged(["9-5 2-1", "8-3"], ["9-5 on 9-9", "draw"], yard="9-7 6-6 4-4").view(0)
    other = staged(["9-5 2-1", "6-6"], ["9-5 on 9-9", "draw"], yard="4-4 8-3 9-7").view(0)
    assert one == other
    assert one.rng.random() == other.rng.random()


def test_a_view_can_look_back_at_the_table_before_each_move():
    played = random_round(seed=4)
    boards = [now.board for now in played.positions()]
    assert list(played.view(0).past()) == list(zip(boards[:-1], played.history, strict=True))
