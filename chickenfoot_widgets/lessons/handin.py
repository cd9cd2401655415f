"""The file that a pupil hands in. It holds answers as they were given, and no marks."""

import json
import re
from collections.abc import Callable
from typing import Any

from ..support.checks import Refusal, player_names, whole_number
from ..support.files import parse_json
from .plans import Plan
from .questions.basic import LONGEST_ANSWER
from .work import MOST_TRIES, Record, Try, Work

FORMAT, VERSION = "chickenfoot-hand-in", 1
LARGEST_FILE = 1_000_000
"""Bytes. A lesson's answers usually take two or three thousand."""


def pupil_name(name: str) -> str:
    """A name, tidied, or a ValueError that says what is wrong with it."""
    return player_names([" ".join(name.split())], 1)[0]


def file_name(work: Work) -> str:
    """A name for the file that is safe on every system."""
    pupil = re.sub(r"\W+", "-", work.name).strip("-") or "pupil"
    return f"lesson-{work.plan.number:02}-{pupil}.json"


def hand_in_bytes(work: Work) -> bytes:
    """The content of the file."""
    answers = {}
    for key, record in sorted(work.records.items()):
        fields = vars(record) | {"tries": [one._asdict() for one in record.tries]}
        if fields := {name: value for name, value in fields.items() if value}:
            answers[key] = fields
    saved = {"format": FORMAT, "version": VERSION, "lesson": work.plan.number, "name": work.name}
    text = json.dumps(saved | {"answers": answers}, indent=1, ensure_ascii=False)
    return f"{text}\n".encode(errors="replace")


def parse_hand_in(content: bytes, plan_for: Callable[[int], Plan]) -> Work:
    """Read a file's content, or raise a ValueError that says what is wrong with it."""
    if len(content) > LARGEST_FILE:
        raise Refusal("The file is too large: a hand-in is at most 1 MB.")
    saved = parse_json(content, Refusal)
    if isinstance(saved, dict) and "nbformat" in saved:
        raise Refusal("This is a notebook. The hand-in is the file from its Download button.")
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise Refusal(f'This is not a hand-in: it does not say "format": "{FORMAT}".')
    if (version := whole_number('"version"', saved.get("version"), 1)) > VERSION:
        raise Refusal(
            f"This hand-in has format version {version}, and this chickenfoot-widgets reads only "
            f"version {VERSION}. Please upgrade it."
        )
    plan = plan_for(whole_number('"lesson"', saved.get("lesson"), 1))
    work = Work(plan, pupil_name(_field(saved, "name", str)))
    for key, record in _field(saved, "answers", dict).items():
        work.records[key] = _record(record)
    return work


def _record(saved: object) -> Record:
    tries = [
        Try(_field(one, "answer", str), _field(one, "after_solution", bool, False))
        for one in _field(saved, "tries", list, [])
    ]
    if len(tries) > MOST_TRIES or any(len(one.answer) > LONGEST_ANSWER for one in tries):
        raise Refusal("The file is damaged: it has more, or longer, answers than a lesson keeps.")
    hints = whole_number('"hints"', _field(saved, "hints", int, 0), 0)
    code = _field(saved, "code", str, "")[:LONGEST_ANSWER]
    return Record(tries, hints, _field(saved, "saw_solution", bool, False), code)


def _field(saved: object, key: str, kind: type, usual: object = None) -> Any:
    value = saved.get(key, usual) if isinstance(saved, dict) else None
    if not isinstance(value, kind):
        raise Refusal(f'The file is damaged: "{key}" is missing, or is not what it should be.')
    # JSON can spell half of a character, which could be neither shown nor saved.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
