"""Make each lesson's pupil copy from the teacher's, run both, and fill in the teacher's page.

    python scripts/build_lessons.py                      every lesson
    python scripts/build_lessons.py 04 05                these lessons
    python scripts/build_lessons.py 04 --to draft.py     write the teacher's cells out as text
    python scripts/build_lessons.py 04 --from draft.py   build the lesson from such text

A draft is in Jupytext's percent format: a line `# %%` starts a code cell and `# %% [markdown]` a
text cell, whose lines begin with `# `. Add ` tags=["teacher"]` to keep a cell out of the pupil
copy, or ` tags=["folded"]` to show only the first line of its code until it is clicked.
"""

import argparse
import base64
import hashlib
import io
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode, v4
from PIL import Image

from chickenfoot_widgets.course import lesson_numbers, plan_for
from chickenfoot_widgets.lessons.copies import filled_page, pupil_cells
from chickenfoot_widgets.support.files import write_atomically

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
START = NOTEBOOKS / "00-start.ipynb"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
ASKS = re.compile(r'(?m)^lesson\.(predict|exercise|exit_question)\((?:"(.+?)")?')
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def source_of(number: int) -> Path:
    """The notebook that people edit. The start page has no questions, and so only one copy."""
    return NOTEBOOKS / "teachers" / f"{plan_for(number).name}.ipynb" if number else START


def cells_from_draft(draft: str) -> list[NotebookNode]:
    """Read cells from text."""
    if not draft.lstrip().startswith("# %%"):
        raise ValueError("A draft must begin with a line `# %%` or `# %% [markdown]`.")
    return jupytext.reads(draft, "py:percent").cells


def draft_from_cells(cells: list[NotebookNode]) -> str:
    """Write cells as text, with no metadata but their tags."""
    keep = {"notebook_metadata_filter": "-all", "cell_metadata_filter": "tags,-all"}
    return jupytext.writes(v4.new_notebook(cells=cells, metadata={"jupytext": keep}), "py:percent")


def fresh_notebook(cells: list[NotebookNode], path: Path) -> NotebookNode:
    """Formatted cells with no outputs. An id depends only on its cell, so diffs stay small."""
    notebook = v4.new_notebook(metadata=METADATA)
    for cell in cells:
        make = v4.new_code_cell if cell["cell_type"] == "code" else v4.new_markdown_cell
        tags = cell["metadata"].get("tags", [])
        metadata = {"tags": tags} if tags else {}
        if "folded" in tags:
            metadata["jupyter"] = {"source_hidden": True}
        if cell["source"].strip():
            notebook.cells.append(make(cell["source"], metadata=metadata))
    ruff = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(path)]
    done = subprocess.run(ruff, input=nbformat.writes(notebook).encode(), capture_output=True)
    if done.returncode:
        raise ValueError(done.stderr.decode())
    notebook, seen = nbformat.reads(done.stdout.decode(), 4), Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
    return notebook


def page_plan(notebook: NotebookNode, number: int, folder: Path) -> dict[str, object]:
    """What the extension needs in order to show a notebook, which has just run, as a page."""
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    live = [
        cell.id
        for cell in code
        if any(WIDGET_VIEW in output.get("data", {}) for output in cell.outputs)
        and not any(tag.startswith("yours:") for tag in cell.metadata.get("tags", ()))
    ]
    if not number:
        course = {str(n): [one.key for one in plan_for(n).questions] for n in lesson_numbers()}
        return {"lesson": 0, "live": live, "course": course}
    calls = {cell.id: call for cell in code if (call := ASKS.search(cell.source))}
    return {
        "lesson": number,
        "teacher": folder != NOTEBOOKS,
        "live": live,
        "asks": {
            cell: call[2] or plan_for(number).exit_question.key for cell, call in calls.items()
        },
        "gates": [cell for cell, call in calls.items() if call[1] == "predict"],
    }


def executed(notebook: NotebookNode, number: int, folder: Path) -> NotebookNode:
    """Run every cell, and keep only what reads well with no kernel."""
    options = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
    quietly = ["--log-level=ERROR"]
    NotebookClient(notebook, timeout=600, extra_arguments=quietly, **options).execute(
        cwd=str(folder)
    )
    notebook.metadata = nbformat.from_dict(
        METADATA | {"chickenfoot": page_plan(notebook, number, folder)}
    )
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [still for output in cell.outputs for still in stills(output)]
    return notebook


def stills(output: NotebookNode) -> list[NotebookNode]:
    """An output without its widget. Jupyter shows one form of each, so text and picture part."""
    if output.get("name") == "stderr":
        raise ValueError(f"A cell printed a warning:\n{output.text}")
    data = output.get("data", {})
    data.pop(WIDGET_VIEW, None)
    if "image/png" in data:
        data["image/png"] = with_palette(data["image/png"])
        if "text/markdown" in data:
            picture, about = {"image/png": data.pop("image/png")}, output.metadata
            output.metadata = {}
            return [output, v4.new_output("display_data", picture, metadata=about)]
    return [output]


def with_palette(encoded: str) -> str:
    """A PNG in at most 256 colors, which makes a plot about a third of the size."""
    image, file = Image.open(io.BytesIO(base64.b64decode(encoded))), io.BytesIO()
    if image.mode != "P":
        paper = Image.new("RGBA", image.size, "white")
        flat = Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")
        image = flat.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    image.save(file, "PNG", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


def build(number: int, draft: Path | None) -> None:
    """Build one lesson. Nothing is written unless both copies run."""
    source = source_of(number)
    if draft:
        cells = cells_from_draft(draft.read_text(encoding="utf-8-sig"))
    else:
        cells = nbformat.read(source, 4).cells
    notebooks, files = {source: fresh_notebook(cells, source)}, {}
    if number:
        copy, page = NOTEBOOKS / source.name, source.with_suffix(".md")
        notebooks[copy] = fresh_notebook(pupil_cells(notebooks[source].cells), copy)
        if page.exists():
            files[page] = filled_page(page.read_text(encoding="utf-8"), plan_for(number))
        else:
            print(f"There is no teacher's page {page.name} yet.")
    for path, notebook in notebooks.items():
        files[path] = nbformat.writes(executed(notebook, number, path.parent)) + "\n"
    for path, text in files.items():
        write_atomically(path, text.encode())
        print(f"{path.relative_to(NOTEBOOKS.parent)}: {len(text.encode()) // 1000} kB")


def main() -> None:
    """Do what the command line asks."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lessons", nargs="*", type=int, metavar="NN")
    drafts = parser.add_mutually_exclusive_group()
    drafts.add_argument("--from", dest="draft", type=Path, metavar="FILE")
    drafts.add_argument("--to", type=Path, metavar="FILE")
    options = parser.parse_args()
    if (options.draft or options.to) and len(options.lessons) != 1:
        parser.error("--from and --to need exactly one lesson.")
    for number in options.lessons or [0] * START.exists() + lesson_numbers():
        try:
            if options.to:
                cells = nbformat.read(source_of(number), 4).cells
                write_atomically(options.to, draft_from_cells(cells).encode())
            else:
                build(number, options.draft)
        except (ValueError, OSError, CellExecutionError) as problem:
            sys.exit(f"Lesson {number} was not built. {problem}")


if __name__ == "__main__":
    main()
