"""The dates that a spreadsheet makes of tiles: type 9-9, and it writes the ninth of September."""

import re
from datetime import date, timedelta

from .entries import plain

# How spreadsheets start the months in English, German, French, Spanish, Italian and Dutch.
_MONTHS = (
    "jan|ene|gen feb|fév mar|mär|mrz|mrt apr|avr|abr may|mai|mag|mei jun|juin|giu jul|juil|lug "
    "aug|aoû|ago sep|set oct|okt|ott nov dec|dez|déc|dic"
).split()
_SERIAL_DAYS = range(36_526, 73_051)  # The years 2000 to 2099, as a spreadsheet counts days.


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
