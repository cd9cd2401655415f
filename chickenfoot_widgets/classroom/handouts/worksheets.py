"""A lesson on paper: the notebook's own questions with room to answer, and their key."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from reportlab.platypus import Flowable

from ...drawing.scene import Labels, Lines
from ...lessons.markup import plain
from ...lessons.plans import Plan
from ...lessons.questions import Choice, Code, Number, PickMove, PickTiles, Question, Writing
from .pages import BLACK, GRAY, MARGIN, Paper, Strip, beside, pdf, text_width
from .strips import SIZE, heading, picture, prose, ruled, table

_GAP = 14
_BLANK = 240
_TALLEST_PICTURE = 175
_WORKING_ROOM = {1: 10, 2: 34, 3: 52}
"""Points of blank paper for a calculation, by tier."""


def worksheet(plan: Plan, paper: Paper) -> bytes:
    """The pupil's sheet, as a PDF."""
    width = paper[0] - 2 * MARGIN
    name, date = _blank("Name", width * 0.62), _blank("Date", width * 0.33)
    groups = [[_title(plan, width), beside([name], [date], width * 0.67, width)]]
    for question in plan.questions:
        room = partial(_room, question, plan.is_prediction(question))
        groups.append([*_opening(plan, question, width), *_posed(question, width, room, 0.68)])
    return pdf(groups, paper, f"Lesson {plan.number} worksheet")


def key(plan: Plan, paper: Paper) -> bytes:
    """The teacher's answers, with the working and the mistakes to look for, as a PDF."""
    width = paper[0] - 2 * MARGIN
    groups = [[_title(plan, width), heading("Key")]]
    for question in plan.questions:
        answer = partial(_answer, question)
        groups.append([*_opening(plan, question, width), *_posed(question, width, answer, 0.5)])
    return pdf(groups, paper, f"Lesson {plan.number} key")


def _answer(question: Question, _width: float) -> list[Flowable]:
    answer = f"**Answer:** {question.truth}" if question.truth else "**One good answer:**"
    if isinstance(question, Choice):
        letter = ascii_uppercase[list(map(str, question.options)).index(question.truth)]
        answer = f"**Answer: {letter}.** {question.truth}"
    strips = prose(answer) + prose(question.worked)
    for value, message in question.mistakes:
        mistake = f"- **{plain(question.spoken(value)).rstrip('.')}:** {plain(message)}"
        strips += prose(mistake, 9, bullet="✗")
    return strips


def _title(plan: Plan, width: float) -> Strip:
    title = f"Lesson {plan.number}: {plan.title}"
    return heading(title, min(17, 17 * width / text_width(title, 17, True)))


def _opening(plan: Plan, question: Question, width: float) -> list[Flowable]:
    rule = Lines([((0, _GAP * 0.6), (width, _GAP * 0.6))], BLACK, 0.8)
    tier = Labels([(plan.tier(question), (width, 8))], BLACK, 9, "right", bold=False)
    title = heading(plan.label(question), 11.5)
    return [Strip(_GAP, [rule]), Strip(title.height, [*title.shapes, tier])]


def _posed(
    question: Question, width: float, ending: Callable[[float], list[Flowable]], scale: float
) -> list[Flowable]:
    """The prompt, table, pictures and `ending`. A board stands beside the rest if it can."""
    parts = [part for scene in question.still_scenes for part in scene.parts or [scene.shapes]]
    aside, whole = None, width
    if parts:
        board, taken = picture(parts[0], width, _TALLEST_PICTURE, scale)
        is_rack = isinstance(question, PickTiles) and len(parts) == 1
        if taken < width * 0.52 and board.height > max(45, taken / 4) and not is_rack:
            aside, parts, width = board, parts[1:], width - taken - 2 * _GAP
    strips = prose(question.prompt)
    if question.table:
        strips.append(table(question.table, width))
    strips += [picture(part, width, _TALLEST_PICTURE, scale)[0] for part in parts]
    strips += ending(width)
    return [beside(strips, [aside], width, whole, gap=2 * _GAP)] if aside else strips


def _room(question: Question, is_guess: bool, width: float) -> list[Flowable]:
    if isinstance(question, Choice):
        return [
            beside([heading(f"☐ {letter}", SIZE)], prose(str(option)), 32, width)
            for letter, option in zip(ascii_uppercase, question.options, strict=False)
        ]
    if isinstance(question, PickTiles):
        return prose("Circle the tiles that you pick.", 9)
    if isinstance(question, PickMove):
        how = prose('Write a tile and the tile that it touches, or "draw" or "pass".', 9)
        return [*how, _blank("Move", min(width, _BLANK))]
    if isinstance(question, Writing):
        return [ruled(3, width)]
    if isinstance(question, Code):
        return [*prose("Write it in Python, or give its steps in words.", 9), ruled(5, width, 20)]
    assert isinstance(question, Number)
    if is_guess:
        guess, truth = (_blank(one, width * 0.47, question.unit) for one in ("My guess", "It was"))
        return [beside([guess], [truth], width * 0.53, width)]
    how = prose(question.instruction, 9) if question.within else []
    blank = _blank("Answer", min(width, _BLANK), question.unit)
    answer = beside([], [blank], 0, width, gap=max(0, width - _BLANK))
    return [*how, Strip(_WORKING_ROOM[question.tier]), answer]


def _blank(label: str, width: float, unit: str = "") -> Strip:
    left, right = text_width(f"{label}n", SIZE), width - text_width(f"n{unit}", SIZE) * bool(unit)
    shapes = [
        Labels([(label, (0, 16))], BLACK, SIZE, "left", bold=False),
        Labels([(unit, (width, 16))], BLACK, SIZE, "right", bold=False),
    ]
    return Strip(26, [*shapes, Lines([((left, 21), (right, 21))], GRAY, 0.6)])
