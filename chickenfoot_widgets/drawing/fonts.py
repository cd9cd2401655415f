"""Fonts for a PNG. Unlike a browser, Pillow does not look further when a font lacks a letter."""

import importlib.util
import os
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageFont

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
_NO_LETTER = "\U0010fffe"
_TRIAL_SIZE = 16


def runs(text: str, size: int, bold: bool) -> list[tuple[str, Font]]:
    """A line in pieces, each with a font that has its letters, if this computer has one."""
    usual = _usual_file(bold)
    pieces = groupby(text, lambda letter: _file_with(letter, usual) or usual)
    return [("".join(letters), _font(file, size)) for file, letters in pieces]


def lacking(text: str) -> str:
    """The letters that no font here has."""
    letters = dict.fromkeys(text)
    return "".join(letter for letter in letters if _file_with(letter, _usual_file(True)) is None)


@cache
def _usual_file(bold: bool) -> str:
    """DejaVu Sans covers most alphabets. Matplotlib ships it, and need not be imported for it."""
    spec = importlib.util.find_spec("matplotlib")
    if spec and spec.origin:
        name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
        file = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name
        if file.is_file():
            return str(file)
    return ""


_found: list[str] = []
"""Fonts that have helped before. The next letter of a name is likely to be in one of them."""


@cache
def _file_with(letter: str, usual: str) -> str | None:
    if letter.isascii() or not letter.isprintable() or _has(usual, letter):
        return usual
    file = next((file for file in (*_found, *_installed()) if _has(file, letter)), None)
    if file and file not in _found:
        _found.append(file)
    return file


def _has(file: str, letter: str) -> bool:
    """A font draws the same box for all that it lacks."""
    with suppress(OSError):  # A damaged font, or one of pictures in a single size.
        font = _font(file, _TRIAL_SIZE)
        return bytes(font.getmask(letter)) != bytes(font.getmask(_NO_LETTER))
    return False


@cache
def _installed() -> list[str]:
    """The computer's fonts, with the upright ones first. LastResort has a box for every letter."""
    folders = (Path(os.path.expanduser(os.path.expandvars(folder))) for folder in _FOLDERS)
    files = [
        str(file)
        for folder in folders
        for file in folder.rglob("*")
        if file.suffix.lower() in (".ttf", ".ttc", ".otf") and file.stem != "LastResort"
    ]
    fancy = ("italic", "oblique", "serif", "thin", "light", "black", "mono")
    return sorted(files, key=lambda file: (sum(word in file.lower() for word in fancy), file))


@lru_cache(maxsize=32)
def _font(file: str, size: int) -> Font:
    return ImageFont.truetype(file, size) if file else ImageFont.load_default(size)
