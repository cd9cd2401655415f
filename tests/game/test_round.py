import pytest

from chickenfoot_widgets import IllegalMove, Tile
from tests.staging import staged

OPEN = ["9-5 on 9-9", "9-3 on 9-9"]
FOOT = [*OPEN, "5-5 on 9-5"]
TOES = ["5-1 on 5-5", "5-2 on 5-5", "5-4 on 5-5"]


def choices(now):
    return {str(move) for move in now.legal_moves()}


# A turn


def test_a_tile_must_match_an_open_end_and_leaves_its_other_end_open():
    now = staged(["9-5 5-2 8-7", "9-3 2-1"], OPEN)
    assert choices(now) == {"5-2 on 9-5"}
    assert now.apply("5-2 on 9-5").board.open_numbers == (2, 3)


def test_turns_go_round_the_table_from_the_leader():
    now = staged(["9-1 1-0", "9-2 2-0", "9-3 3-0"], ["9-3 on 9-9", "9-1 on 9-9"], leader=2)
    assert [turn.seat for turn in now.history] == [2, 0]
    assert now.turn == 1


def test_a_player_who_can_play_may_neither_draw_nor_pass():
    assert choices(staged(["9-5 2-1", "9-3"], yard="8-1 8-2 8-3")) == {"9-5 on 9-9"}


def test_a_player_who_cannot_play_draws_from_the_front_and_must_play_a_tile_that_fits():
    now = staged(["2-1", "9-3"], yard="9-1 8-2 8-3")
    assert choices(now) == {"draw"}
    now = now.apply("draw")
    assert (now.turn, choices(now)) == (0, {"9-1 on 9-9"})
    assert now.yard == (Tile(8, 2), Tile(8, 3))


def test_a_player_draws_only_once_then_keeps_the_tile_and_passes():
    now = staged(["2-1", "9-3"], ["draw"], yard="8-1 9-1 8-2 8-3")
    assert choices(now) == {"pass"}
    now = now.apply("pass")
    assert (now.turn, str(now.hands[0])) == (1, "8-1 2-1")


def test_a_drawn_tile_that_fits_two_ends_may_go_on_either():
    now = staged(["9-5 2-1", "9-3 8-7"], [*OPEN, "draw"], yard="5-3 8-2 8-3")
    assert choices(now) == {"5-3 on 9-5", "5-3 on 9-3"}


@pytest.mark.parametrize(("agreed", "draws"), [(None, 1), (0, 3), (1, 2), (3, 0)])
def test_the_reserve_is_never_drawn(agreed, draws):
    now = staged(["2-1", "3-1"], yard="8-1 8-2 8-3", reserve=agreed)
    while not now.is_over:
        now = now.apply(now.legal_moves()[0])
    assert len(now.yard) == 3 - draws


def test_with_the_yard_down_to_its_reserve_a_player_just_passes():
    assert choices(staged(["2-1", "9-3"], yard="9-1 9-2")) == {"pass"}


def test_blanks_are_not_wild():
    now = staged(["9-0 8-7", "9-3 6-0"], ["9-0 on 9-9", "9-3 on 9-9"])
    assert choices(now) == {"pass"}
    assert choices(now.apply("pass")) == {"6-0 on 9-0"}


def test_two_ends_with_one_number_are_one_choice_but_either_end_will_do():
    now = staged(["9-5 5-3 8-7", "9-3 3-1 8-6"], [*OPEN, "5-3 on 9-5"])
    assert choices(now) == {"3-1 on 9-3"}
    assert {str(end.tile) for end in now.apply("3-1 on 5-3").board.ends} == {"9-3", "3-1"}


def test_a_move_leaves_the_earlier_round_as_it_was():
    now = staged(["9-5 2-1", "9-3"])
    assert now.apply("9-5 on 9-9").positions()[0] == now == staged(["9-5 2-1", "9-3"])
    with pytest.raises(AttributeError):
        now.turn = 1


# The opening


def test_the_opening_with_four_players():
    now = staged(["9-1 9-4 1-0", "1-1 6-2", "9-2 7-2", "2-2 8-3"], yard="7-6 9-3 8-8")
    script = [
        (0, "9-1 on 9-9"),
        (1, "draw"),
        (1, "pass"),
        (2, "9-2 on 9-9"),
        (3, "draw"),
        (3, "9-3 on 9-9"),
        (0, "9-4 on 9-9"),
    ]
    for seat, move in script:
        assert (now.turn, now.board.open_numbers) == (seat, (9,))
        now = now.apply(move)
    assert now.board.open_numbers == (1, 2, 3, 4)
    assert choices(now) == {"1-1 on 9-1", "6-2 on 9-2"}


def test_nothing_may_go_on_a_train_until_all_are_started():
    assert choices(staged(["9-5 2-1", "5-4 9-3"], OPEN[:1])) == {"9-3 on 9-9"}


def test_one_player_may_start_a_second_train():
    assert choices(staged(["9-5 9-3 2-1", "8-7"], [OPEN[0], "pass"])) == {"9-3 on 9-9"}


def test_trains_belong_to_nobody():
    assert choices(staged(["9-5 5-1 3-2", "9-3 8-7"], OPEN)) == {"5-1 on 9-5", "3-2 on 9-3"}


