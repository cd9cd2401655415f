import os
import threading

import joblib
import numpy as np
import pytest

import chickenfoot_widgets as cf
from chickenfoot_widgets.simulation import workers


def from_a_notebook(source):
    """A function that no other process could import."""
    cell = {"__name__": "__main__"}
    exec(f"import os\ndef mine(view):\n    {source}", cell)
    return cell["mine"]


WHIMSICAL = "return view.rng.choice(view.legal_moves())"


def test_a_comparison_is_the_same_deals_from_every_seat():
    edge = cf.compare("planner", "random", players=3, rounds=299, seed=4)
    gaps = []
    for seat in range(3):
        table = ["planner" if other == seat else "random" for other in range(3)]
        scores = cf.simulate(table, 100, seed=4).scores
        gaps.append(np.delete(scores, seat, axis=1).mean(axis=1) - scores[:, seat])
    by_deal = np.mean(gaps, axis=0)
    assert edge.to_frame()["saved"].tolist() == pytest.approx(by_deal)
    assert edge.mean == pytest.approx(by_deal.mean())
    assert edge.interval[1] - edge.mean == pytest.approx(1.984 * by_deal.std(ddof=1) / 10, rel=1e-3)


def test_the_luck_of_the_deal_cancels():
    edge = cf.compare("heaviest", "heaviest", rounds=400, seed=1)
    assert not edge.gaps.any()
    assert "too close to call" in edge.verdict


def test_a_95_percent_interval_covers_about_95_percent_of_the_time():
    truth = cf.compare("heaviest", "random", 2, rounds=300_000, seed=10**6).mean
    intervals = [cf.compare("heaviest", "random", 2, 100, seed).interval for seed in range(1000)]
    assert 0.93 <= np.mean([low <= truth <= high for low, high in intervals]) <= 0.97


def test_verdicts():
    assert "heaviest is better than random" in cf.compare("heaviest", "random", seed=1).verdict
    assert "random is worse than heaviest" in cf.compare("random", "heaviest", seed=1).verdict
    assert "too close to call" in cf.compare("planner", "heaviest", rounds=20, seed=1).verdict


@pytest.mark.parametrize("players", [2, 4])
def test_a_tournament_averages_the_comparisons(players):
    field = ["random", "planner", "heaviest"]
    result = cf.tournament(field, players, rounds=8000, seed=1)

    def saves(one, other):
        return cf.compare(one, other, players, rounds=8000, seed=1).mean

    by_hand = np.mean([saves("planner", it) - saves(it, "planner") for it in field[::2]]) / 2
    assert result.edges["planner"].mean == pytest.approx(by_hand)
    assert result.ranking == tuple(result.to_frame().index) == ("planner", "heaviest", "random")
    assert result.verdict.startswith("planner wins")


def test_equal_entrants_are_too_close_to_call():
    result = cf.tournament({"Ada": "heaviest", "Ben": "heaviest", "Cy": "random"}, seed=1)
    assert result.verdict == "First place is too close to call between Ada and Ben."


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: cf.compare("random", "random", rounds=0), "rounds must be"),
        (lambda: cf.compare("random", "random", rounds=10**12), "would not fit"),
        (lambda: cf.compare("random", "random", 3, rules=cf.Rules(4)), "rules are for 4"),
        (lambda: cf.compare("random", "hevy"), "no strategy 'hevy'"),
        (lambda: cf.tournament(["random"]), "2 to 40 strategies"),
        (lambda: cf.tournament(["random", "random"]), "Two strategies are called random"),
        (lambda: cf.tournament("random"), "Give a list"),
    ],
)
def test_nonsense_is_refused(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def contest(strategy, **options):
    return cf.compare(strategy, "heaviest", rounds=60, seed=1, **options).scores.tolist()


def test_a_notebook_function_plays_the_same_in_other_processes():
    assert contest(from_a_notebook(WHIMSICAL), workers=2) == contest("random")


def test_a_long_run_moves_to_other_processes_by_itself(monkeypatch):
    spread, sent = workers._spread, []
    monkeypatch.setattr(workers, "TRIAL_SECONDS", 0.001)
    monkeypatch.setattr(workers, "WORTH_SPREADING_SECONDS", 0)
    monkeypatch.setattr(workers, "_spread", lambda *job: sent.append(job) or spread(*job))
    assert contest(from_a_notebook(WHIMSICAL)) == contest("random")
    assert sent


def test_a_strategy_that_cannot_be_sent_plays_here():
    lock = threading.Lock()

    def locked(view):
        with lock:
            return view.rng.choice(view.legal_moves())

    with pytest.warns(UserWarning, match="one core"):
        assert contest(locked, workers=2) == contest("random")


@pytest.mark.parametrize(
    ("source", "message"), [("return 1 / 0", "ZeroDivisionError"), ("return 'pass'", "illegal")]
)
def test_a_faulty_strategy_is_reported_with_one_position_whatever_the_workers(source, message):
    positions = []
    for count in 1, 2:
        with pytest.raises(cf.StrategyError, match=message) as caught:
            contest(from_a_notebook(source), workers=count)
        positions.append(caught.value.position)
    assert positions[0] == positions[1] == positions[0].positions()[-1]
    assert len(positions[0].legal_moves()) > 1


def test_a_dask_cluster_plays_the_same_rounds():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    local |= {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    elsewhere = from_a_notebook(f"assert os.getpid() != {os.getpid()}; {WHIMSICAL}")
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster,
        distributed.Client(cluster),
        joblib.parallel_config(backend="dask"),
    ):
        assert contest(elsewhere) == contest("random")


@pytest.mark.parametrize("error", [SystemExit, GeneratorExit, BaseException, KeyboardInterrupt])
def test_only_an_interrupt_gets_out_of_a_strategy_unexplained(error):
    def quitter(view):
        raise error

    for run in (cf.play_game, cf.simulate, cf.tournament, lambda bots: cf.compare(*bots)):
        with pytest.raises(error if error is KeyboardInterrupt else cf.StrategyError):
            run([quitter, "heaviest"])


SEEN = []


def in_a_global(view):
    SEEN.append(1)
    return view.legal_moves()[len(SEEN) % 2]


class InAnAttribute:
    def __init__(self):
        self.seen = []

    def __call__(self, view):
        self.seen.append(1)
        return view.legal_moves()[len(self.seen) % 2]


def in_a_closure():
    calls = 0

    def strategy(view):
        nonlocal calls
        calls += 1
        return view.legal_moves()[calls % 2]

    return strategy


@pytest.mark.parametrize("make", [in_a_closure, InAnAttribute, lambda: SEEN.clear() or in_a_global])
def test_a_strategy_that_remembers_stays_in_this_process(make):
    alone = cf.simulate([make(), "planner"], 20, seed=1, workers=1)
    with pytest.warns(UserWarning, match="remembers things"):
        spread = cf.simulate([make(), "planner"], 20, seed=1, workers=2)
    assert spread.scores.tolist() == alone.scores.tolist()


@pytest.mark.parametrize("rounds", [100, 2000])
def test_the_interval_covers_the_truth_when_few_deals_differ(rounds):
    pair = cf.Planner(stall=0), "planner"
    truth = cf.compare(*pair, rounds=400_000, seed=1000).mean
    found = [cf.compare(*pair, rounds=rounds, seed=seed, workers=1) for seed in range(100)]
    assert sum(it.interval[0] <= truth <= it.interval[1] for it in found) >= 93
    assert "It is widened" in repr(found[1])
    assert cf.tournament(pair, rounds=100, seed=1).gap("planner", "my planner").margin > 0
