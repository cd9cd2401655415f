"""How quick, how often exact and how well calibrated `odds.holds` is in random play.

Run with `python benchmarks/odds.py`.
"""

import random
import time
from statistics import fmean, median

import numpy  # noqa: F401  (so that loading it is not counted in the first answer)

import chickenfoot_widgets as cf


def positions(players, rounds):
    """One position, picked at random, from each of some rounds."""
    pick = random.Random(players)
    for seed in range(rounds):
        played = cf.play_game(["random"] * players, seed=seed, rounds=1).rounds[0]
        yield pick.choice(played.positions())


def ask_everything(now, **options):
    """(chance, truth, CPU seconds) for every opponent of seat 0 and every number."""
    view = now.view(0)
    for seat in range(1, now.rules.players):
        for number in range(now.rules.highest + 1):
            start = time.process_time()
            chance = cf.odds.holds(view, seat, number, **options)
            truth = any(number in tile for tile in now.hands[seat])
            yield chance, truth, time.process_time() - start


def main():
    for players in (2, 4, 8):
        asked = [list(ask_everything(now)) for now in positions(players, 60)]
        answers = [answer for each in asked for answer in each if 0 < answer[0] < 1]
        seconds = [answer[2] for answer in answers]
        print(
            f"{players} players: {fmean(not answer[0].margin for answer in answers):.0%} exact, "
            f"median {median(seconds) * 1000:.1f} ms, slowest {max(seconds) * 1000:.0f} ms, "
            f"slowest whole position {max(sum(a[2] for a in each) for each in asked):.2f} s, "
            f"widest margin {max(answer[0].margin for answer in answers):.3f}"
        )
    for opponents in ("unknown", "random"):
        answers = [
            answer
            for now in positions(4, 400)
            for answer in ask_everything(now, opponents=opponents, samples=300)
        ]
        print(f"opponents={opponents!r}")
        for fifth in range(5):
            near = [(float(p), true) for p, true, _ in answers if 0 < p < 1 and int(5 * p) == fifth]
            said, happened = map(fmean, zip(*near, strict=True))
            print(f"  said {said:.0%}, happened {happened:.0%} of {len(near):,}")
    views = [now.view() for now in positions(4, 20)]
    cf.imagine(views[-1])  # Loads the kernel.
    start = time.process_time()
    guesses = [cf.imagine(view) for view in views for _ in range(50)]
    each = (time.process_time() - start) / len(guesses)
    print(f"imagine, 50 guesses a view with 4 players: {each * 1000:.2f} CPU ms a guess")


if __name__ == "__main__":
    main()
