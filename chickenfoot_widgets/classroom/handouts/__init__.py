"""Printable PDFs: the rules, a score sheet, tiles, and each lesson's worksheet and key."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ...course import lesson_numbers, plan_for
from ...support.checks import Refusal
from ...support.files import write_atomically
from ...support.words import quoted

PAPERS = {"letter": (612.0, 792.0), "a4": (595.3, 841.9)}
"""Width and height in points."""


def write_handouts(
    folder: str | os.PathLike[str], paper: str = "letter", lessons: Iterable[int] | None = None
) -> list[Path]:
    """Write the handouts on "letter" or "a4" paper, for every lesson unless some are named."""
    if str(paper).lower() not in PAPERS:
        raise Refusal(f'paper must be "letter" or "a4", not {quoted(paper)}.')
    # Here, because they load ReportLab and matplotlib.
    from .aids import rule_card, score_sheet, tile_sheet
    from .worksheets import key, worksheet

    makers = {"rule-card": rule_card, "score-sheet": score_sheet, "tiles": tile_sheet}
    for plan in map(plan_for, lesson_numbers() if lessons is None else lessons):
        makers[f"{plan.name}-worksheet"] = partial(worksheet, plan)
        makers[f"{plan.name}-key"] = partial(key, plan)
    target = Path(folder).expanduser()
    if target.is_file():
        raise NotADirectoryError(f"{target} is a file. Name a folder for the handouts.")
    target.mkdir(parents=True, exist_ok=True)
    for name, make in makers.items():
        write_atomically(target / f"{name}.pdf", make(PAPERS[paper.lower()]))
    return [target / f"{name}.pdf" for name in makers]
