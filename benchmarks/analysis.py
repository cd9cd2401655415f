"""How long a click on the analysis board may wait, and how long its figures take.

Run with `python -m benchmarks.analysis`, and with `--pyodide` for a static site's Python, under
Node. Times are with the kernel loaded. Pyodide has no CPU clock, so there they are by the wall.
"""

import statistics
import sys
import time
from pathlib import Path

import chickenfoot_widgets as cf

clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def timed(board, action, **details):
    start = clock()
    board.act(action, **details)
    assert not board.problem, board.problem
    return clock() - start


def thought(board):
    """The time of each batch, until the board asks for no more."""
    batches = []
    while board.shown["isThinking"]:
        batches.append(timed(board, "think"))
    return batches


def report():
    game = cf.play_game(["planner"] * 4, seed=1)
    board = cf.Analysis(game.rounds[0].positions()[-5])
    thought(board)
    board, steps, settling = cf.Analysis(game), [], []
    for key in range(1, len(game.rounds[0].moves), 5):
        steps.append(timed(board, "go", key=key))
        settling.append(thought(board))
    timed(board, "review", seat=0)
    review = thought(board)
    batches = [batch for some in (*settling, review) for batch in some]
    rows = {"a step": steps, "a batch": batches, "settling": list(map(sum, settling))}
    lines = [
        f"{name}: median {statistics.median(times):.3f} s, longest {max(times):.3f} s"
        for name, times in rows.items()
    ]
    return "\n".join([*lines, f"reviewing ten rounds: {sum(review):.1f} s"])


if __name__ == "__main__" and sys.platform != "emscripten":
    if "--pyodide" in sys.argv:
        from scripts.in_pyodide import pyodide

        with pyodide() as python:
            print(python.run(f"{Path(__file__).read_text(encoding='utf-8')}\nreport()"))
    else:
        print(report())
