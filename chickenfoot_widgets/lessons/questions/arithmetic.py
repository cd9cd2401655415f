"""Reading a number as a pupil types it: 5/55, 0,091, 9.1%, 1 in 11, 1 - C(45, 11)/C(54, 11).

Python's parser finds the shape of the sum. Nothing is ever executed.
"""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from ...support.checks import Refusal

LONGEST_SUM = 200
_LARGEST_COUNT = 1000
"""In a factorial or a combination."""
_MOST_BITS = 20_000

_HELP = "I cannot read that as a number. Type one like 12, 3/8, 0.375 or 37.5%."
_TOO_LARGE = "That number is too large to work out."

_SPELLINGS = [
    (r".*[=≈]\s*(?=\S)", ""),  # Of a chain such as 5/55 = 1/11, the last link is the answer.
    (r"^(?:~|about\b|roughly\b)\s*|\.$", ""),
    (r"[\u2010-\u2015\u2212]", "-"),
    (r"[×·⋅∙]|(?<![a-z])x(?![a-z])", "*"),
    (r"[÷\u2044\u2215]|\b(?:in|out of|over)\b", "/"),
    (r"\s*per ?cent\b", "%"),
    (r"\^", "**"),
    (r"√\s*([0-9.]+)", r"sqrt(\1)"),
    (r"√", "sqrt"),
    (r"\b([0-9]+) ?(?:choose|ncr|c) ?([0-9]+)", r"c(\1,\2)"),
    (r"(?<=[0-9%)])\s*[a-z][a-z ]+$", ""),  # A unit, as in "55 tiles".
    (r"^(-?)([0-9]+) ([0-9]+/[0-9]+)$", r"\1(\2+\3)"),
    (r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))", ""),
    (r"(?<=[0-9)])\s*\(", "*("),
]
_SCALES = re.compile(
    r"\b(?:hundred|thousand|[mb]illion|half|halves|squared|cubed|\w+ths?|thirds?)\b"
)
_LITERAL = re.compile(
    r"(?:comb|c)\s*\(\s*(?P<n>[0-9]+)\s*[,;]\s*(?P<k>[0-9]+)\s*\)|(?P<factorial>[0-9]+)!"
    r"|(?P<digits>[.,]?[0-9][0-9.,]*)(?:e(?P<power>[-+]?[0-9]{1,2}))?\s*(?P<percent>%)?"
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Typed(NamedTuple):
    """A typed number. If it may have been rounded, it stands for anything from `low` to `high`."""

    value: Fraction
    low: Fraction
    high: Fraction

    @classmethod
    def exactly(cls, value: Fraction | int) -> "Typed":
        """A number that stands only for itself."""
        return cls(Fraction(value), Fraction(value), Fraction(value))


def readings(text: str) -> list[Typed]:
    """What `text` may mean. "1,250" has two readings: with a thousands comma, and a decimal one."""
    if len(text) > LONGEST_SUM:
        raise Refusal(f"That is too long: a number or a sum may have {LONGEST_SUM} characters.")
    # Normalizing would otherwise turn both 5² and 5½ into numbers that begin with 52 and 51.
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text))
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if _SCALES.search(text):
        raise Refusal(_HELP)
    for spelling, plain in _SPELLINGS:
        text = re.sub(spelling, plain, text).strip()
    found = [_worked_out(text, thousands=True)]
    if "," in text:
        with suppress(ValueError):
            found.append(_worked_out(text, thousands=False))
    return list(dict.fromkeys(found))


def _worked_out(text: str, thousands: bool) -> Typed:
    numbers: dict[str, Typed] = {}

    def name(match: re.Match[str]) -> str:
        numbers[key := f"N{len(numbers)}"] = _literal(match, thousands)
        return f" {key} "

    try:
        shape = _LITERAL.sub(name, text).strip()
        if not re.fullmatch(r"(?:N[0-9]+|sqrt|[-+*/() ])+", shape):
            raise Refusal(_HELP)
        return _value(ast.parse(shape, mode="eval").body, numbers)
    except (SyntaxError, KeyError):
        raise Refusal(_HELP) from None
    except ZeroDivisionError:
        raise Refusal("That divides by zero.") from None
    except OverflowError:
        raise Refusal(_TOO_LARGE) from None


def _literal(match: re.Match[str], thousands: bool) -> Typed:
    if not match["digits"]:
        n = int(match["n"] or match["factorial"])
        if n > _LARGEST_COUNT:
            raise Refusal(_TOO_LARGE)
        return Typed.exactly(math.comb(n, int(match["k"])) if match["n"] else math.factorial(n))
    digits = match["digits"]
    digits = digits.replace(",", "" if thousands and _GROUPED.fullmatch(digits) else ".")
    if digits.count(".") > 1:
        raise Refusal(_HELP)
    whole, _, decimals = digits.partition(".")
    step = Fraction(10) ** (int(match["power"] or 0) - len(decimals) - 2 * bool(match["percent"]))
    steps = int(whole + decimals)
    if not decimals and match[0] != match.string.lstrip("+- "):
        return Typed.exactly(steps * step)  # A whole number inside a sum was counted, not rounded.
    # With three figures or more, 0.666 for two thirds is as good as 0.667.
    above = Fraction(999, 1000) if decimals and steps >= 100 else Fraction(1, 2)
    return Typed(steps * step, (steps - Fraction(1, 2)) * step, (steps + above) * step)


def _value(node: ast.expr, numbers: dict[str, Typed]) -> Typed:
    match node:
        case ast.Name(name):
            return numbers[name]
        case ast.UnaryOp(ast.UAdd() | ast.USub() as sign, operand):
            factor = Typed.exactly(-1 if isinstance(sign, ast.USub) else 1)
            return _combined(operator.mul, factor, _value(operand, numbers))
        case ast.BinOp(left, ast.Pow(), right):
            return _power(_value(left, numbers), _value(right, numbers).value)
        case ast.BinOp(left, sign, right):
            return _combined(_OPERATORS[type(sign)], _value(left, numbers), _value(right, numbers))
        case ast.Call(ast.Name("sqrt"), [operand], []):
            return _power(_value(operand, numbers), Fraction(1, 2))
    raise Refusal(_HELP)


def _combined(operation: Callable[[Any, Any], Any], one: Typed, other: Typed) -> Typed:
    """Carry the rounding of both numbers through to the result."""
    results = [operation(a, b) for a in one for b in other]
    if max(map(_bits, results)) > _MOST_BITS:
        raise Refusal(_TOO_LARGE)
    return Typed(results[0], min(results), max(results))


def _power(base: Typed, exponent: Fraction) -> Typed:
    if max(map(_bits, base)) * abs(exponent) > _MOST_BITS:
        raise Refusal(_TOO_LARGE)
    if exponent.denominator > 1 and base.low < 0:
        raise Refusal("A negative number has no square root.")
    return _combined(lambda a, b: Fraction(a**b), base, Typed.exactly(exponent))


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())
