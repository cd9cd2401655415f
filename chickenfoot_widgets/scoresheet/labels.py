"""What the headings of a score sheet mean, and how a name is kept from being taken for one."""

import re
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from functools import lru_cache
from typing import Literal, NamedTuple

from ..game import Tile
from ..game.suits import suits
from ..game.tiles import HIGHEST
from ..support.words import NUMBERS, ORDINALS
from .entries import plain


class Role(Enum):
    """What a heading says about its row or column."""

    EMPTY = auto()
    ROUND = auto()
    """One round: "9-9", "Round 1"."""
    CORNER = auto()
    """The heading over the rounds or the names: "Round", "Player"."""
    TOTAL = auto()
    EXTRA = auto()
    """Something that is not a score: "Winner", "Notes"."""
    OTHER = auto()
    """Anything else, such as a name."""


class RoundLabel(NamedTuple):
    """A round's heading. A "bare" 3 may be the double 3-3 or the third round."""

    kind: Literal["double", "count", "bare"]
    number: int


_DOUBLES = r"(?:cent(?:er|re) |starting )?(?:doubles?|dbl|domino|tile)|cent(?:er|re)|engine|spinner"
_ROUNDS = r"rounds?|rnd|rd|hands?|games?|runde|ronda|ronde|manche"
_PLAYERS = r"(?:player |pupil |student )?names?|players?|pupils?|students?|teams?|spieler|joueurs?"
_CORNER_WORD = rf"(?:{_DOUBLES}|{_ROUNDS}|{_PLAYERS})(?: no| number)?"
_CORNER = re.compile(rf"{_CORNER_WORD}(?: {_CORNER_WORD})?")
_TOTAL = re.compile(
    r"\b(?:(?:sub)?totals?|cumulative|so far|half ?(?:way|time)|(?:zwischen)?summe|gesamt|totaal)\b"
    r"|^(?:sum|tot|σ|overall|running(?: score| sum)?|final(?: scores?)?|scores?|points|pts|pips"  # noqa: RUF001
    r"|after (?:round )?\w+(?: rounds)?|(?:first|second|1st|2nd) half)$"
)
_REMARK = re.compile(
    r"(?:round |game |overall )?winners?|won by|who won|(?:who )?went out|leader|dealer|blocked"
    r"|notes?|comments?|remarks?|sieger|gewinner|ganador|gagnant"
)
_STATISTIC = re.compile(
    r"(?:rounds )?won|wins|(?:final )?(?:rank(?:ing)?|place|position|standings?)|average|avg|mean"
    r"|median|lowest|highest|best|worst|date|time|table|seat|class|id|no|index|unnamed \d+"
)
_WORDS = (
    {word: number for number, word in enumerate(NUMBERS)}
    | {suits(number): number for number in range(HIGHEST + 1)}
    | {"blank": 0, "zeros": 0, "zeroes": 0}
)
_NTH = [*ORDINALS, "ninth", "tenth", "eleventh", "twelfth", "thirteenth"]
# How spreadsheets start the months in English, German, French, Spanish, Italian and Dutch.
_MONTHS = (
    "jan|ene|gen feb|fév mar|mär|mrz|mrt apr|avr|abr may|mai|mag|mei jun|juin|giu jul|juil|lug "
    "aug|aoû|ago sep|set oct|okt|ott nov dec|dez|déc|dic"
).split()
_SERIAL_DAYS = range(36_526, 73_051)  # The years 2000 to 2099, as a spreadsheet counts days.


