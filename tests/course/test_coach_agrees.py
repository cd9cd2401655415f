"""A pupil who asks the coach about a lesson's position must hear what the key says."""

from importlib import import_module

import pytest

import chickenfoot_widgets as cf


def questions(lesson):
    return import_module(f"chickenfoot_widgets.course.{lesson}.questions")


def test_the_coach_finds_the_one_move_that_wins_in_lesson_1():
    lesson = questions("01-rules")
    [winning] = lesson.PLAN.find("exercise", "last-chance").answer
    assert cf.advise(lesson.LAST_CHANCE.view()).best.move == winning


@pytest.mark.parametrize(
    ("lesson", "name"), [("07-strategy", "ENDGAME"), ("08-luck-or-skill", "PUZZLE")]
)
def test_the_coach_expects_the_scores_that_the_key_works_out(lesson, name):
    endgame = getattr(questions(lesson), name)
    advice = cf.advise(endgame.positions()[0].view())
    assert advice.best.move == endgame.best
    for option in advice:
        exact = float(endgame.expected(option.move))
        assert option.points.mean == pytest.approx(exact, abs=2 * option.points.margin + 1e-9)
