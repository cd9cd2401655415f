"""The box in which a pupil answers an exercise, locks in a prediction, or sees the truth."""

from dataclasses import replace
from urllib.parse import quote

from ..drawing.board import board_scene, camera_for, end_spots, table_extent
from ..drawing.pictures import bundle
from ..drawing.scene import Scene
from ..drawing.svg import svg
from ..drawing.transforms import joined, moved
from ..lessons.copies import question_text, solution_text
from ..lessons.markup import blocks, markdown
from ..lessons.questions import (
    Choice,
    Code,
    Number,
    PickMove,
    PickTiles,
    Probability,
    Question,
    Verdict,
)
from ..lessons.questions.basic import LONGEST_ANSWER
from ..lessons.work import Record, Work
from ..support.display import Bundle
from .panel import Panel, Shown

_BORDER = 36


class WorkPanel(Panel):
    """A widget that shows part of a pupil's work, and follows it as it changes."""

    styles = ("question.css",)

    def __init__(self, work: Work) -> None:
        self.work = work
        super().__init__()
        work.watchers.append(self.refresh)
        self.refresh()

    def quotation(self, *paragraphs: str) -> Bundle:
        """Markdown, set off from the lesson's own text, as this widget's still."""
        lines = "\n\n".join(filter(None, paragraphs)).splitlines()
        text = "\n".join(f"> {line}".rstrip() for line in lines)
        return {"text/markdown": text, "text/plain": repr(self)}, {}

    def close(self) -> None:
        """Close the widget. The work is kept."""
        if self.refresh in self.work.watchers:
            self.work.watchers.remove(self.refresh)
        super().close()


class QuestionPanel(WorkPanel):
    """What the boxes about one question share. With `solutions`, it is the teacher's copy."""

    script = "question.js"

    def __init__(self, work: Work, question: Question, solutions: bool = False) -> None:
        self.question, self.solutions = question, solutions
        self.label = work.plan.label(question)
        self.asked = {
            "label": self.label,
            "tier": work.plan.tier(question),
            "prompt": blocks(question.prompt),
            "table": [list(map(str, row)) for row in question.table],
            "picture": _image(question.scene),
            "input": _input(question),
        }
        super().__init__(work)

    @property
    def record(self) -> Record:
        """What the pupil has done about this question."""
        return self.work.records[self.question.key]

    def solution(self) -> Shown:
        """The answer and its working. Only call this once the pupil has asked."""
        return {"truth": blocks(self.question.truth), "worked": blocks(self.question.worked)}

    def posed(self, *closing: str) -> Bundle:
        """The question as a still: its words as Markdown, and its pictures as one PNG."""
        title = f"**{self.work.plan.heading(self.question)}**"
        data, metadata = self.quotation(title, question_text(self.question), *closing)
        if scenes := self.question.still_scenes:
            picture, metadata = bundle(joined(scenes), repr(self))
            data |= picture
        return data, metadata

    def do_solution(self) -> None:
        """Show the solution."""
        self.work.show_solution(self.question)

    def __repr__(self) -> str:
        return f"<{self.label} of lesson {self.work.plan.number}>"


class Exercise(QuestionPanel):
    """A question that is marked at once, and may be tried again."""

    _unkept: tuple[str, Verdict, str] | None = None
    """An answer that could not be marked, its verdict, and the last one kept at the time."""
    _checks = 0
    _code = ""

    @property
    def answered(self) -> tuple[str, Verdict]:
        """The latest answer, and what the pupil is told about it."""
        latest = self.record.latest
        if self._unkept and self._unkept[2] == latest:
            return self._unkept[:2]
        return latest, self.question.mark(latest)

    def present(self) -> Shown:
        """Work out what the page should show now."""
        (response, verdict), record, hints = self.answered, self.record, self.question.hints
        return {
            "mode": "exercise",
            "asked": self.asked,
            "response": response,
            "verdict": {
                "status": verdict.status,
                "message": blocks(verdict.message),
                "picture": _image(verdict.picture),
                "checks": self._checks,
            },
            "hints": [blocks(hint) for hint in hints[: record.hints]],
            "earlierCode": "" if self._code.startswith(record.code) else record.code,
            "hintsLeft": max(0, len(hints) - record.hints),
            "solution": self.solution() if self.solutions or record.saw_solution else None,
        }

    def still(self) -> Bundle:
        """The question, with its solution only in the teacher's copy."""
        is_code = isinstance(self.question, Code)
        state = (
            f"*{markdown(self.answered[1].message)}*" if is_code else "*Run this cell to answer.*"
        )
        if self.solutions:
            return self.posed(state * is_code, solution_text(self.question))
        return self.posed(state)

    def do_answer(self, response: str, code: str = "") -> None:
        """Check an answer. `code` is the function that gave it, if one did."""
        self._checks, self._code = self._checks + 1, code
        verdict = self.work.answer(self.question, response, code)
        self._unkept = None if verdict.is_marked else (response, verdict, self.record.latest)

    def do_hint(self) -> None:
        """Show one more hint."""
        self.work.hint(self.question)


