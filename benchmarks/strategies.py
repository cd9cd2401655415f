"""Measure each rung of the ladder against the one below, and how long the expert thinks.

python benchmarks/strategies.py [--rounds N] [--players 2 4] [--workers N]
"""

import argparse
from statistics import mean
from time import process_time

import chickenfoot_widgets as cf
from chickenfoot_widgets import kernel
from chickenfoot_widgets.strategies import expert

KERNEL_ROUNDS = 200_000
SEED = 2024  # No tuning was done on these deals.


def thinking_times(players):
    times = []

    def timed(view):
        start = process_time()
        move = expert(view)
        times.append(process_time() - start)
        return move

    cf.play_game([timed] + ["heaviest"] * (players - 1), seed=SEED)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000, help="for each match of the expert")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    kernel.warm()
    for players in options.players:
        times = thinking_times(players)
        print(f"{players} players: a move takes {mean(times):.3f} CPU s, {max(times):.3f} at most")
        for one, other, rounds in [
            ("heaviest", "random", KERNEL_ROUNDS),
            ("planner", "heaviest", KERNEL_ROUNDS),
            ("expert", "heaviest", options.rounds),
            ("expert", "planner", options.rounds // 4),
        ]:
            edge = cf.compare(one, other, players, rounds, SEED, workers=options.workers).edge
            print(f"  {one} saves {edge} at a table of {other}, in {rounds:,} rounds", flush=True)


if __name__ == "__main__":
    main()
