"""What one pupil has done in one lesson."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..support.checks import Refusal
from .plans import Plan
from .questions import Question, Verdict
from .questions.basic import LONGEST_ANSWER

MOST_TRIES = 20
"""For one question. Past this, a try from the middle is forgotten, but never a right one."""


class Try(NamedTuple):
    """An answer, and whether the solution had been seen by then."""

    answer: str
    after_solution: bool = False


@dataclass
class Record:
    """A pupil's dealings with one question."""

    tries: list[Try] = field(default_factory=list)
    hints: int = 0
    saw_solution: bool = False
    code: str = ""
    """The text of the pupil's function, for people to read. It is never run."""

    @property
    def latest(self) -> str:
        """The last answer given, if any."""
        return self.tries[-1].answer if self.tries else ""

    @property
    def guess(self) -> str:
        """The first answer given, which is the one that counts for a prediction."""
        return self.tries[0].answer if self.tries else ""

    def continues(self, earlier: "Record") -> bool:
        """Could this be `earlier` with more tries added, and perhaps some forgotten?"""
        kept = len(earlier.tries) if len(self.tries) < MOST_TRIES else MOST_TRIES // 2
        return self.tries[:kept][: len(earlier.tries)] == earlier.tries[:kept]

    def outcome(self, question: Question) -> str:
        """How it went. Trying other answers after a right one loses nothing."""
        statuses = [question.mark(one.answer).status for one in self.tries]
        if "right" in statuses:
            copied = self.tries[statuses.index("right")].after_solution
            return "right after solution" if copied else "right"
        return next((s for s in ("written", "wrong") if s in statuses), "not tried")


class Work:
    """A record for each question of a lesson. Whoever is in `watchers` hears of every change."""

    def __init__(self, plan: Plan, name: str = "") -> None:
        self.plan, self.name = plan, name
        self.records: defaultdict[str, Record] = defaultdict(Record)
        self.watchers: list[Callable[[], None]] = []

    def answer(self, question: Question, response: str, code: str = "") -> Verdict:
        """Mark an answer, and keep it if it could be marked."""
        verdict, record = question.mark(response), self.records[question.key]
        if verdict.is_marked:
            record.code = code[:LONGEST_ANSWER]
            if response.strip() != record.latest:
                record.tries.append(Try(response.strip(), record.saw_solution))
                _trim(record, question)
        self.changed()
        return verdict

    def guess(self, question: Question, response: str) -> None:
        """Lock in a prediction."""
        record = self.records[question.key]
        if record.tries or record.saw_solution:
            raise Refusal("This prediction is locked.")
        if not response.strip():
            raise Refusal("Make a guess first. It does not have to be right.")
        if len(response) > LONGEST_ANSWER:
            raise Refusal(question.mark(response).message)
        question.read(response.strip())
        record.tries.append(Try(response.strip()))
        self.changed()

    def hint(self, question: Question) -> None:
        """Take the next hint."""
        record = self.records[question.key]
        record.hints = min(record.hints + 1, len(question.hints))
        self.changed()

    def show_solution(self, question: Question) -> None:
        """See the worked solution, or the truth about a prediction that was skipped."""
        self.records[question.key].saw_solution = True
        self.changed()

    def merge(self, earlier: "Work") -> None:
        """Add work that was saved earlier. Its tries come first, so its predictions stand."""
        # Even answers to a question that the lesson no longer asks are kept.
        for key, old in earlier.records.items():
            record = self.records[key]
            if not record.continues(old):
                record.tries = old.tries + [one for one in record.tries if one not in old.tries]
            record.hints = max(record.hints, old.hints)
            record.code = record.code or old.code
            record.saw_solution |= old.saw_solution
        for question in self.plan.questions:
            _trim(self.records[question.key], question)
        self.name = self.name or earlier.name
        self.changed()

    def changed(self) -> None:
        """Tell the watchers."""
        for watcher in self.watchers:
            watcher()


def _trim(record: Record, question: Question) -> None:
    while len(record.tries) > MOST_TRIES:
        rights = (
            n for n, one in enumerate(record.tries) if question.mark(one.answer).status == "right"
        )
        middle = MOST_TRIES // 2
        del record.tries[middle + (next(rights, None) == middle)]
