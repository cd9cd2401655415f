"""The gradebook's spreadsheets."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from statistics import median

from ...lessons.markup import plain
from ...lessons.plans import Plan
from ...lessons.questions import Code, Number, Question, Writing
from ...lessons.work import Work
from .findings import by_lesson, guesses, is_right, marked, mistakes, numbers, tidied

Rows = list[list[object]]

# A formula, or something that a spreadsheet would turn into a date, as it does 9-4 and 1/11.
_MISREAD = re.compile(r"""[\s"\ufeff\u200b]*(?:[-=+@]|[0-9]+ ?[-/] ?[0-9]+(?: ?[-/] ?[0-9]+)?$)""")
_NEGATIVE = re.compile(r"-[0-9]+(?:\.[0-9]+)?")


def csv_bytes(rows: Rows) -> bytes:
    """A CSV file in which a pupil's text stays text."""
    text = io.StringIO()
    # Text is quoted so that a spreadsheet that splits at semicolons finds no formula inside it.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_safe(cell) if isinstance(cell, str) else cell for cell in r] for r in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents.


def _safe(text: str) -> str:
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text).strip()
    is_misread = _MISREAD.match(unicodedata.normalize("NFKC", text))
    return f"'{text}" if is_misread and not _NEGATIVE.fullmatch(text) else text


def mark_rows(works: Sequence[Work]) -> Rows:
    """A row for each pupil, and for each lesson two totals and a column for each question."""
    headings: list[object] = ["pupil"]
    rows: dict[str, list[object]] = {work.name: [work.name] for work in works}
    for plan, some in by_lesson(works):
        out_of = len(marked(plan))
        columns = [f"right (of {out_of})", "right first time"]
        columns += [_column(plan, question) for question in plan.questions]
        headings += [f"L{plan.number} {column}" for column in columns]
        marks = {work.name: _marks(work) for work in some}
        for pupil, row in rows.items():
            row += marks.get(pupil, ["", "", *["not handed in"] * len(plan.questions)])
    return [headings, *rows.values()]


def _column(plan: Plan, question: Question) -> str:
    note = " (from recorded results)" * isinstance(question, Code)
    return f"{plan.label(question)}: {question.key}{note}"


def _marks(work: Work) -> list[object]:
    right = [one for one in marked(work.plan) if work.records[one.key].outcome(one) == "right"]
    first = [one for one in right if is_right(one, work.records[one.key].guess)]
    return [len(right), len(first), *(_cell(work, one) for one in work.plan.questions)]


def _cell(work: Work, question: Question) -> str:
    record = work.records[question.key]
    if work.plan.is_prediction(question):
        return next((tidied(question, one) for one in guesses(question, [work])), "no guess")
    if isinstance(question, Writing) and record.tries:
        return record.latest + " (after solution)" * record.tries[-1].after_solution
    return record.outcome(question)


def answer_rows(works: Sequence[Work]) -> Rows:
    """A row for each pupil and question, with answers as they were typed."""
    rows: Rows = [["pupil", "lesson", "question", "result", "tries", "hints", "first", "last"]]
    for work in works:
        for question in work.plan.questions:
            record = work.records[question.key]
            is_guess = work.plan.is_prediction(question) and record.tries
            result = "guessed" if is_guess else record.outcome(question)
            answers = [record.guess, record.code or record.latest]
            where = [work.name, work.plan.number, _column(work.plan, question), result]
            rows.append([*where, len(record.tries), record.hints, *answers])
    return rows


def mistake_rows(works: Sequence[Work]) -> Rows:
    """Each lesson's wrong answers, the commonest first."""
    rows: Rows = [["lesson", "question", "pupils", "out of", "wrong answer", "what went wrong"]]
    for plan, some in by_lesson(works):
        for pupils, question, answer, reason in mistakes(plan, some):
            rows.append([plan.number, _column(plan, question), pupils, len(some), answer, reason])
    return rows


def prediction_rows(works: Sequence[Work]) -> Rows:
    """Each prediction's truth, beside the median guess or else the commonest."""
    headings = "lesson,prediction,truth,guesses,right,typical guess,lowest,highest"
    rows: Rows = [[*headings.split(",")]]
    for plan, some in by_lesson(works):
        for question in plan.predictions:
            made, spread = guesses(question, some), ["", "", ""]
            if made and isinstance(question, Number):
                values = numbers(question, some)
                spread = [question.decimal(v) for v in (median(values), values[0], values[-1])]
            elif made:
                spread[0] = Counter(tidied(question, one) for one in made).most_common(1)[0][0]
            right = sum(is_right(question, guess) for guess in made)
            told = [plain(question.prompt), plain(question.truth)]
            rows.append([plan.number, *told, len(made), right, *spread])
    return rows
