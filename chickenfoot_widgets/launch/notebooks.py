"""The notebooks that ship with the package, and pupils' own copies of them."""

from pathlib import Path

from ..lessons.contents import START_PAGE, TEACHERS
from ..support.files import write_atomically

START = START_PAGE
PLAY, ANALYSIS, LEARNING = "play.ipynb", "analysis.ipynb", "bots-that-learn.ipynb"
GRADEBOOK = f"{TEACHERS}/gradebook.ipynb"
SCORE_PAD, SITE_GRADEBOOK = "score-pad.ipynb", "gradebook.ipynb"
"""Only a site has these two."""


def shipped() -> Path:
    """The folder of notebooks: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    for folder in (package / "notebooks", package.parent / "notebooks"):
        if (folder / START).is_file():
            return folder
    raise FileNotFoundError("The lessons are missing from this installation. Install it again.")


def copy_lessons(folder: Path, *, teacher: bool = False) -> tuple[list[Path], list[Path]]:
    """Copy the lessons that `folder` lacks. Returns the files copied and those left alone."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file. Name a folder for the lessons.")
    source = shipped()
    originals = sorted(source.glob("*.ipynb"))
    if teacher:
        originals += sorted(file for file in (source / TEACHERS).iterdir() if file.is_file())
    copied, kept = [], []
    for original in originals:
        copy = folder / original.relative_to(source)
        if copy.exists() or copy.is_symlink():
            kept.append(copy)
        else:
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(copy, original.read_bytes())
            copied.append(copy)
    return copied, kept


def outdated(copies: list[Path]) -> list[Path]:
    """The notebooks that were copied from a release that had no pages."""
    pages = (copy for copy in copies if copy.suffix == ".ipynb" and copy.name != LEARNING)
    notebooks = filter(Path.is_file, pages)
    return [copy for copy in notebooks if b'"chickenfoot": {' not in copy.read_bytes()]


def trust(files: list[Path]) -> None:
    """Tell Jupyter that these notebooks are ours, so that it shows all their saved output."""
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()
    for file in files:
        if file.suffix == ".ipynb":
            notary.sign(nbformat.read(file, nbformat.NO_CONVERT))
    notary.store.close()
