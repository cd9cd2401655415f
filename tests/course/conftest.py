import pytest

from chickenfoot_widgets.course import lesson_numbers, plan_for


@pytest.fixture(params=lesson_numbers(), ids="lesson{:02}".format)
def plan(request):
    return plan_for(request.param)
