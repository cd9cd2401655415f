"""The encoding of a text file. Unicode shows itself; any other has to be guessed from the names."""

import json
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ..support.words import quoted
from .grid import ScoreSheetError

USUAL = "cp1252"
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    USUAL: "Western European",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
}
"""What spreadsheets save CSV in, around the world."""

_MOST_WORDS = 200
_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*[\x80-\xff][@-z\x80-\xff]*")
# Where Western languages put their accents. Czech "Kateřina" would come out as "Kateøina".
_WESTERN = re.compile(
    r"""(?: [a-záéíóúäöüßôåœšž] | [àèìòù]$ | è(?=[a-z]{1,2}e|s$) | (?<=[aeiou])[ëïî] | ñ(?=[aeiou])
    | (?<![aeiou])[æø](?![aeiou]) | ç(?=[aouãõ]|$) | ã(?=[eo]|$) | õ(?=e) | ê(?=s$|[nm])
    | â(?=[nm](?:i[ao]|[dg])) )+""",
    re.VERBOSE,
)


class Decoded(NamedTuple):
    """A file's text, the encoding that gave it, and a warning if that was a guess."""

    text: str
    encoding: str
    doubt: str = ""


def decoded(content: bytes, encoding: str | None = None) -> Decoded:
    """Read a file in `encoding`, or in the likeliest one."""
    if encoding is not None:
        try:
            return Decoded(content.decode(encoding).removeprefix("\ufeff"), encoding)
        except (LookupError, TypeError):
            raise ScoreSheetError(f"There is no encoding {quoted(encoding)}.") from None
        except UnicodeError:
            raise ScoreSheetError(f"It is not in {ENCODINGS.get(encoding, encoding)}.") from None
    with suppress(UnicodeError):
        return Decoded(content.decode(unicode := _unicode(content)), unicode.removesuffix("-sig"))
    words = b" ".join(list(dict.fromkeys(_FOREIGN_WORD.findall(content)))[:_MOST_WORDS])
    readings = {e: words.decode(e, "replace") for e in ENCODINGS if e != "utf-8"}
    likely = [e for e, text in readings.items() if all(map(_is_a_word, text.split()))]
    western = re.findall(r"[^\W\d_]+", readings[USUAL].lower())
    if USUAL in likely and all(map(_WESTERN.fullmatch, western)):
        return Decoded(content.decode(USUAL, "replace"), USUAL)
    guess = _detected(words, likely or list(readings))
    doubt = (
        f"The file does not say how its letters are stored. Read as {ENCODINGS[guess]} ({guess}), "
        f"it has {quoted(readings[guess])}. If that looks garbled, choose another encoding."
    )
    return Decoded(content.decode(guess, "replace"), guess, doubt)


def looks_garbled(name: str) -> bool:
    """Was a name spoiled before it was saved, like "ZoÃ«" or "R?ta"?"""
    return bool(re.search(r"\ufffd|[ÃÄÅ][\x80-¿]|[abd-z][À-ÖØ-ÞŒŠŽŸ]|\?\w|\?\?", name))


def _unicode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    if encoding == "utf-8" and content.count(0) > len(content) // 8:
        # UTF-16 that begins with no Latin letter. Its digits still have a zero on one side.
        return "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    return encoding


def _is_a_word(text: str) -> bool:
    """Is this made of letters, in one alphabet, with no capital after a small letter?"""
    letters = [letter for letter in text if letter.isalpha()]
    signs = {s for s in text if not s.isascii() and unicodedata.category(s)[0] not in "LM"}
    is_latin = {unicodedata.name(letter, "").startswith("LATIN") for letter in letters}
    return (
        signs <= set("’‘“”„«»–—…€°·•")  # noqa: RUF001
        and not any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text))
        and not re.search(r"\w‘|\w[“”„«»…€°•]\w|[ƒˆªºµ]\w", text)  # noqa: RUF001
        and len(is_latin) < 2
        and not (is_latin == {True} and len(letters) > 1 and not any(map(str.isascii, letters)))
    )


def _detected(words: bytes, encodings: list[str]) -> str:
    try:
        import chardet
    except ImportError:
        return encodings[0]
    found = chardet.detect(
        words, include_encodings=encodings, no_match_encoding=encodings[0], compat_names=False
    )
    text = words.decode(found["encoding"] or encodings[0], "replace")
    return next((e for e in encodings if words.decode(e, "replace") == text), encodings[0])
