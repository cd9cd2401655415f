"""Questions whose answer is a number.

A decimal stands for every number that rounds to it. It is right if the answer is one of those, no
usual wrong answer is, and it has two significant figures or more.
"""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from ...support.checks import Refusal
from .arithmetic import Typed, readings
from .basic import RIGHT, WRONG, Question, Reading, Verdict

_TWO_FIGURES = Fraction(1, 10)
"""The widest that rounding to two figures can be, as a share of the number: 9.5 to 10.5."""
_FLOAT_NOISE = Fraction(1, 10**12)
_LONGEST_DENOMINATOR = 10_000
_TOO_ROUGH = Verdict(
    "unclear", "That is rounded too much to tell. Give more digits, or a fraction."
)


@dataclass(frozen=True, kw_only=True)
class Number(Question):
    """Any amount, such as an expected score. For a simulated one, `within` is the tolerance."""

    unit: str = ""
    within: float = 0

    def judge(self, response: str) -> Verdict:
        """Give the pupil the better of two readings, where a comma allows two."""
        verdicts = [self._judge(typed) for typed in readings(response)]
        return max(verdicts, key=lambda verdict: (verdict == RIGHT, verdict.mistake is not None))

    def read(self, response: str) -> Fraction:
        """The value of a guess: of two readings, the nearer to the truth."""
        values = [typed.value for typed in readings(response)]
        value = min(values, key=lambda value: abs(value - _exact(self.answer)))
        self.check_possible(value)
        return value

    def interpret(self, response: str, is_guess: bool) -> Reading:
        """Say what number was read."""
        return Reading(f"I read that as {self.decimal(readings(response)[0].value)}.")

    def check_possible(self, value: Fraction) -> None:
        """Raise ValueError for a number that could not answer any question of this kind."""
        if abs(value) > 10**100:
            raise Refusal("That number is far too large.")

    def may_be_rounded(self, value: Fraction) -> bool:
        """Could a pupil who types this mean a number near it?"""
        return True

    def _judge(self, typed: Typed) -> Verdict:
        if not self.may_be_rounded(typed.value):
            typed = Typed.exactly(typed.value)
        if self._is(typed, self.answer):
            return RIGHT
        is_precise = typed.high - typed.low <= _TWO_FIGURES * abs(typed.value)
        exactly = self.usual_mistake(self._is(typed, value) for value, _ in self.mistakes)
        roughly = self.usual_mistake(self._rounds(typed, value) for value, _ in self.mistakes)
        if self._rounds(typed, self.answer):
            if is_precise:
                return _TOO_ROUGH if roughly else RIGHT
            return exactly or _TOO_ROUGH
        if usual := exactly or (roughly if is_precise else None):
            return usual
        try:
            self.check_possible(typed.value)
        except Refusal as problem:
            return Verdict("unclear", str(problem))
        return WRONG

    def _is(self, typed: Typed, value: Any) -> bool:
        noise = 0 if isinstance(value, int) else _FLOAT_NOISE * (1 + abs(_exact(value)))
        # A smaller mistake gets a smaller tolerance, or it would explain every small guess.
        size, right = abs(_exact(value)), abs(_exact(self.answer))
        tolerance = _exact(self.within) * (size / right if size < right else 1)
        return abs(typed.value - _exact(value)) <= tolerance + noise

    def _rounds(self, typed: Typed, value: Any) -> bool:
        return not self.within and typed.low <= _exact(value) <= typed.high

    def as_response(self, value: Any) -> str:
        """The value as a fraction, which nobody could take for a rounded one."""
        return "{}/{}".format(*_exact(value).as_integer_ratio())

    def spoken(self, value: Any) -> str:
        """A short fraction where there is one, and the decimal."""
        exact, decimal = _exact(value), self.decimal(value)
        sign = "=" if Fraction(figures(exact).replace(",", "")) == exact else "≈"
        if isinstance(value, Fraction) and 1 < exact.denominator < _LONGEST_DENOMINATOR:
            return f"{exact} {sign} {decimal}"
        return decimal if sign == "=" and not self.within else f"about {decimal}"

    def decimal(self, value: Any) -> str:
        """A value without a fraction, as it is set beside a guess."""
        unit = self.unit.removesuffix("s") if value == 1 and " " not in self.unit else self.unit
        return f"{figures(_exact(value))} {unit}".strip()

    @property
    def instruction(self) -> str:
        """How to answer."""
        if self.within:
            return f"An answer within {self.decimal(self.within)} counts as right."
        return "Give a number, a fraction or a calculation."


@dataclass(frozen=True, kw_only=True)
class Count(Number):
    """A whole number, which must be exact."""

    def may_be_rounded(self, value: Fraction) -> bool:
        """Never."""
        return False

    def check_possible(self, value: Fraction) -> None:
        """Refuse what is not a count."""
        super().check_possible(value)
        if value.denominator != 1 or value < 0:
            raise Refusal("The answer is a count, so give a whole number.")

    @property
    def instruction(self) -> str:
        """How to answer."""
        return super().instruction if self.within else "Give a whole number."


@dataclass(frozen=True, kw_only=True)
class Probability(Number):
    """A chance, from 0 to 1."""

    def may_be_rounded(self, value: Fraction) -> bool:
        """Impossible and certain mean just what they say."""
        return value not in (0, 1)

    def check_possible(self, value: Fraction) -> None:
        """Refuse what is not a probability."""
        if not 0 <= value <= 1:
            raise Refusal("A probability lies between 0 and 1. For a percentage, add a % sign.")

    def decimal(self, value: Any) -> str:
        """A percentage, with enough figures to tell it from certainty."""
        percent, digits = 100 * _exact(value), 3
        while percent < 100 and figures(percent, digits) == "100":
            digits += 1
        return f"{figures(percent, digits)}%"

    @property
    def instruction(self) -> str:
        """How to answer."""
        if self.within:
            points = figures(100 * _exact(self.within))
            return f"An answer within {points} percentage point{'s' * (points != '1')} is right."
        return "Give a fraction, a decimal or a percentage."


def figures(value: Fraction, digits: int = 3) -> str:
    """Round to significant figures, but never round the whole part."""
    if value.denominator == 1 or abs(value) >= 10**digits:
        return f"{round(value):,}"
    return f"{Decimal(f'{float(value):.{digits}g}'):,f}"


def _exact(value: Any) -> Fraction:
    # By way of text, so that 0.1 is one tenth and NumPy's numbers work too.
    return Fraction(value if isinstance(value, int | Fraction) else repr(float(value)))
