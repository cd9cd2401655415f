import pytest
from hypothesis import given
from hypothesis import strategies as st

from chickenfoot_widgets.lessons import work as module
from chickenfoot_widgets.lessons.work import Record, Try
from chickenfoot_widgets.support.checks import Refusal
from tests.quiz import QUESTION, work_of

CHANCE, GUESS = QUESTION["chance"], QUESTION["guess"]
ANSWERS = st.sampled_from(["1/11", "1/19", "0.5", "20%"])


@st.composite
def works(draw, name):
    work = work_of(name, guess=draw(st.lists(ANSWERS, max_size=1)))
    for step in draw(st.lists(st.sampled_from(["answer", "draft", "hint", "show_solution"]))):
        getattr(work, step)(CHANCE, *[draw(ANSWERS)] * (step in ("answer", "draft")))
    return work


def touched(work):
    return {key: record for key, record in work.records.items() if record != Record()}


@given(works("Ada"), works("Ben"))
def test_a_load_loses_no_try_keeps_the_name_and_can_be_undone(work, other):
    before = touched(work)
    tries = [one.answer for it in (work, other) for one in it.records["chance"].tries]
    work.journal.load(other.journal)
    assert sorted(one.answer for one in work.records["chance"].tries) == sorted(tries)
    assert work.name == "Ada"
    work.journal.unload()
    assert touched(work) == before


def test_what_is_done_after_a_load_outlasts_its_undoing():
    work = work_of("Ada")
    work.journal.load(work_of("Ben", guess="50%", chance="1/19").journal)
    work.answer(CHANCE, "1/11")
    work.journal.unload()
    assert touched(work) == {"chance": Record([Try("1/11")])}


def test_the_earlier_prediction_stands():
    earlier, work = work_of("", guess="50%"), work_of("")
    work.journal.merge(earlier.journal.events)
    work.journal.add("guess", "guess", "2/11")
    assert work.records["guess"].guess == "50%"


def test_a_guess_is_locked_but_a_double_click_is_no_error():
    work = work_of("Ada", guess=["50%", "50%"])
    with pytest.raises(Refusal, match="locked"):
        work.guess(GUESS, "60%")
    assert work.records["guess"].tries == [Try("50%")]


def test_endless_tries_keep_the_first_the_last_and_the_right_one(monkeypatch):
    monkeypatch.setattr(module, "MOST_TRIES", 3)
    work = work_of("Ada", chance=["40%", "41%", "42%", "43%", "1/11", "44%", "45%"])
    tries = work.handed_in().records["chance"].tries
    assert [one.answer for one in tries] == ["40%", "41%", "42%", "1/11", "45%"]


def test_an_unreadable_answer_is_not_a_try():
    assert work_of("Ada", chance=["", "soon", "9.1"]).records["chance"].tries == []


@pytest.mark.parametrize(("is_first", "mark"), [(True, "right"), (False, "right after solution")])
def test_an_unchecked_answer_is_handed_in_as_of_when_it_was_typed(is_first, mark):
    work = work_of("Ada")
    if not is_first:
        work.show_solution(CHANCE)
    work.draft(CHANCE, "1/11")
    work.draft(GUESS, "50%")
    work.show_solution(CHANCE)
    records = work.handed_in().records
    assert (records["chance"].outcome(CHANCE), records["guess"].tries) == (mark, [])
    assert work.records["chance"].tries == []
