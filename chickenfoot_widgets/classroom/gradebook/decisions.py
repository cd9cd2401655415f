"""What the teacher has decided: whose work a file is, and her marks for written answers."""

import json
import math
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ...support.checks import Refusal, whole_number
from ...support.files import parse_json, read_at_most, write_atomically

FILE, FORMAT, VERSION = "chickenfoot-decisions.json", "chickenfoot-decisions", 1
LARGEST_FILE, HIGHEST_MARK = 20_000_000, 1000


@dataclass(frozen=True)
class Answer:
    """Which written answer is meant. The id and the fingerprint find it if its row is renamed."""

    pupil: str
    lesson: int
    question: str
    id: str
    fingerprint: str


@dataclass(frozen=True)
class Mark:
    """What she gave for it."""

    points: float | None = None
    comment: str = ""


@dataclass
class Decisions:
    """Change these, and mark the download again.

    owners: under a `Doubt.key`, the names of the pupils whose work it is. None leaves it out.
    out_of: under "lesson/question", the most that a written answer can earn, if it is not 1.
    taken: what each edited cell of a workbook last held, so that an edit is taken only once.
    """

    owners: dict[str, list[str]] = field(default_factory=dict)
    marks: dict[Answer, Mark] = field(default_factory=dict)
    out_of: dict[str, float] = field(default_factory=dict)
    taken: dict[str, str] = field(default_factory=dict)

    def give(self, answer: Answer, points: float | None, comment: str = "") -> None:
        """Mark a written answer, in place of any mark for what the pupil wrote before."""
        mark = Mark(None if points is None else checked_points(points), comment)
        self.marks.pop(answer, None)  # The last in order is the latest.
        self.marks[answer] = mark

    @classmethod
    def load(cls, folder: Path) -> "Decisions":
        """Those kept in a folder of results, if there are any."""
        if not (folder / FILE).exists():
            return cls()
        try:
            return cls.parse(read_at_most(folder / FILE, LARGEST_FILE))
        except Refusal as problem:
            raise Refusal(
                f"{folder / FILE} should hold your decisions and marks, and is left as it is. "
                f"{problem}"
            ) from None

    def save(self, folder: Path) -> None:
        """Keep them in a folder of results."""
        if self != self.load(folder):
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / FILE, bytes(self))

    @classmethod
    def parse(cls, content: bytes) -> "Decisions":
        """Read the file's content, or refuse it and say why."""
        saved = parse_json(content, Refusal)
        if not isinstance(saved, dict) or saved.get("format") != FORMAT:
            raise Refusal(f'It does not say "format": "{FORMAT}".')
        if (version := whole_number('"version"', saved.get("version"), 1)) > VERSION:
            raise Refusal(f"It has format version {version}. Please upgrade chickenfoot-widgets.")
        found = cls()
        try:
            for key, names in saved["owners"].items():
                found.owners[key] = [_is(str, name) for name in _is(list, names)]
            for one in saved["marks"]:
                texts = (_is(str, one[key]) for key in ("question", "id", "fingerprint"))
                answer = Answer(_is(str, one["pupil"]), _is(int, one["lesson"]), *texts)
                found.give(answer, one["points"], _is(str, one["comment"]))
            found.out_of = {key: checked_points(most) for key, most in saved["out_of"].items()}
            found.taken = {key: _is(str, text) for key, text in saved["taken"].items()}
        except (LookupError, TypeError, AttributeError):
            raise Refusal("It is damaged: a part is missing, or is of the wrong kind.") from None
        return found

    def __bytes__(self) -> bytes:
        marks = [asdict(answer) | asdict(mark) for answer, mark in self.marks.items()]
        saved = {"format": FORMAT, "version": VERSION, **vars(self), "marks": marks}
        return (json.dumps(saved, indent=1, ensure_ascii=False) + "\n").encode(errors="replace")


def checked_points(value: object) -> float:
    """A mark as a number, from a number or from text such as "1,5"."""
    try:
        points = float(str(value).replace(",", "."))
    except ValueError:
        points = math.nan
    if not 0 <= points <= HIGHEST_MARK:
        raise Refusal(f"A mark must be a number from 0 to {HIGHEST_MARK:,}, not {value!s:.40}.")
    return int(points) if points.is_integer() else points


def _is(kind: type, value: object) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    return value
