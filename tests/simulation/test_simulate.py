import io
import threading

import numpy as np
import pytest
import tqdm.auto

import chickenfoot_widgets as cf
from chickenfoot_widgets.simulation import batches, workers

TABLE = ["heaviest", "random", "planner"]


def lightest(view):
    return min(view.legal_moves(), key=lambda move: move.tile.pips)


def test_the_first_rounds_of_a_seed_are_its_game():
    runs, game = cf.simulate(TABLE, games=3, seed=7), cf.play_game(TABLE, seed=7)
    assert runs.scores[:10].tolist() == [list(played.scores) for played in game.rounds]
    assert runs.center[8:12].tolist() == [1, 0, 9, 8]
    assert "games won" in repr(runs)


def test_whole_games_add_up():
    games = cf.simulate(TABLE, rounds=35, seed=7).games
    last = games.game(-1)
    assert len(games) == len(games.to_frame()) == 3
    assert tuple(games.totals[2]) == last.totals
    assert tuple(np.flatnonzero(games.winners[2])) == last.winners
    assert games.rounds_won[2, 0] == sum(0 in played.winners for played in last.rounds)


def test_one_seed_gives_one_result_whatever_the_workers():
    one, three = (cf.simulate(TABLE, 35_000, seed=1, workers=count) for count in (1, 3))
    assert one.to_frame().equals(three.to_frame())
    assert not np.array_equal(one.scores[:100], cf.simulate(TABLE, 100, seed=2).scores)


@pytest.mark.parametrize("table", [TABLE, [lightest, "random"]])
def test_the_worst_round_can_be_replayed(table):
    runs = cf.simulate(table, 60, seed=1)
    worst = runs.worst(seat=1)
    assert worst.scores[1] == runs.scores[:, 1].max()
    assert worst.positions()[-1] == worst


def test_a_round_that_cannot_be_repeated_is_not_passed_off():
    favorite = [0]
    runs = cf.simulate([lambda view: view.legal_moves()[favorite[0]]] * 2, 1, seed=1)
    favorite[0] = -1
    with pytest.raises(ValueError, match=r"view\.rng"):
        runs.round(0)


def test_a_subclass_of_planner_keeps_its_own_ideas():
    class Contrary(cf.Planner):
        def worth(self, view, play):
            return -play.tile.pips

    one, other = (cf.simulate([bot, "random"], 10, seed=1) for bot in (Contrary(), lightest))
    assert np.array_equal(one.scores, other.scores)


def test_the_summary_agrees_with_the_arrays():
    runs = cf.simulate(TABLE, 5000, seed=1, names=["Ada", "Ben", "Cy"])
    frame = runs.to_frame()
    assert runs.mean_scores[1].mean == pytest.approx(frame["Ben score"].mean())
    assert runs.mean_scores[1].margin == pytest.approx(1.96 * frame["Ben score"].sem(), rel=1e-3)
    assert runs.win_shares[2].mean == frame["Cy won"].mean()
    assert f"Blocked: {frame['blocked'].mean():.1%}" in repr(runs)


@pytest.fixture
def bars(monkeypatch):
    made = []

    def bar(**options):
        made.append(tqdm.tqdm(file=io.StringIO(), **options))
        return made[-1]

    monkeypatch.setattr(tqdm.auto, "tqdm", bar)
    return made


def test_only_a_long_run_shows_progress(bars, monkeypatch):
    monkeypatch.setattr(workers, "QUIET_SECONDS", 3600)
    cf.simulate(TABLE, 30_000)
    assert not bars
    monkeypatch.setattr(workers, "QUIET_SECONDS", -1)
    cf.simulate(TABLE, 30_000)
    assert [(bar.n, bar.total) for bar in bars] == [(30_000, 30_000)]


def test_an_interrupt_stops_the_threads(monkeypatch):
    played, play = [], batches.Batch.play_compiled

    def interrupted(batch):
        played.append(batch)
        if batch.indexes.start == 0:
            raise KeyboardInterrupt
        return play(batch)

    monkeypatch.setattr(batches.Batch, "play_compiled", interrupted)
    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        cf.simulate(TABLE, 200 * batches.KERNEL_BATCH, workers=2)
    assert len(played) < 200
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rounds": 0}, "rounds must be a whole number of 1 or more"),
        ({"rounds": 2.5}, "rounds must be a whole number"),
        ({"rounds": 10**12}, "would not fit in 1 GB"),
        ({"games": 10**30}, "would not fit"),
        ({"rounds": 10, "games": 1}, "not both"),
        ({"rules": cf.Rules(4)}, "rules are for 4 players, but the table has 3"),
        ({"workers": 0}, "workers must be"),
        ({"seed": -1}, "seed must be"),
        ({"names": ["Ada"]}, "3 players but 1 name"),
    ],
)
def test_nonsense_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        cf.simulate(TABLE, **options)


def test_a_count_may_be_written_as_a_whole_float():
    assert len(cf.simulate(["random"] * 2, rounds=1e3, seed=1)) == 1000


def test_simulated_games_end_at_the_target_as_played_games_do():
    bots, rules = ["heaviest", "random", "random"], cf.Rules(3, target=300)
    games = cf.simulate(bots, games=8, rules=rules, seed=4).games
    assert games.game(0).totals == cf.play_game(bots, rules, seed=4).totals
    again = [games.game(index) for index in range(8)]
    assert len({len(game.rounds) for game in again}) > 1
    for index, game in enumerate(again):
        assert game.is_over
        assert max(map(sum, zip(*(it.scores for it in game.rounds[:-1]), strict=True))) < 300
        assert game.totals == tuple(games.totals[index])
        assert game.winners == tuple(np.flatnonzero(games.winners[index]))
        won = [sum(seat in it.winners for it in game.rounds) for seat in range(3)]
        assert won == list(games.rounds_won[index])
