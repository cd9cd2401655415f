"""Names as people type them."""

import re
import unicodedata
from functools import lru_cache

_AND = re.compile(r"\s*[&+/;]\s*|\s+(?:and|with|und|et)\s+", re.IGNORECASE)


@lru_cache(maxsize=10_000)
def words_of(name: str) -> tuple[str, ...]:
    """A name's words without capitals, apostrophes or the accents of Latin letters."""
    letters = unicodedata.normalize("NFKD", re.sub("['’`\u2018\u02bc\u00b4]", "", name).casefold())
    letters = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", letters)
    spaced = (c if unicodedata.category(c)[0] in "LMNS" else " " for c in letters)
    return tuple("".join(spaced).split())


def plain_name(name: str) -> str:
    """One spelling for "O'Neil, Zoë" and "zoe o’neil"."""
    return " ".join(sorted(words_of(name)))


def is_short_for(short: str, full: str) -> bool:
    """Could "Sam", "Sam A." or "sam ash" be what Samuel Ash typed?"""
    left = list(words_of(full))
    for word in sorted(words_of(short), key=len, reverse=True):
        fits = sorted((one for one in left if one.startswith(word)), key=len)
        if not fits:
            return False
        left.remove(fits[0])
    return bool(words_of(short))


def partners(name: str) -> list[str]:
    """The names in "Ada and Ben" or "Ada, Ben & Cy". A comma alone may be "Ash, Ada"."""
    parts = _AND.split(name)
    names = [one.strip() for part in parts for one in part.split(",") if any(map(str.isalpha, one))]
    return names if len(parts) > 1 and len(names) > 1 else [name]
