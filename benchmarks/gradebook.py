"""Time the command on 30 hand-ins and on 300, as a Moodle zip with its grading worksheet.

    python benchmarks/gradebook.py [FOLDER]

Each pupil tries every question of lesson 4 that can be typed, and makes usual mistakes. The times
are CPU seconds, the least of three runs. With FOLDER, the downloads and results are left there.
"""

import itertools
import os
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from chickenfoot_widgets.course import plan_for
from chickenfoot_widgets.lessons.handin import file_name, hand_in_bytes
from chickenfoot_widgets.lessons.questions import Code, Writing
from chickenfoot_widgets.lessons.work import Work

FIRST = "Ada Ben Cy Di Eli Fay Gus Hana Ivo Jo Kai Lea Max Nia Omar Pia Raj Sam Tess Zoë".split()
LAST = "Ash Bay Box Cedar Elm Fir Hazel Holly Larch Lime Maple Oak Pine Rowan Yew".split()


def work_of(name, rng):
    work = Work(plan_for(4), name)
    for question in work.plan.questions:
        if isinstance(question, Writing):
            work.answer(question, f"I counted the {rng.randint(2, 55)} tiles that could not go.")
        elif not isinstance(question, Code):
            values = [question.answer] * 2 + [value for value, _ in question.mistakes]
            give = work.guess if work.plan.is_prediction(question) else work.answer
            for value in rng.sample(values, 1 if give == work.guess else 2):
                give(question, question.as_response(value))
    return work


def write_class(folder, size):
    rng = random.Random(1)
    download, roster = folder / f"{size}.zip", folder / f"{size}.csv"
    lines = ["Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)"]
    names = rng.sample(list(itertools.product(FIRST, LAST)), size)
    with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (first, last) in enumerate(names):
            journal = work_of(first, rng).journal
            path = f"{first} {last}_{number}_assignsubmission_file/{file_name(journal)}"
            archive.writestr(path, hand_in_bytes(journal))
            lines.append(f"Participant {number},{first} {last},Submitted,,100.00,-")
    roster.write_text("\n".join(lines), encoding="utf-8")
    return download, roster


def command(download, roster):
    start = sum(os.times()[2:4])
    words = ["-m", "chickenfoot_widgets", "gradebook", download, "--roster", roster]
    subprocess.run([sys.executable, *words], check=True, capture_output=True)
    return sum(os.times()[2:4]) - start


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    classes = [write_class(folder, size) for size in (30, 300)]
    small, large = (min(command(*files) for _ in range(3)) for files in classes)
    print(f"30 hand-ins take {small:.2f} s, and 300 take {large:.2f} s: {large / small:.1f} times.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
