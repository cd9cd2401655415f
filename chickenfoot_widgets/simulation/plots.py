"""Plots of simulated rounds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..drawing.charts import BLUE, COLORS, INK, chart
from ..kernel.table import Array
from ..support.intervals import Estimate
from ..support.words import counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MARKERS = "os^Dv<>P"
MOST_BANDS = 20


def score_curves(names: Sequence[str], scores: Array, ax: Axes | None) -> Axes:
    """Draw, for each seat, the share of rounds whose score fell in each band."""
    counts = [np.bincount(column, minlength=scores.max() + 1) for column in scores.T]
    # A few huge scores would squeeze all the rest against the left edge.
    top = max(int(np.searchsorted(count.cumsum(), 0.995 * len(scores))) for count in counts)
    width = next((size for size in (1, 2, 5, 10, 20, 50) if top < size * MOST_BANDS), 200)
    starts = np.arange(0, top + 1, width)
    labels = [
        f"{name}: mean {column.mean():.1f}" for name, column in zip(names, scores.T, strict=True)
    ]
    title = f"Scores in {counted(len(scores), 'round')}"
    with chart(f"{title}, a curve for each seat. {'; '.join(labels)}.", ax) as ax:
        curves = []
        for count, color, marker in zip(counts, COLORS, MARKERS, strict=False):
            shares = [100 * count[start : start + width].sum() / len(scores) for start in starts]
            curves += ax.plot(starts + (width - 1) / 2, shares, color=color, marker=marker)
        ax.legend(curves, labels, loc="upper right")
        ax.set(xlim=(-width / 2, None), ylim=(0, None), title=title, ylabel="Share of rounds")
        ax.set_xlabel(f"Points left in hand, in bands of {width} (lower is better)")
        ax.yaxis.set_major_formatter("{x:g}%")
        ax.grid(axis="y")
    return ax


def narrowing_interval(values: Array, per: int, title: str, alt: str, ax: Axes | None) -> Axes:
    """Draw the mean of `values / per`, and its interval, as the deals add up."""
    counts = np.unique(np.geomspace(min(5, len(values)), len(values), 80).round().astype(int))
    estimates = [Estimate.of_gaps(values[:count], per) for count in counts]
    with chart(f"{title}: the 95% interval narrows as deals are added. {alt}", ax) as ax:
        lows, highs = zip(*(estimate.interval for estimate in estimates), strict=True)
        ax.fill_between(counts, lows, highs, color=BLUE, alpha=0.25, lw=0, label="95% interval")
        means = [estimate.mean for estimate in estimates]
        label = f"mean so far, ending at {estimates[-1]}"
        ax.plot(counts, means, "o-", markevery=[-1], color=BLUE, label=label)
        ax.axhline(0, color=INK, linewidth=1.5, linestyle="--", label="no difference")
        ax.set(xscale="log", title=title, xlabel="Deals played", ylabel="Points saved a round")
        ax.xaxis.set_major_formatter("{x:,.0f}")
        ax.xaxis.set_minor_formatter("" if len(values) >= 20 else "{x:.0f}")
        ax.legend()
    return ax
