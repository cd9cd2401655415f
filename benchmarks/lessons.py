"""Run every notebook from top to bottom on one core, and measure its time and memory.

Run `python -m benchmarks.lessons` on Linux. As on Binder, the simulator is compiled beforehand.
It exits with an error if a notebook takes 30 s or 350 MB.
"""

import os
import sys
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from chickenfoot_widgets import kernel

MOST_SECONDS, MOST_MEGABYTES = 30, 350
NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"

# Worker processes count too, in case a lesson starts any.
PEAK = """
import psutil, re
family = [psutil.Process(), *psutil.Process().children(recursive=True)]
status = "".join(open(f"/proc/{process.pid}/status").read() for process in family)
print(sum(map(int, re.findall("VmHWM:[^0-9]*([0-9]+)", status))) * 1024 / 1e6)
"""


def measure(path):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(PEAK))
    start = time.perf_counter()
    NotebookClient(notebook, extra_arguments=["--log-level=ERROR"]).execute(cwd=path.parent)
    return time.perf_counter() - start, float(notebook.cells[-1].outputs[0].text)


def main():
    kernel.warm()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    within = True
    for path in sorted(NOTEBOOKS.rglob("[0-9]*.ipynb")):
        if ".ipynb_checkpoints" not in path.parts:
            seconds, megabytes = measure(path)
            within &= seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES
            name, size = str(path.relative_to(NOTEBOOKS)), path.stat().st_size / 1000
            print(
                f"{name:36}{seconds:5.1f} s {megabytes:5.0f} MB {size:5.0f} kB on disk", flush=True
            )
    return within


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")
