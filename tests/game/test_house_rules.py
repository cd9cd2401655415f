"""Blanks that cost, drawing until a tile fits, a target, a table of twelve, and the totals."""

import pytest

import chickenfoot_widgets as cf
from chickenfoot_widgets.game import DRAW, PASS
from chickenfoot_widgets.game.game import game_text
from chickenfoot_widgets.game.loading import parse_game
from chickenfoot_widgets.game.story import tell, tell_result
from tests.staging import staged


@pytest.mark.parametrize(
    ("agreed", "points"),
    [
        ({"blank": 25}, [50, 31, 7]),
        ({"blank": 25, "double_blank": 10}, [10, 31, 7]),
        ({"double_blank": 10}, [10, 6, 7]),
    ],
)
def test_each_blank_end_costs_unless_the_double_has_its_own_price(agreed, points):
    assert list(map(cf.Rules(**agreed).points, cf.Hand.parse("0-0 6-0 6-1"))) == points


def test_a_player_draws_until_a_tile_fits_and_must_play_it():
    now = staged(["2-1", "8-3"], ["draw"], yard="4-4 5-4 9-7 6-6 9-1 3-3", draw="until")
    with pytest.raises(cf.IllegalMove, match="must draw again"):
        now.apply("pass")
    assert tell(now.apply(DRAW)) == "The drawn tile does not fit either, so Ada must draw again."
    now = now.apply(DRAW).apply(DRAW)
    assert list(map(str, now.legal_moves())) == ["9-7 on 9-9"]


def test_drawing_stops_at_the_reserve_with_a_pass():
    now = staged(["2-1", "8-3"], ["draw", "draw"], yard="4-4 5-4 9-7 6-6", draw="until")
    assert now.legal_moves() == (PASS,)
    with pytest.raises(cf.IllegalMove, match="down to its reserve, so you cannot draw"):
        now.apply(DRAW)
    assert now.apply(PASS).is_blocked
    assert "and the yard is down to its reserve, so Ada passes" in tell(now.apply(PASS))


def test_a_large_set_seats_twelve_with_eight_trains():
    rules = cf.Rules(12, highest=12)
    assert (rules.hand_size, rules.trains, rules.reserve) == (6, 8, 1)
    assert repr(rules) == "Rules(players=12, highest=12)"


@pytest.mark.parametrize(("beyond", "rounds"), [(0, 3), (1, 4)])
def test_the_game_ends_after_the_round_in_which_a_total_reaches_the_target(beyond, rounds):
    whole = cf.play_game(["random"] * 3, seed=1)
    target = max(whole.rounds[3].view().totals) + beyond
    game = cf.play_game(["random"] * 3, cf.Rules(3, target=target), seed=1)
    assert [it.moves for it in game.rounds] == [it.moves for it in whole.rounds[:rounds]]
    assert game.winners == (game.totals.index(min(game.totals)),)
    assert f"reached {target} points, which ends the game" in tell_result(game)
    assert not game.with_round(game.rounds[-1].positions()[-2]).is_over
    with pytest.raises(ValueError, match="The game is over"):
        game.with_next_round()


def test_a_saved_game_may_not_go_on_past_its_target():
    text = game_text(cf.play_game(["random"] * 2, cf.Rules(2, target=999), seed=1, rounds=2))
    with pytest.raises(cf.SavedGameError, match="target of 1 in round 1, but round 2 follows"):
        parse_game(text.replace('"target": 999', '"target": 1').encode())


def test_a_strategy_is_shown_the_totals_and_the_rounds_left_and_a_saved_game_keeps_them():
    def standing(view):
        return view.totals, view.rounds_left, view.is_last_round

    def watcher(view):
        seen[view.board.center_tile.high] = standing(view)
        return view.legal_moves()[0]

    seen = {}
    game = cf.play_game([watcher, watcher], seed=3, rounds=3)
    first, second, _ = (played.scores for played in game.rounds)
    both = first[0] + second[0], first[1] + second[1]
    assert seen == {9: ((0, 0), 2, False), 8: (first, 1, False), 7: (both, 0, True)}
    loaded = parse_game(game_text(game).encode())
    assert [standing(it.positions()[4].view()) for it in loaded.rounds] == list(seen.values())


def test_a_lone_round_is_not_the_last_round_of_a_game():
    for now in (staged(["9-1", "9-2"]), cf.play_game(["random"] * 2, seed=1, rounds=1).rounds[0]):
        view = now.view()
        assert (view.totals, view.rounds_left, view.is_last_round) == ((0, 0), 0, False)
