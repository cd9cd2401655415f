"""What a class as a whole got wrong, and what it predicted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from ...lessons.markup import plain
from ...lessons.plans import Plan
from ...lessons.questions import Code, Number, Question, Writing
from ...lessons.work import Work


class Mistake(NamedTuple):
    """A wrong answer, and how many pupils gave it at some time."""

    pupils: int
    question: Question
    answer: str
    reason: str


def by_lesson(works: Sequence[Work]) -> Iterator[tuple[Plan, list[Work]]]:
    """Each lesson that was handed in, with its works."""
    ordered = sorted(works, key=lambda work: work.plan.number)
    for _, group in groupby(ordered, key=lambda work: work.plan.number):
        some = list(group)
        yield some[0].plan, some


def marked(plan: Plan) -> list[Question]:
    """The questions that can be right or wrong."""
    return [one for one in (*plan.exercises, plan.exit_question) if not isinstance(one, Writing)]


def mistakes(plan: Plan, works: Sequence[Work]) -> list[Mistake]:
    """Every wrong answer, the commonest first. 1/2 and 50% are one answer."""
    found = []
    for question in marked(plan):
        tally = Counter(answer for work in works for answer in _wrong_answers(question, work))
        found += [Mistake(pupils, question, *answer) for answer, pupils in sorted(tally.items())]
    return sorted(found, key=lambda mistake: (-mistake.pupils, not mistake.reason))


def _wrong_answers(question: Question, work: Work) -> set[tuple[str, str]]:
    answers = set()
    for given, _ in work.records[question.key].tries:
        verdict = question.mark(given, kept=True)
        if verdict.mistake is not None:
            value, reason = question.mistakes[verdict.mistake]
            answers.add((plain(question.spoken(value)), plain(reason)))
        elif verdict.status == "wrong":
            answers.add((tidied(question, given), ""))
    return answers


def tidied(question: Question, response: str) -> str:
    """An answer in one spelling, however it was typed."""
    if isinstance(question, Code):
        return "some other function"
    with suppress(ValueError):
        value = question.read(response)
        if isinstance(question, Number):
            return question.decimal(value)
        return response if isinstance(question, Writing) else plain(question.spoken(value))
    return response


def guesses(question: Question, works: Sequence[Work]) -> list[str]:
    """The predictions that were locked in before the truth was seen."""
    firsts = [one for work in works for one in work.records[question.key].tries[:1]]
    fair = [one.answer for one in firsts if not one.after_solution]
    return [guess for guess in fair if _value(question, guess) is not None]


def is_right(question: Question, answer: str) -> bool:
    """Is an answer from a hand-in right?"""
    return question.mark(answer, kept=True).status == "right"


def numbers(question: Number, works: Sequence[Work]) -> list[Fraction]:
    """Those predictions as numbers, from the lowest up."""
    return sorted(map(question.read, guesses(question, works)))


def _value(question: Question, guess: str) -> Any:
    with suppress(ValueError):
        return question.read(guess) if guess.strip() else None
    return None
