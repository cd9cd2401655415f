"""Marking a folder of hand-ins. Only answers are read: no pupil's code is ever run."""

import os
from dataclasses import dataclass
from pathlib import Path

from ...lessons.work import Work
from ...support.checks import Refusal
from ...support.files import write_atomically
from ...support.words import counted, listed
from .collecting import collect
from .report import report
from .tables import answer_rows, csv_bytes, mark_rows, mistake_rows, prediction_rows

__all__ = ["Gradebook", "gradebook"]


@dataclass(frozen=True)
class Gradebook:
    """What was marked, what was not, and what was written. `print` gives a summary."""

    works: list[Work]
    skipped: list[tuple[str, str]]
    """Each file that was left out, with the reason."""
    notes: list[str]
    files: list[Path]

    def __str__(self) -> str:
        pupils = counted(len({work.name for work in self.works}), "pupil")
        lessons = sorted({work.plan.number for work in self.works})
        lines = [
            f"Marked {counted(len(self.works), 'hand-in')} from {pupils}, "
            f"for lesson{'s' * (len(lessons) > 1)} {listed(lessons)}.",
            *_skips(self.skipped),
            *self.notes,
            f"Wrote {listed(file.name for file in self.files)} in {self.files[0].parent}.",
        ]
        return "\n".join(lines)


def gradebook(
    folder: str | os.PathLike[str], out: str | os.PathLike[str] | None = None
) -> Gradebook:
    """Mark every hand-in under `folder`, and write the results to `out` (else `folder`/marks)."""
    source = Path(folder).expanduser()
    target = source / "marks" if out is None else Path(out).expanduser()
    if not source.is_dir():
        raise NotADirectoryError(f"{source} is not a folder. Name the one with the hand-ins in it.")
    if target.is_file() or (target.suffix.lower() == ".csv" and not target.is_dir()):
        raise Refusal(f"The results are several files, so name a folder, not {target.name}.")
    tables = {
        "gradebook.csv": mark_rows,
        "answers.csv": answer_rows,
        "mistakes.csv": mistake_rows,
        "predictions.csv": prediction_rows,
    }
    files = [target / name for name in [*tables, "class.html"]]
    works, skipped, notes = collect(source, ignored=files)
    if not works:
        raise Refusal("\n".join([f"There is no hand-in in {source}.", *_skips(skipped)]))
    contents = [csv_bytes(rows(works)) for rows in tables.values()]
    contents.append(report(works).encode())
    target.mkdir(parents=True, exist_ok=True)
    for file, content in zip(files, contents, strict=True):
        write_atomically(file, content)
    return Gradebook(works, skipped, notes, files)


def _skips(skipped: list[tuple[str, str]]) -> list[str]:
    return [f"Skipped {name}: {reason}" for name, reason in skipped]
