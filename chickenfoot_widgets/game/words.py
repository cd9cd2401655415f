"""Numbers and lists as people say them."""

from collections.abc import Iterable

NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen"
).split()
ORDINALS = "first second third fourth fifth sixth seventh eighth".split()


def suit(number: int) -> str:
    """Name one half of a tile: "blank", "five"."""
    return NUMBERS[number] if number else "blank"


def a_suit(number: int) -> str:
    """Say "a five", "an eight"."""
    return f"{'an' if suit(number).startswith('e') else 'a'} {suit(number)}"


def suits(number: int) -> str:
    """Say "fives", "sixes"."""
    return suit(number) + ("es" if number == 6 else "s")


def counted(count: int, noun: str) -> str:
    """Say "1 tile", "11 tiles"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def more(count: int, noun: str) -> str:
    """Say "one more toe", "two more toes"."""
    return f"{NUMBERS[count]} more {noun}{'' if count == 1 else 's'}"


def listed(things: Iterable[object], last: str = "and") -> str:
    """Say "Ada", "Ada and Ben", "Ada, Ben and Cy"."""
    *rest, final = map(str, things)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def quoted(value: object, limit: int = 60) -> str:
    """Repeat what somebody typed in a message, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."
