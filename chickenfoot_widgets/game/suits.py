"""What the numbers on tiles are called."""

from ..support.words import NUMBERS


def suit(number: int) -> str:
    """Name one half of a tile: "blank", "five"."""
    return NUMBERS[number] if number else "blank"


def a_suit(number: int) -> str:
    """Say "a five", "an eight"."""
    return f"{'an' if suit(number).startswith('e') else 'a'} {suit(number)}"


def suits(number: int) -> str:
    """Say "fives", "sixes"."""
    return suit(number) + ("es" if number == 6 else "s")
