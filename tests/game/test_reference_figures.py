"""The plain engine against fixed figures, and against formulas.

The fixed figures are simulated means that came with the project's statement of the rules. The
program behind them is not in this repository, so they guard against a change in how rounds go,
and prove no rule. The last two tests use exact chances.
"""

from math import comb, sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from chickenfoot_widgets import Rules
from chickenfoot_widgets.game.game import deal_round
from tests.staging import NAMES

ROUNDS = 2000


def deals(rules):
    names = tuple(NAMES[: rules.players])
    return (deal_round(rules, 1, index, names) for index in range(ROUNDS))


def finished(rules, heaviest_seat=None):
    chance = Random(1)
    for now in deals(rules):
        while moves := now.legal_moves():
            if now.turn == heaviest_seat and len(moves) > 1:
                # The figure depends on how ties are broken. Here chance breaks them.
                now = now.apply(max(moves, key=lambda move: (move.tile.pips, chance.random())))
            else:
                now = now.apply(moves[int(chance.random() * len(moves))])
        yield now


def about_the_mean_of(sample, rounding=0.0):
    error = stdev(map(float, sample)) / sqrt(len(sample))
    return pytest.approx(fmean(sample), abs=3.5 * error + rounding)


@pytest.mark.parametrize(
    ("players", "trains", "score", "blocked", "played"),
    [
        (2, 2, 61.40, 0.919, 38.0),
        (4, 4, 31.05, 0.703, 38.4),
        (4, 8, 30.02, 0.659, 39.3),
        (8, 8, 22.56, 0.127, 31.7),
    ],
)
def test_random_play(players, trains, score, blocked, played):
    rounds = finished(Rules(players, trains=trains))
    rows = [(fmean(now.scores), now.is_blocked, len(now.board.plays)) for now in rounds]
    scores, blocks, plays = zip(*rows, strict=True)
    assert score == about_the_mean_of(scores, 0.03)
    assert blocked == about_the_mean_of(blocks, 0.001)
    assert played == about_the_mean_of(plays, 0.05)


def test_heaviest_among_three_random_players():
    rows = [now.scores for now in finished(Rules(4), heaviest_seat=0)]
    assert about_the_mean_of([scores[0] for scores in rows], 0.05) == 20.0
    assert about_the_mean_of([fmean(scores[1:]) for scores in rows], 0.05) == 29.6


@pytest.mark.parametrize(("players", "size"), [(2, 21), (4, 11), (8, 5)])
def test_the_chance_that_a_dealt_hand_matches_the_center(players, size):
    can_open = [now.legal_moves()[0].kind == "play" for now in deals(Rules(players))]
    assert 1 - comb(45, size) / comb(54, size) == about_the_mean_of(can_open)


def test_the_chance_that_two_players_cannot_start_eight_trains():
    stuck = []
    for now in deals(Rules(2, trains=8)):
        while now.board.is_opening and not now.is_over:
            now = now.apply(now.legal_moves()[0])
        stuck.append(now.board.is_opening)
    assert about_the_mean_of(stuck) == 4 / 159
