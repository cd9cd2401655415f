"""Measure the kernel as WebAssembly, in Pyodide under Node, beside the native kernel.

The two run the same Python in short turns, one after the other, so a busy machine slows both alike.
Run from the top folder: python -m benchmarks.wasm
"""

from statistics import median
from time import process_time

from scripts.in_pyodide import pyodide

TURNS = 9

SET_UP = """
import chickenfoot_widgets as cf
cf.kernel.warm()
positions = cf.play_game(["heaviest"] * 4, seed=1, rounds=1).rounds[0].positions()
views = [now.view() for now in positions if len(now.legal_moves()) > 1][:4]
endings = [now for now in positions if 19 <= 54 - len(now.board.plays) <= 22]
"""

JOBS = {
    "simulate, random": "cf.simulate(['random'] * 4, 30_000, seed=1, workers=1)",
    "simulate, planner": "cf.simulate(['planner'] * 4, 30_000, seed=1, workers=1)",
    "simulate, learner": "cf.simulate(['learner'] * 4, 5000, seed=1, workers=1)",
    "solve": "[cf.solve(now) for now in endings * 4]",
    "advise": "[cf.advise(view, 500) for view in views]",
}


def main():
    with pyodide() as browser:
        names = {}
        exec(SET_UP, names)
        browser.run(SET_UP)
        for name, job in JOBS.items():
            turns = []
            for _ in range(TURNS):
                start = process_time()
                exec(job, names)
                native = process_time() - start
                browser.run(f"{job};")
                turns.append((native, browser.seconds, native / browser.seconds))
            native, wasm, ratio = map(median, zip(*turns, strict=True))
            print(f"{name}: {native:.3f} CPU s native, {wasm:.3f} in Pyodide: {ratio:.2f} as fast")


if __name__ == "__main__":
    main()
