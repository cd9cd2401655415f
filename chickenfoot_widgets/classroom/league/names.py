"""Entries' names, in any script: printable, short, and each unlike the rest."""

import unicodedata
from collections.abc import Collection

LONGEST_NAME = 32
_JOINERS = "\u200c\u200d"
"""Unseen, but part of the spelling in Persian and in Indian scripts."""


def printable(text: str) -> str:
    """Text with nothing in it that could steer a terminal or fail to be saved."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(c if c.isprintable() or c in _JOINERS else " " for c in letters)


def words_of(name: str, also: str = "") -> list[str]:
    """Runs of letters, digits and `also`. A vowel sign or an accent belongs to its word."""
    kept = (c if c.isalnum() or _clings(c) or c in also else " " for c in printable(name))
    return "".join(kept).split()


def shortened(name: str) -> str:
    """A name that fits the standings. No letter is parted from its vowel sign or accent."""
    name, end = " ".join(printable(name).split()), LONGEST_NAME
    while 0 < end < len(name) and _clings(name[end]):
        end -= 1
    return name[:end].strip()


def unlike(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it is taken."""
    folded = set(map(str.casefold, taken))
    tries = (f"{name} ({n})" if n > 1 else name for n in range(1, len(taken) + 2))
    return next(one for one in tries if one.casefold() not in folded)


def _clings(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M") or letter in _JOINERS
