"""Which notebooks may run by themselves, and how a page tells of an error."""

import json

import pytest
from IPython.core.interactiveshell import InteractiveShell

from chickenfoot_widgets.launch.notebooks import shipped
from chickenfoot_widgets.launch.page import starters
from chickenfoot_widgets.widgets.page.errors import explained

NOTEBOOKS = sorted(shipped().rglob("*.ipynb"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_only_the_pupils_own_cells_may_differ(path):
    notebook = json.loads(path.read_bytes())
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    texts = ["".join(cell["source"]) for cell in code]
    assert starters([*texts, "print(1)"], notebook) is None
    for n, cell in enumerate(code):
        found = starters([*texts[:n], f"{texts[n]}\nprint(1)", *texts[n + 1 :]], notebook)
        if "yours:" in json.dumps(cell["metadata"]):
            assert found[n] == texts[n]  # So the page can tell that this one must wait for Run.
        else:
            assert found is None


@pytest.mark.parametrize(
    ("cell", "words", "line"),
    [
        ("x = 1\nif x\n    pass", "line 2. SyntaxError: expected ':'", "if x"),
        ("def f():\nreturn 1", "line 2. IndentationError", "return 1"),
        ("def f():\n    return 1 / 0\n\nf()", "line 2. ZeroDivisionError", "return 1 / 0"),
        ("\n\nimport json\njson.loads('{')", "line 4. JSONDecodeError", "json.loads('{')"),
        ("def f(): f()\nf()", "line 1. RecursionError", "def f(): f()"),
        ("import chickenfoot_widgets as cf\ncf.Rules(9)", "line 2. A double-9 set", "cf.Rules(9)"),
        (
            "import chickenfoot_widgets as cf\ndef bot(view):\n    return view.plais\n"
            "cf.play_game([bot, bot], seed=1)",
            "line 3. AttributeError",
            "return view.plais",
        ),
    ],
)
def test_an_error_is_told_in_a_line_with_the_pupils_own_line(cell, words, line):
    result = InteractiveShell(xmode="Minimal").run_cell(cell)
    told, shown = explained(result.error_before_exec or result.error_in_exec, cell)
    assert words in told
    assert (shown, told.count("\n")) == (line, 0)
