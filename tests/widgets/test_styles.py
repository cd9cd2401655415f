import re
from importlib.resources import files
from itertools import combinations

STATIC = files("chickenfoot_widgets.widgets") / "static"


def classes(sheet):
    return set(re.findall(r"\.cf-[\w-]+", (STATIC / sheet).read_text(encoding="utf-8")))


def test_widgets_on_one_page_cannot_restyle_each_other():
    sheets = {file.name for file in STATIC.iterdir() if file.name.endswith(".css")}
    for one, other in combinations(sorted(sheets - {"panel.css"}), 2):
        if not {one, other} <= {"board.css", "table.css", "analysis.css"}:  # One builds on another.
            assert classes(one) & classes(other) <= classes("panel.css"), (one, other)
