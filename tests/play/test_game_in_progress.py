import pytest

import chickenfoot_widgets as cf
from chickenfoot_widgets.play import seating
from tests.staging import staged


def joined():
    now = staged(["9-5 5-3 5-1 0-0", "9-3 3-2 2-2"], ["9-5 on 9-9", "9-3 on 9-9"])
    return seating.joined(cf.Game.of(now), 0, "heaviest")


def test_a_tile_with_two_places_is_held_until_it_is_put_back():
    playing, tile = joined(), cf.Tile(5, 3)
    assert (playing.pick(tile), playing.picked) == (False, tile)
    assert (playing.pick(tile), playing.picked) == (False, None)
    assert playing.pick(cf.Tile(5, 1))
    with pytest.raises(cf.IllegalMove, match="not your turn"):
        playing.pick(tile)


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_going_back_stops_where_the_person_sat_down(back):
    playing = joined()
    start = playing.game
    playing.play("5-1 on 9-5")
    playing.let_bot_move()
    assert len(playing.now.moves) == 4
    for _ in range(2):
        getattr(playing, back)()
        assert (playing.game, playing.undo_step) == (start, None)


def test_a_review_goes_back_to_a_mistake_and_leaves_the_game_alone():
    game = cf.play_game(["random", "planner"], cf.Rules(2, highest=6), seed=4, rounds=1)
    playing, worst = seating.joined(game, 0, None), cf.review(game.rounds[0], 0).mistakes[0]
    playing.review_seat(0)
    assert playing.now == game.rounds[0].positions()[worst.step]
    playing.play(worst.played)
    assert playing.is_choosing
    playing.play(worst.best)
    assert not playing.is_choosing
    playing.review_seat(None)
    assert (playing.phase, playing.game.rounds) == ("over", game.rounds)
