"""Time `chickenfoot league` on a class of thirty, with its default options.

    python benchmarks/league.py [FOLDER]

Twenty-seven entries weigh up their plays as pupils' bots do. One loops for ever, one raises an
error and one has a syntax error. With FOLDER, the entries and the results are left there.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import joblib

BOT = """
def worth(view, play):
    follow_ups = sum(play.opens in tile for tile in view.hand if tile != play.tile)
    hidden = sum(play.opens in tile for tile in view.unseen) if {looks} else 0
    return {0} * play.tile.pips + {1} * play.tile.is_double + {2} * follow_ups - hidden


def strategy(view):
    return max(view.plays, key=lambda play: worth(view, play))
"""
BROKEN = [
    "def strategy(view):\n    while True:\n        pass\n",
    "def strategy(view):\n    return view.plays[2]\n",
    "def strategy(view)\n    return view.plays[0]\n",
]


def write_class(folder):
    rng = random.Random(1)
    folder.mkdir(parents=True)
    bots = [
        BOT.format(rng.randint(0, 2), rng.randint(-4, 12), rng.randint(0, 5), looks=n % 3 == 0)
        for n in range(30 - len(BROKEN))
    ]
    for number, code in enumerate(bots + BROKEN, 1):
        (folder / f"Pupil {number:02}.py").write_text(code)


def main(folder):
    write_class(folder / "entries")
    command = [sys.executable, "-m", "chickenfoot_widgets", "league", "entries", "--seed", "1"]
    start = perf_counter()
    subprocess.run(command, cwd=folder, check=True)
    print(f"\n{perf_counter() - start:.0f} s on {joblib.cpu_count()} cores (target: 120 s on two)")
    if seconds := os.times().children_user + os.times().children_system:  # Windows does not say.
        print(f"{seconds:.0f} s of processor time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
