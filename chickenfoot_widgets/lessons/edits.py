"""What a lesson's `lesson.toml` does to its questions: rewords, adds, drops and reorders them."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..game import Hand
from ..support.checks import Refusal
from ..support.words import quoted
from .plans import Plan
from .questions import Choice, Code, Count, Number, PickTiles, Probability, Question, Writing
from .sources import Settings, suggestion

KEY = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
_KINDS: dict[str, tuple[type[Question], tuple[str, ...]]] = {
    "number": (Number, ("answer", "wrong", "unit", "within")),
    "probability": (Probability, ("answer", "wrong", "within")),
    "count": (Count, ("answer", "wrong", "unit")),
    "choice": (Choice, ("answer", "wrong", "options")),
    "tiles": (PickTiles, ("answer", "wrong", "tiles")),
    "writing": (Writing, ()),
}
_WORDS = ("prompt", "hints", "solution")
_COMMON = ("kind", *_WORDS, "stars", "counts")
_TYPED = (str, int, float)


def edited(plan: Plan, settings: Settings) -> Plan:
    """A plan with the changes that a lesson's settings ask for."""
    settings.allow("topic", "learn", "drop", "order", "question")
    questions = {question.key: question for question in plan.questions}
    exercises, counted = [question.key for question in plan.exercises], dict(plan.counted)
    tables = settings.table("question")
    for key in tables.values:
        table = tables.table(key)
        for name in {"drop", "order"} & table.values.keys():
            raise table.mistake(f"Move this line up, above the first [question.{key}].", name)
        if key not in questions:
            _check_new(key, table, list(questions))
            place = len(exercises)
            while place and isinstance(questions[exercises[place - 1]], Code):
                place -= 1  # Coding is an extra, and stays last.
            exercises.insert(place, key)
        is_whole = "kind" in table.values
        questions[key] = _whole(key, table) if is_whole else _reworded(questions[key], table)
        if "counts" in table.values:
            counted[key] = table.get("counts", bool)
            if counted[key] and any(key == guess.key for guess in plan.predictions):
                raise table.mistake("A prediction is a guess, and cannot earn a mark.", "counts")
    if plan.exit_question.key in settings.each("drop", str):
        raise settings.mistake("The exit question can be replaced, but not dropped.", "drop")
    dropped = _keys(settings, "drop", list(questions))
    order = dict.fromkeys([*_keys(settings, "order", exercises), *exercises])
    return replace(
        plan,
        predictions=[questions[one.key] for one in plan.predictions if one.key not in dropped],
        exercises=[questions[key] for key in order if key not in dropped],
        exit_question=questions[plan.exit_question.key],
        counted=counted,
    )


def _keys(settings: Settings, name: str, known: list[str]) -> list[str]:
    keys = settings.each(name, str)
    for key in keys:
        if key not in known:
            words = f"There is no exercise {quoted(key)}. {suggestion(key, known)}"
            raise settings.mistake(words, name)
    return keys


def _check_new(key: str, table: Settings, known: list[str]) -> None:
    if not KEY.fullmatch(key):
        raise table.mistake("Name a question with up to 40 letters, digits and hyphens.")
    if "kind" not in table.values:
        raise table.mistake(
            f"There is no question {quoted(key)} to change. {suggestion(key, known)} "
            'A new one needs a line such as kind = "number".'
        )


def _reworded(question: Question, table: Settings) -> Question:
    for name in {"answer", "options", "tiles", "unit", "within"} & table.values.keys():
        words = f"To change the {name}, write the whole question out, with its kind."
        raise table.mistake(words, name)
    table.allow(*_COMMON, *["wrong"] * isinstance(question, Number | Choice | PickTiles))
    changes: dict[str, Any] = {"tier": table.get("stars", int, question.tier)}
    if changes["tier"] not in (1, 2, 3):
        raise table.mistake("stars must be 1, 2 or 3.", "stars")
    for name in table.values.keys() & _WORDS:
        changes[name] = table.each(name, str) if name == "hints" else table.get(name, str)
    if not changes.get("prompt", question.prompt).strip():
        raise table.mistake("The prompt is empty.", "prompt")
    if "wrong" in table.values:
        changes["wrong"] = _wrong_answers(question, table.table("wrong"))
    if len(changes) > 1:  # The new words speak of the usual numbers, so there can be no others.
        return replace(question, **changes, generator=None)
    if generator := question.generator:

        def starred(seed: int) -> Question:
            return replace(generator(seed), **changes, generator=starred)

        return replace(question, **changes, generator=starred)
    return replace(question, **changes)


def _whole(key: str, table: Settings) -> Question:
    name = table.get("kind", str).strip().lower()
    if name not in _KINDS:
        raise table.mistake(f"There is no kind {quoted(name)}. {suggestion(name, _KINDS)}", "kind")
    kind, own = _KINDS[name]
    table.allow(*_COMMON, *own)
    fields: dict[str, Any] = {"solution": ""}
    if "unit" in own:
        fields["unit"] = table.get("unit", str, "")
    if "within" in table.values:
        with table.about("within"):
            plain = Number(key, "", solution="")
            fields["within"] = abs(_value(plain, table.get("within", _TYPED)))
    if kind is Choice:
        options = fields["options"] = [str(one).strip() for one in table.each("options", *_TYPED)]
        if not all(options) or not 2 <= len(set(options)) == len(options):
            raise table.mistake("A choice needs two or more different options.", "options")
    if kind is PickTiles:
        with table.about("tiles"):
            fields["tiles"] = Hand.parse(table.get("tiles", str))
    question = kind(key, table.get("prompt", str), **fields)
    if kind is not Writing:
        with table.about("answer"):
            question = replace(question, answer=_value(question, table.get("answer", _TYPED)))
    rest = {name: one for name, one in table.values.items() if name in (*_COMMON, "wrong")}
    return _reworded(question, replace(table, values=rest))


def _value(question: Question, written: object) -> Any:
    """An answer in a file, read just as a pupil's would be."""
    if not (text := str(written).strip()):
        raise Refusal("An answer cannot be empty.")
    if isinstance(question, Choice):
        if text not in (options := list(map(str, question.options))):
            raise Refusal(f"{quoted(text)} is not an option. {suggestion(text, options)}")
        return text
    if isinstance(question, PickTiles):
        return Hand.tidy(question.read(text))
    if isinstance(question, Number) and not isinstance(written, str):
        question.check_possible(value := Fraction(text))
    elif (reading := question.reading(text)).is_clear:
        value = question.read(text)
    else:
        raise Refusal(f"{quoted(text)} is not clear. {reading.words}")
    if value.denominator == 1:
        return int(value)
    return float(value) if re.fullmatch(r"-?\d*\.\d+", text) else value


def _wrong_answers(question: Question, table: Settings) -> list[tuple[Any, str]]:
    found = []
    for text, message in table.values.items():
        with table.about(text):
            if not isinstance(message, str):
                raise Refusal('Put quotes round both sides, as in "0.5" = "What to tell them."')
            try:
                value = _value(question, text)
            except Refusal:
                if not isinstance(question, Number):
                    raise
                value = _value(Number("", "", solution=""), text)  # Such as a chance of 11/6.
            if question.mark(question.as_response(value)).status == "right":
                raise Refusal(f"{quoted(text)} is the right answer, and cannot be a wrong one.")
            found.append((value, message))
    return found