class Prediction(QuestionPanel):
    """A guess that cannot be changed once it is made."""

    def present(self) -> Shown:
        """Work out what the page should show now."""
        guess = self.record.guess
        is_locked = bool(guess) or self.record.saw_solution
        return {"mode": "prediction", "asked": self.asked, "response": guess, "locked": is_locked}

    def still(self) -> Bundle:
        """The question alone."""
        return self.posed("*Make your guess before you read on. Run this cell to lock it in.*")

    def do_answer(self, response: str) -> None:
        """Lock in the guess."""
        self.work.guess(self.question, response)


class Reveal(QuestionPanel):
    """A guess beside the truth, which stays hidden until the guess is made or skipped."""

    script = "question-reveal.js"

    def present(self) -> Shown:
        """Work out what the page should show now."""
        question, guess = self.question, self.record.guess
        shown = {"label": self.label, "prompt": self.asked["prompt"], "solution": None}
        if not (guess or self.record.saw_solution or self.solutions):
            return shown
        verdict = question.mark(guess)
        remark = verdict.message if verdict.mistake is not None else ""
        shown |= {"solution": self.solution(), "guess": guess, "remark": blocks(remark)}
        return shown | {"isRight": verdict.status == "right"} | self._bars(guess)

    def _bars(self, guess: str) -> Shown:
        """How long to draw the guess and the truth, from 0 to 1."""
        question = self.question
        if not isinstance(question, Number):
            return {}
        try:
            values = [float(question.read(guess)), float(question.answer)]
        except ValueError:
            return {}
        longest = 1 if isinstance(question, Probability) else max(values)
        bars = [value / longest for value in values] if min(values) >= 0 and longest else None
        return {"guess": question.decimal(question.read(guess)), "bars": bars}

    def still(self) -> Bundle:
        """A saved notebook gives nothing away, unless it is the teacher's copy."""
        waiting = "*Lock in your guess above and run this cell, to see it beside the answer.*"
        ending = solution_text(self.question) if self.solutions else waiting
        return self.quotation(f"**{self.label}: how close were you?**", ending)

    def __repr__(self) -> str:
        return f"<The answer to {self.label.lower()} of lesson {self.work.plan.number}>"


def _input(question: Question) -> Shown:
    """What the page needs in order to take an answer."""
    details: Shown = {"kind": "writing", "longest": LONGEST_ANSWER}
    if isinstance(question, Number):
        details = {"kind": "number", "unit": question.unit}
        is_chance = isinstance(question, Probability)
        details["format"] = "Give a percentage, a decimal or a fraction." * is_chance
    elif isinstance(question, Choice):
        details = {
            "kind": "choice",
            "options": [[str(o), blocks(str(o))] for o in question.options],
        }
    elif isinstance(question, PickTiles):
        details = {"kind": "tiles", "tiles": question.offered}
    elif isinstance(question, PickMove):
        details = _board(question)
    elif isinstance(question, Code):
        details = {"kind": "code"}
    return details | {"instruction": question.instruction}


def _board(question: PickMove) -> Shown:
    view = question.position.view()
    camera = camera_for(view)
    xs, ys = zip(*(camera.see(*point) for point in table_extent(view)), strict=True)
    left, top = min(xs) - _BORDER, min(ys) - _BORDER
    width, height = round(max(xs) + _BORDER - left), round(max(ys) + _BORDER - top)
    scene = board_scene(view)
    shapes = [moved(shape, -left, -top) for shape in scene.shapes]
    scene = replace(scene, width=width, height=height, shapes=shapes)
    ends = [
        {"on": str(tile), "number": number, "x": (x - left) / width, "y": (y - top) / height}
        for (tile, number), (x, y) in end_spots(view, camera).items()
    ]
    name = view.names[view.seat]
    return {"kind": "move", "board": _image(scene), "ends": ends, "tiles": view.hand, "name": name}


def _image(scene: Scene | None) -> Shown | None:
    if scene is None:
        return None
    source = f"data:image/svg+xml,{quote(svg(scene), safe=' =/,:')}"
    return {"src": source, "alt": scene.description, "width": scene.width}
