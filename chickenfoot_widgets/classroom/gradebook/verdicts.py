"""Marking that remembers. Reading an answer is slow, and a class gives the same few many times."""

from dataclasses import dataclass, field
from functools import lru_cache

from ...lessons.questions import Question, Verdict
from ...lessons.work import Record, Try, Work

_REMEMBERED = 20_000


@dataclass(frozen=True)
class _Same:
    """A question as a key. Holding it keeps its id from passing to another."""

    id: int
    question: Question = field(compare=False)


def verdict(question: Question, answer: str, seed: int = 0) -> Verdict:
    """On an answer from a hand-in, to the question with a seed's numbers."""
    return _verdict(_Same(id(question), question), seed, answer)


def outcome(work: Work, question: Question) -> str:
    """How a question went for a pupil: "right", "wrong" and so on."""
    return _outcome(_Same(id(question), question), tuple(work.records[question.key].history))


@lru_cache(_REMEMBERED)
def _verdict(same: _Same, seed: int, answer: str) -> Verdict:
    return same.question.variant(seed).mark(answer, kept=True)


@lru_cache(_REMEMBERED)
def _outcome(same: _Same, history: tuple[tuple[int, Try], ...]) -> str:
    return Record(history=list(history)).outcome(same.question)