def words_of(text: str) -> str:
    """A heading without its capitals and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", plain(text)))


@lru_cache(maxsize=4096)
def role(text: str) -> Role:
    """Say what kind of heading this is."""
    words = words_of(text)
    if is_dash(text) or not plain(text):
        return Role.EMPTY
    if text.startswith(("'", "=")) and not round_label(text):
        return Role.OTHER
    if _TOTAL.search(words):
        return Role.TOTAL
    if round_label(text):
        return Role.ROUND
    if _CORNER.fullmatch(words) or text == "#":
        return Role.CORNER
    return Role.EXTRA if _REMARK.fullmatch(words) or _STATISTIC.fullmatch(words) else Role.OTHER


def is_dash(text: str) -> bool:
    """Is this only a line, drawn to rule off a table or to say that there is nothing here?"""
    return bool(re.fullmatch(r"[-–—−_]+|={2,}|:?-{2,}:?", text))


def is_remark(heading: str) -> bool:
    """Is this a heading that should have words under it, not points?"""
    return bool(_REMARK.fullmatch(words_of(heading)))


def says_doubles(corner: str) -> bool:
    """Does this heading say that the numbers under it are doubles?"""
    return bool(re.fullmatch(_DOUBLES, words_of(corner)))


def says_rounds(corner: str) -> bool:
    """Is this a heading for rounds rather than for names?"""
    return says_doubles(corner) or bool(re.fullmatch(_ROUNDS, words_of(corner)))


@lru_cache(maxsize=4096)
def round_label(written: str) -> RoundLabel | None:
    """Read 9, 9-9, D9, "double nine", "Round 1", "Round 1 (9-9)", or 9-9 turned into a date."""
    text = re.sub(r" \(?(?:scores?|points|pts)\)?$", "", plain(written)).strip("'=\"#*:. ")
    if len(text) > 40:
        return None
    if (double := _double(text)) is not None:
        return RoundLabel("double", double)
    if (number := _number(text)) is not None:
        return RoundLabel("bare", number)
    if match := re.fullmatch(rf"(?:{_ROUNDS}|r)[ .#_-]*(.+)|(.+) (?:{_ROUNDS})", text):
        text = match[1] or match[2]
        if (double := _double(text)) is not None:
            return RoundLabel("double", double)
        if (number := _number(text)) is not None:
            return RoundLabel("count", number)
    if text in _NTH:
        return RoundLabel("count", _NTH.index(text) + 1)
    if match := re.fullmatch(r"(1?[0-9])(?:st|nd|rd|th)", text):
        return RoundLabel("count", int(match[1]))
    both = re.fullmatch(r"1?[0-9](?:[.:,)]? (?:[-–] )?\(?| ?\()(.+?)\)?", text)
    if both and (double := _double(both[1])) is not None:
        return RoundLabel("double", double)
    return None


def _number(text: str) -> int | None:
    match = re.fullmatch(r"([0-9]{1,2})(?:[.,]0+)?", text)
    number = int(match[1]) if match else _WORDS.get(text)
    return number if number is not None and number <= HIGHEST + 1 else None


def _double(text: str) -> int | None:
    match = re.fullmatch(r"(?:doubles?|dbl|doppel|doble|d)[ ._-]*(\w+?)(?:['’]?s)??", text)
    if match := match or re.fullmatch(r"([0-9]+)['’]?s", text):
        number = _number(match[1])
        return number if number is not None and number <= HIGHEST else None
    if text.endswith("s") and text in _WORDS:
        return _WORDS[text]
    with suppress(ValueError):
        tile = Tile.parse(re.sub(r"(?<=[0-9]) ?[x×] ?|^doubles? ", " ", text))
        return tile.high if tile.is_double else None
    day, month = day_and_month(text) or (0, None)
    return day if day == month else None


def day_and_month(text: str) -> tuple[int, int] | None:
    """The two numbers, in either order, that a spreadsheet turned into this date or time."""
    text = re.sub(r"[ t]0?0:00(?::00(?:\.0+)?)?z?$| 12:00(?::00)? am$", "", plain(text))
    if re.fullmatch("[0-9]{5}", text) and int(text) in _SERIAL_DAYS:
        day = date(1899, 12, 30) + timedelta(int(text))
        return day.day, day.month
    for pattern in (
        r"[0-9]{4}[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})",
        r"([0-9]{1,2})[-/.] ?([0-9]{1,2})[-/.] ?(?:[0-9]{2}|[0-9]{4})",
        r"([0-9]{1,2}):([0-9]{2}):00(?: am)?",
        r"(0[1-9]|1[0-2])\.(0[1-9]|1[0-2])",
        r"([0-9]{1,2})月([0-9]{1,2})日",
    ):
        if match := re.fullmatch(pattern, text):
            return int(match[1]), int(match[2])
    day_first = r"(?P<day>[0-9]{1,2})[-/. ]+(?P<month>[^\W\d]{3,9})"
    month_first = r"(?P<month>[^\W\d]{3,9})[-/. ]+(?P<day>[0-9]{1,2})"
    for pattern in (day_first, month_first):
        if match := re.fullmatch(pattern + r"\.?(?:[-/., ]+[0-9]{2,4})?", text):
            for month, starts in enumerate(_MONTHS, start=1):
                if re.match(starts, match["month"]):
                    return int(match["day"]), month
    return None


def escaped(name: str) -> str:
    """Put an apostrophe before a name that might be taken for a formula, number or heading."""
    text = plain(name)
    is_safe = (
        role(name) is Role.OTHER
        and not text.startswith(("=", "+", "-", "@", "'", "#", '"'))
        and (text[0].isalpha() or not any(map(str.isdigit, text)))
        and text not in ("true", "false")
        and not day_and_month(text)
        and name.strip("\ufeff\u200b") == name
    )
    return name if is_safe else f"'{name}"


def unescaped(text: str) -> str:
    """Undo `escaped`. Any other apostrophe is part of the name."""
    return text[1:] if text[1:] and escaped(text[1:]) == text else text
