"""Measure the bots against one another, and how long the searching ones think.

python benchmarks/strategies.py [quick|rules|expert|master ...] [--players 2 4]
                                [--rounds N] [--against NAME ...]

`quick` and `rules` run in the kernel. `expert` and `master` search, which is slow, so by default
they play only enough rounds to be timed.
"""

import argparse
from statistics import mean
from time import process_time

import chickenfoot_widgets as cf
from chickenfoot_widgets import kernel
from chickenfoot_widgets.strategies import strategy_for

KERNEL_ROUNDS = 200_000
SEED = 2024  # No tuning was done on these deals.
HOUSE_RULES = [
    {"highest": 6},
    {"highest": 12},
    {"highest": 18},
    {"hand_size": 5},
    {"trains": 8},
    {"reserve": 0},
    {"double_blank": 50},
    {"opening": "held"},
    {"short_feet": True},
    {"blank": 25},
    {"draw": "until"},
]
TABLES = {"expert": ["heaviest", "planner"], "master": ["expert", "heaviest", "planner"]}


def report(one, other, rules, rounds, name=None):
    edge = cf.compare(one, other, rounds=rounds, seed=SEED, rules=rules, workers=1).edge
    print(f"{rules}: {name or one} saves {edge} against {other} in {rounds:,} rounds", flush=True)


def quick(options):
    pairs = [("heaviest", "random"), ("planner", "heaviest")]
    for players in options.players:
        for one, other in [*pairs, ("learner", "heaviest"), ("learner", "planner")]:
            report(one, other, cf.Rules(players), KERNEL_ROUNDS)


def rules(options):
    tables = [cf.Rules(n, highest=9 if n <= 8 else 12) for n in range(2, 13)]
    tables += [cf.Rules(n, **house) for house in HOUSE_RULES for n in options.players]
    for table in tables:
        report("learner", "planner", table, KERNEL_ROUNDS // 10)


def searching(name, options):
    strategy = strategy_for(name)
    for players in options.players:
        times = []

        def timed(view, times=times):
            start = process_time()
            move = strategy(view)
            times.append(process_time() - start)
            return move

        for other in options.against or TABLES[name]:
            report(timed, other, cf.Rules(players), options.rounds, name)
        print(f"  A choice took {mean(times):.3f} CPU seconds, and {max(times):.3f} at most.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["quick", "rules", *TABLES])
    parser.add_argument("--rounds", type=int, default=16)
    parser.add_argument("--against", nargs="+")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    options = parser.parse_args()
    kernel.warm()
    for part in options.parts:
        if part in TABLES:
            searching(part, options)
        else:
            {"quick": quick, "rules": rules}[part](options)


if __name__ == "__main__":
    main()
