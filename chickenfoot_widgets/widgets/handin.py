"""The box from which a pupil downloads their answers, and to which they bring them back."""

from ..lessons.handin import LARGEST_FILE, file_name, hand_in_bytes, parse_hand_in, pupil_name
from ..lessons.questions import Question
from ..lessons.work import Work
from ..support.checks import Refusal
from ..support.display import Bundle
from .panel import Download, Shown
from .question import WorkPanel


class HandIn(WorkPanel):
    """Shows how far a pupil has got, and saves or loads their answers."""

    script = "handin.js"
    _news = ""
    _saved = b""

    def present(self) -> Shown:
        """Work out what the page should show now."""
        plan = self.work.plan
        is_stale = self._saved and self._saved != hand_in_bytes(self.work.journal)
        return {
            "name": self.work.name,
            "progress": [[plan.label(one), self._state(one)] for one in plan.questions],
            "news": "You have done more since you downloaded." if is_stale else self._news,
            "limit": LARGEST_FILE,
        }

    def _state(self, question: Question) -> str:
        record = self.work.records[question.key]
        if self.work.plan.is_prediction(question):
            return (
                "locked in" if record.tries else "skipped" if record.saw_solution else "not tried"
            )
        return record.outcome(question).replace("wrong", "not right yet")

    def still(self) -> Bundle:
        """What the box is for."""
        return self.quotation(
            "**Hand in your work**",
            "*Run this cell to download your answers as one small file, "
            "or to load that file and carry on.*",
        )

    def do_download(self, name: str) -> Download:
        """Save the answers under the pupil's name."""
        if not name.strip():
            raise Refusal("Type your name first, so that your teacher knows whose work this is.")
        self.work.name = pupil_name(name)
        self._saved = hand_in_bytes(self.work.journal)
        self._news = (
            f"Look for {file_name(self.work.journal)} in your downloads, and hand that file in."
        )
        return Download(file_name(self.work.journal), self._saved)

    def do_upload(self, name: str, content: bytes = b"") -> None:
        """Add the answers from a file to those given here."""
        try:
            earlier = Work(self.work.plan, journal=parse_hand_in(content))
            if earlier.plan is not self.work.plan:
                here, there = self.work.plan.number, earlier.plan.number
                raise Refusal(f"It belongs to lesson {there}, and this is lesson {here}.")
            if self.work.name and self.work.name.casefold() != earlier.name.casefold():
                raise Refusal(
                    f"It is {earlier.name}'s, and the answers here are {self.work.name}'s. "
                    "To change pupils, restart the kernel and run the notebook again."
                )
        except Refusal as problem:
            raise Refusal(f"{name} was not loaded, and nothing has changed. {problem}") from None
        self._saved, self._news = b"", f"{earlier.name}'s answers are back in the boxes above."
        self.work.merge(earlier)

    def __repr__(self) -> str:
        return f"<Hand-in of lesson {self.work.plan.number}>"
