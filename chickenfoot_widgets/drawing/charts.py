"""One look for every plot: large type for a projector, and colors that everyone can tell apart.

Importing this module does not load matplotlib; drawing does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..support.libraries import Axes, require

# Okabe and Ito's palette for color-blind readers, with gray for its yellow, which a beam loses.
BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PINK, SKY, GRAY, INK = "#CC79A7", "#56B4E9", "#8C8C8C", "#222222"
COLORS = (BLUE, ORANGE, GREEN, RED, PINK, SKY, GRAY, INK)
SIZE = (9.0, 4.8)


def style() -> dict[Any, Any]:
    """The look as matplotlib settings. `plt.rcParams.update(style())` gives it to every plot."""
    require("matplotlib", "Plotting")
    from matplotlib.rcsetup import cycler

    return {
        "figure.figsize": SIZE,
        "figure.facecolor": "white",
        "figure.constrained_layout.use": True,
        "font.size": 15,
        "axes.titlesize": 17,
        "axes.titleweight": "bold",
        "axes.labelsize": 15,
        "xtick.labelsize": 14,
        "ytick.labelsize": 14,
        "legend.fontsize": 14,
        "legend.frameon": False,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "axes.prop_cycle": cycler(color=COLORS),
        "grid.color": "#DDDDDD",
        "lines.linewidth": 2.5,
        "lines.markersize": 9,
        "text.parse_math": False,  # A name with dollar signs is not a formula.
    }


@contextmanager
def chart(alt: str, ax: Axes | None = None, size: tuple[float, float] = SIZE) -> Iterator[Axes]:
    """Draw in the shared look, on `ax` or on a new figure that `alt` describes.

    with chart("Bars of the two scores") as ax:
        ax.bar(["Ada", "Ben"], [12, 30])
    """
    require("matplotlib", "Plotting")
    import matplotlib.pyplot as plt

    # The first figure switches on a notebook's inline display, which rc_context would undo.
    figure = ax.figure if ax else plt.figure(figsize=size, layout="constrained", facecolor="white")
    with plt.rc_context(style()):
        if ax is None:
            ax = figure.add_subplot()
            ax.tick_params(labelsize=plt.rcParams["xtick.labelsize"])
            describe(ax, alt)
        yield ax


def describe(ax: Axes, alt: str) -> None:
    """Give a figure alternative text, which a notebook keeps in the picture's metadata."""
    vars(ax.figure)["_repr_mimebundle_"] = partial(_only_metadata, alt)


def _only_metadata(alt: str, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
    # IPython adds the picture itself to whatever is returned here.
    return {}, {"image/png": {"alt": alt}}
