import json
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chickenfoot_widgets.course import plan_for
from chickenfoot_widgets.lessons import handin
from chickenfoot_widgets.lessons.handin import file_name, hand_in_bytes
from chickenfoot_widgets.lessons.work import MOST_TRIES, Try
from tests.quiz import QUESTION, enroll, work_of

SAMPLE = Path(__file__).parents[1] / "samples" / "hand-in-v1.json"
CHANCE = QUESTION["chance"]
parse_hand_in = partial(handin.parse_hand_in, plan_for=plan_for)


@pytest.fixture(autouse=True, scope="module")
def quiz():
    with pytest.MonkeyPatch.context() as patch:
        enroll(patch)
        yield


def changed(**fields):
    return json.dumps(json.loads(SAMPLE.read_bytes()) | fields).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_version_1_file_reads_however_it_was_saved(encoding):
    work = parse_hand_in(SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert (work.name, work.plan.number) == ("Zoë", 99)
    assert work.records["chance"].tries == [Try("1/19"), Try("9,1%")]
    assert work.records["chance"].hints == 1
    assert work.records["count"].outcome(QUESTION["count"]) == "right after solution"
    assert json.loads(hand_in_bytes(work)) == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (SAMPLE.read_bytes()[:200], "damaged"),
        (b'{"nbformat": 4}', "This is a notebook"),
        (b'{"format": "chickenfoot"}', "not a hand-in"),
        (b" " * 1_000_001, "too large"),
        (changed(version=2), "upgrade"),
        (changed(lesson=50), "no lesson 50"),
        (changed(name=" "), "name"),
        (changed(answers={"chance": {"tries": [{"answer": 5}]}}), '"answer"'),
        (changed(answers={"chance": {"tries": [{"answer": "1"}] * 21}}), "more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, reason):
    with pytest.raises(ValueError, match=reason):
        parse_hand_in(content)


KEYS = st.sampled_from(["tries", "answer", "hints", "code", "saw_solution", "chance", "code"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(st.sampled_from(["version", "lesson", "name", "answers"]), JSON)
def test_any_json_is_either_refused_or_can_be_saved_again(field, value):
    try:
        saved = hand_in_bytes(parse_hand_in(changed(**{field: value})))
    except ValueError:
        return
    assert hand_in_bytes(parse_hand_in(saved)) == saved


def test_a_name_cannot_steer_the_file():
    assert file_name(work_of("../Zoë: <A>")) == "lesson-99-Zoë-A.json"


TRIES = st.lists(st.sampled_from(["1/11", "1/19", "0.5", "0.7", "20%"]), max_size=6)


@given(TRIES, TRIES)
def test_merging_loses_no_answer_and_merging_again_adds_none(earlier, here):
    work, saved = work_of("", chance=here), work_of("Ada", chance=earlier)
    work.merge(saved)
    assert {one.answer for one in work.records["chance"].tries} == {*earlier, *here}
    once = hand_in_bytes(work)
    work.merge(saved)
    assert hand_in_bytes(work) == once


def test_answers_to_a_question_that_has_been_dropped_are_carried_along():
    work = work_of("Ada")
    work.merge(parse_hand_in(changed(answers={"dropped": {"tries": [{"answer": "7"}]}})))
    assert parse_hand_in(hand_in_bytes(work)).records["dropped"].latest == "7"


def test_the_earlier_prediction_stands():
    work = work_of("", guess="2/11")
    work.merge(work_of("Ada", guess="50%"))
    assert (work.name, work.records["guess"].guess) == ("Ada", "50%")


@pytest.mark.parametrize("place", [0, 9, 10, 11, 30])
def test_endless_tries_keep_the_first_the_last_and_the_right_one(place):
    tries = [f"{n}/100" for n in range(40, 90)]
    tries.insert(place, "1/11")
    record = work_of("Ada", chance=tries).records["chance"]
    assert len(record.tries) == MOST_TRIES
    assert (record.guess, record.latest, record.outcome(CHANCE)) == (tries[0], tries[-1], "right")


def test_an_unreadable_answer_is_not_a_try():
    assert work_of("Ada", chance=["", "soon", "9.1"]).records["chance"].tries == []