def test_no_train_may_be_added_after_the_opening():
    assert choices(staged(["9-5 9-1", "9-3 3-1"], OPEN)) == {"pass"}


@pytest.mark.parametrize(("players", "trains"), [(2, 4), (2, 8), (4, 2)])
def test_a_table_may_agree_on_the_number_of_trains(players, trains):
    hands = [[(9, low) for low in range(seat, 9, players)] + [(seat, 0)] for seat in range(players)]
    now = staged(hands, trains=trains)
    while now.board.is_opening:
        now = now.apply(now.legal_moves()[0])
    assert len(now.board.plays) == len(now.board.ends) == trains


# The chicken foot


def test_a_double_takes_three_toes_before_anything_else_and_each_has_an_open_end():
    now = staged(["9-5 5-5 5-2 3-2 5-0", "9-3 3-1 5-1 5-4"], FOOT)
    for toe in TOES:
        assert {move.on for move in now.legal_moves()} == {Tile(5, 5)}
        now = now.apply(toe)
    assert now.board.open_numbers == (1, 2, 3, 4)
    assert choices(now) == {"3-2 on 9-3", "3-2 on 5-2"}


def test_a_foot_that_cannot_be_finished_still_binds_until_the_round_is_blocked():
    hands = ["3-1 1-1 3-0", "3-2 2-0 1-0"]
    moves = ["3-1 on 3-3", "3-2 on 3-3", "1-1 on 3-1", "1-0 on 1-1", "draw", "2-1 on 1-1"]
    now = staged(hands, moves, "2-1 0-0 2-2", center=3, highest=3, reserve=1)
    assert choices(now) == {"draw"}
    assert now.apply("draw").apply("pass").is_blocked


def test_a_short_foot_needs_only_the_toes_that_are_left():
    hands = ["3-1 1-1 2-1 3-0", "3-2 2-0 1-0"]
    moves = ["3-1 on 3-3", "3-2 on 3-3", "1-1 on 3-1", "1-0 on 1-1", "2-1 on 1-1"]
    now = staged(hands, moves, center=3, highest=3, short_feet=True)
    assert choices(now) == {"2-0 on 3-2", "2-0 on 1-0"}


def test_a_short_foot_needs_three_toes_when_there_are_plenty():
    assert staged(["9-5 5-5 2-1", "9-3 5-1"], FOOT, short_feet=True).board.owed == 3


def test_a_short_foot_with_no_tiles_left_closes_its_train():
    hands = ["3-1 1-0 2-1 0-0", "3-2 2-0 2-2 3-0"]
    moves = ["3-1 on 3-3", "3-2 on 3-3", "1-0 on 3-1", "2-0 on 1-0", "2-1 on 3-2", "2-2 on 2-0"]
    board = staged(hands, moves, center=3, highest=3, short_feet=True).board
    assert (board.foot, board.open_numbers) == (None, (1,))


# The end of a round


def test_going_out_ends_the_round_and_the_others_score_their_pips():
    now = staged(["9-5", "9-3 2-1", "8-8"], OPEN[:1])
    assert (now.is_over, now.is_blocked, now.scores, now.winners) == (
        True,
        False,
        (0, 15, 16),
        (0,),
    )
    with pytest.raises(IllegalMove, match="round is over"):
        now.apply(OPEN[1])


def test_going_out_on_a_double_ends_the_round_with_no_penalty():
    now = staged(["9-5 5-5", "9-3 5-1"], FOOT)
    assert (now.is_over, now.scores, now.winners) == (True, (0, 6), (0,))


def test_going_out_in_the_middle_of_a_foot_ends_the_round_with_no_penalty():
    now = staged(["9-5 5-5 5-2", "9-3 5-1"], [*FOOT, TOES[0]])
    assert (now.is_over, now.scores, now.winners) == (True, (7, 0), (1,))


def test_the_lowest_score_wins_a_blocked_round():
    now = staged(["9-5 8-7", "9-3 2-1"], OPEN, yard="5-1 3-1")
    assert (now.is_blocked, now.scores, now.winners) == (True, (15, 3), (1,))


def test_equal_lowest_scores_share_the_win():
    assert staged(["6-0", "8-7", "4-2"], ["pass"]).winners == (0, 2)


def test_a_round_is_not_blocked_while_anybody_can_play():
    now = staged(["2-1", "3-1", "9-3"], ["pass"])
    assert (now.is_over, now.winners) == (False, ())


def test_a_fruitless_last_draw_is_followed_by_its_pass():
    now = staged(["2-1", "3-1"], ["draw"], yard="8-1 9-1 9-2")
    assert (now.is_over, choices(now)) == (False, {"pass"})
    assert now.apply("pass").is_blocked


def test_going_out_beats_holding_only_the_double_blank():
    now = staged(["0-0", "9-5"], OPEN[:1], leader=1)
    assert (now.scores, now.winners) == ((0, 0), (1,))


@pytest.mark.parametrize("points", [25, 50, 100])
def test_a_table_may_agree_on_points_for_the_double_blank(points):
    now = staged(["0-0 1-0", "8-7"], ["pass"], double_blank=points)
    assert (now.scores, now.winners) == ((points + 1, 15), (1,))
