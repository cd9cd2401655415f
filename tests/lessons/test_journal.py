from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from chickenfoot_widgets.lessons.journal import MOST_WRITERS, SNAPSHOTS, Event, Journal, union


@st.composite
def copies(draw):
    """Three overlapping copies of one history, with ties in time and many writers."""
    event = st.builds(
        Event,
        time=st.integers(0, 5),
        id=st.just(""),
        kind=st.sampled_from(["try", "draft", "draft", "state"]),
        key=st.sampled_from("aab"),
        by=st.sampled_from("vwxyz"),
    )
    history = draw(st.lists(event, min_size=12, max_size=25))
    events = st.sampled_from([replace(one, id=str(n)) for n, one in enumerate(history)])
    return [draw(st.lists(events, min_size=4, max_size=20)) for _ in range(3)]


@given(copies())
def test_union_is_commutative_associative_and_idempotent(three):
    a, b, c = three
    assert union(a, b) == union(b, a)
    assert union(union(a, b), c) == union(a, union(b, c)) == union(a, b, c)
    assert union(union(a), a) == union(a, a) == union(a)


@given(copies())
def test_union_drops_only_snapshots_that_later_ones_have_replaced(three):
    events = {event for copy in three for event in copy}

    def is_replaced(event):
        alike = (one for one in events if (one.kind, one.key) == (event.kind, event.key))
        later = {one.by for one in alike if one > event}
        return event.kind in SNAPSHOTS and (event.by in later or len(later) >= MOST_WRITERS)

    assert list(union(*three)) == sorted(event for event in events if not is_replaced(event))


def test_a_new_event_comes_last_though_another_clock_ran_ahead():
    journal = Journal(4, events=(Event(2**45, "a", "name", text="Ada"),))
    journal.add("name", text="Ben")
    assert journal.name == "Ben"


def test_watchers_hear_of_a_merge_only_if_it_brings_something():
    journal, heard = Journal(4), []
    journal.watchers.append(lambda: heard.append(len(journal.events)))
    journal.add("hint", "a", "1")
    journal.merge(journal.events)
    assert heard == [1]
