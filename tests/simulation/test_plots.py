import io

import matplotlib.pyplot as plt
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib.figure import Figure

import chickenfoot_widgets as cf

NAME = r"_$\oops$"  # Not a formula, and not a label to hide.


def runs():
    return cf.simulate(["heaviest", "random"], 200, seed=1, names=[NAME, "Ben"])


def mine(view):
    return view.legal_moves()[0]


mine.__name__ = NAME

RESULTS = {
    "runs": runs,
    "games": lambda: runs().games,
    "comparison": lambda: cf.compare(mine, "random", rounds=8, seed=1),
    "tournament": lambda: cf.tournament({NAME: "heaviest", "Ben": "random"}, seed=1),
    "review": lambda: cf.review(runs().round(0), 0, samples=20),
    "advice": lambda: cf.review(runs().round(0), 0, samples=20).decisions[0].advice,
}


@pytest.mark.parametrize("kind", RESULTS)
def test_a_result_prints_and_draws_names_as_they_are(kind):
    result = RESULTS[kind]()
    assert repr(result) == repr(RESULTS[kind]())
    assert NAME in repr(result)
    assert not result.to_frame().empty
    figure, picture = result.plot().figure, io.StringIO()
    with plt.rc_context({"svg.fonttype": "none"}):
        figure.savefig(picture, format="svg")
    plt.close(figure)
    assert NAME in picture.getvalue()

    notebook = DisplayFormatter()
    notebook.formatters["image/png"].for_type(Figure, lambda _: b"picture")
    data, metadata = notebook.format(figure)
    assert data["image/png"] == b"picture"
    assert NAME in metadata["image/png"]["alt"]
