"""What a pupil's events come to, question by question. Marks are worked out, never stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..support.checks import Refusal
from .journal import Event, Journal
from .plans import Plan
from .questions import Question, Verdict
from .questions.basic import LONGEST_ANSWER

MOST_TRIES = 200
"""For one question. Past this, only the first right answer is still kept."""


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
    draft: str | None = None
    """What is in the answer box, if it has been changed since the last try."""

    @property
    def latest(self) -> str:
        """The last answer given, if any."""
        return self.tries[-1].answer if self.tries else ""

    @property
    def guess(self) -> str:
        """The first answer given, which is the one that counts for a prediction."""
        return self.tries[0].answer if self.tries else ""

    def outcome(self, question: Question) -> str:
        """How it went. Trying other answers after a right one loses nothing."""
        statuses = [question.mark(one.answer, kept=True).status for one in self.tries]
        if "right" in statuses:
            copied = self.tries[statuses.index("right")].after_solution
            return "right after solution" if copied else "right"
        return next((s for s in ("written", "wrong") if s in statuses), "not tried")

    def follow(self, event: Event) -> None:
        """Take account of the next event."""
        match event.kind:
            case "guess" if self.saw_solution:
                pass  # It was made on another computer, after the answer had been seen on this.
            case "try" | "guess":
                self.tries.append(Try(event.text, event.after_solution or self.saw_solution))
                self.code, self.draft = event.code or self.code, None
            case "draft":
                self.draft = event.text
            case "hint" if event.text.isdecimal():
                self.hints = max(self.hints, int(event.text[:4]))
            case "solution":
                self.saw_solution = True


class Work:
    """A pupil's journal, read against the questions of its lesson."""

    def __init__(self, plan: Plan, name: str = "", journal: Journal | None = None) -> None:
        self.plan, self.journal = plan, journal or Journal(plan.number)
        self._read: tuple[tuple[Event, ...], defaultdict[str, Record]] = (), defaultdict(Record)
        if name:
            self.name = name

    @property
    def name(self) -> str:
        """The pupil's name, if they have given it."""
        return self.journal.name

    @name.setter
    def name(self, name: str) -> None:
        if name != self.name:
            self.journal.add("name", text=name)

    @property
    def watchers(self) -> list[Callable[[], None]]:
        """Whoever is in this list hears of every change."""
        return self.journal.watchers

    @property
    def records(self) -> defaultdict[str, Record]:
        """A record for each question, under its key."""
        if self._read[0] is not self.journal.events:
            self._read = self.journal.events, _records(self.journal.standing)
        return self._read[1]

    def is_done(self, question: Question) -> bool:
        """Has the pupil finished with a question, one way or another?"""
        record = self.records[question.key]
        if self.plan.is_prediction(question):
            return bool(record.tries) or record.saw_solution
        return record.saw_solution or record.outcome(question) not in ("wrong", "not tried")

    def answer(self, question: Question, response: str, code: str = "") -> Verdict:
        """Mark an answer, and keep it as a try if it could be marked."""
        verdict, record = question.mark(response), self.records[question.key]
        response, code = response.strip(), code[:LONGEST_ANSWER]
        is_new = response != record.latest or (code and code != record.code)
        is_first_right = verdict.status == "right" and "right" not in record.outcome(question)
        if not (verdict.is_marked and is_new):
            self.journal.changed()
        elif len(record.tries) < MOST_TRIES or is_first_right:
            self.journal.add("try", question.key, response, code=code)
        else:
            self.draft(question, response)
        return verdict

    def guess(self, question: Question, response: str) -> None:
        """Lock in a prediction. The same one again, as by a double click, is harmless."""
        record, response = self.records[question.key], response.strip()
        if response and response == record.guess:
            return
        if self.is_done(question):
            raise Refusal("This prediction is locked.")
        if not response:
            raise Refusal("Make a guess first. It does not have to be right.")
        if len(response) > LONGEST_ANSWER:
            raise Refusal(question.mark(response).message)
        question.read_guess(response)
        self.journal.add("guess", question.key, response)

    def draft(self, question: Question, text: str) -> None:
        """Keep what is in an answer box, though it has not been checked."""
        record = self.records[question.key]
        if text != (record.latest if record.draft is None else record.draft):
            self.journal.add("draft", question.key, text[:LONGEST_ANSWER])

    def hint(self, question: Question) -> None:
        """Take the next hint."""
        if (taken := self.records[question.key].hints) < len(question.hints):
            self.journal.add("hint", question.key, str(taken + 1))

    def show_solution(self, question: Question) -> None:
        """See the worked solution, or skip a prediction."""
        if not self.records[question.key].saw_solution:
            self.journal.add("solution", question.key)

    def merge(self, earlier: "Work") -> None:
        """Add another copy of this pupil's work. The earlier prediction stands."""
        self.journal.merge(earlier.journal.events)

    def handed_in(self) -> "Work":
        """A copy for marking, in which an answer that was typed and never checked is a last try."""
        copy = Work(self.plan, journal=Journal(self.plan.number, self.journal.pupil))
        copy.merge(self)
        drafts = {event.key: event for event in self.journal.standing if event.kind == "draft"}
        for question in (*self.plan.exercises, self.plan.exit_question):
            record = self.records[question.key]
            text = (record.draft or "").strip()
            if text != record.latest and question.mark(text, kept=True).is_marked:
                # It takes the draft's place in time, which may be before the solution was seen.
                draft = drafts[question.key]
                copy.journal.merge([Event(draft.time, f"{draft.id}-", "try", draft.key, text)])
        return copy


def _records(events: Iterable[Event]) -> defaultdict[str, Record]:
    records: defaultdict[str, Record] = defaultdict(Record)
    for event in events:
        if event.kind in ("try", "guess", "draft", "hint", "solution"):
            records[event.key].follow(event)
    return records
