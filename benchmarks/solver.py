"""How often and how quickly `cf.solve` answers in real rounds, and how long a puzzle takes.

Run with `python benchmarks/solver.py`. Times are CPU seconds, with the kernel already compiled.
"""

import time
from itertools import count, islice, product

import numpy as np

import chickenfoot_widgets as cf
from chickenfoot_widgets.coach import DIFFICULTIES, OverBudget, puzzle, solve
from chickenfoot_widgets.kernel import warm

POSITIONS, PUZZLES = 100, 10
BOTS = ["random", "heaviest", "planner"]


def positions(players, off_table):
    """From each round that has one, the choice with just so many tiles off the table."""
    for seed in count():
        bots = [BOTS[seed % len(BOTS)]] * players
        game = cf.play_game(bots, seed=seed, rounds=1 + seed % 10)
        for now in game.rounds[-1].positions():
            if sum(map(len, now.hands)) + len(now.yard) == off_table and now.legal_moves()[1:]:
                yield now
                break


def timed(now):
    """The seconds that a position takes, and its nodes, which are infinite past the budget."""
    start = time.process_time()
    try:
        nodes = solve(now).nodes
    except OverBudget:
        nodes = np.inf
    return time.process_time() - start, nodes


def time_solving():
    for players, off_table in [(2, 24), (2, 30), (4, 20), (4, 24)]:
        chosen = islice(positions(players, off_table), POSITIONS)
        seconds, nodes = np.array(list(map(timed, chosen))).T
        in_time = np.mean((seconds <= 2) & np.isfinite(nodes))
        print(
            f"{players} players, {off_table} tiles off the table: {in_time:.0%} solved within 2 s, "
            f"{np.isinf(nodes).mean():.0%} past the budget; median {np.median(seconds):.3f} s and "
            f"{np.median(nodes):,.0f} nodes; nine in ten within {np.quantile(seconds, 0.9):.2f} s; "
            f"slowest answer or refusal {seconds.max():.2f} s"
        )


def time_puzzles():
    for players, difficulty in product((2, 4), DIFFICULTIES):
        seconds = []
        for seed in range(PUZZLES):
            start = time.process_time()
            puzzle(difficulty, seed, cf.Rules(players))
            seconds.append(time.process_time() - start)
        print(
            f"{players} players, {difficulty} puzzles: median {np.median(seconds):.2f} s, "
            f"slowest of {PUZZLES} {max(seconds):.2f} s"
        )


if __name__ == "__main__":
    warm()
    time_solving()
    time_puzzles()
