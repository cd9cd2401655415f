import chickenfoot_widgets as cf
from tests.staging import staged


def test_a_round_has_a_row_for_each_move():
    moves = ["9-5 on 9-9", "draw", "pass"]
    frame = staged(["9-5 9-1 2-0", "8-3"], moves, yard="7-0 6-6 4-4", blank=25).to_frame()
    assert frame.to_csv(index=False).splitlines() == [
        "center,step,seat,name,kind,move,tile,on,number,opens,choices,"
        "hand_size,hand_points,yard_size,owed",
        "9,0,0,Ada,play,9-5 on 9-9,9-5,9-9,9,5,2,2,37,3,1",
        "9,1,1,Ben,draw,draw,7-0,,,,1,2,43,2,1",
        "9,2,1,Ben,pass,pass,,,,,1,2,43,2,1",
    ]
    unplayed = staged(["9-5", "8-3"]).to_frame()
    assert unplayed.empty
    assert unplayed.dtypes.equals(frame.dtypes)


def test_a_games_rows_add_up_to_its_totals():
    game = cf.play_game(["random"] * 3, seed=1)
    frame = game.to_frame()
    assert list(frame.groupby("round").size()) == [len(it.moves) for it in game.rounds]
    scores = frame.groupby(["seat", "round"]).hand_points.last()
    assert tuple(scores.groupby("seat").sum()) == game.totals
