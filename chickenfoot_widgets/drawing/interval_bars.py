"""A plot of estimates: a bar for each, with its interval."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..support.intervals import Estimate, Share
from .charts import BLUE, INK, ORANGE, SIZE, chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def interval_bars(
    bars: Sequence[tuple[str, Estimate]], title: str, measure: str, ax: Axes | None = None
) -> Axes:
    """Draw labelled estimates from the top down, with their figures at the right."""
    labels, estimates = zip(*bars, strict=True)
    alt = f"{title}. {measure}: " + "; ".join(f"{label}, {value}" for label, value in bars) + "."
    with chart(alt, ax, size=(SIZE[0], 1.9 + 0.45 * max(3, len(bars)))) as ax:
        rows, means = range(len(bars)), [estimate.mean for estimate in estimates]
        ax.barh(rows, means, height=0.65, color=[ORANGE if mean < 0 else BLUE for mean in means])
        for row, estimate in enumerate(estimates):
            if 0 < estimate.margin < math.inf:
                ax.plot(estimate.interval, [row, row], "|-", color=INK, lw=2, mew=2, ms=12)
        ax.axvline(0, color=INK, linewidth=1)
        ax.set_yticks(rows, labels)
        ax.set_ylim(len(bars) - 0.4, -0.6)
        figures = ax.secondary_yaxis("right")
        figures.set_ticks(rows, list(map(str, estimates)))
        figures.spines["right"].set_visible(False)
        figures.tick_params(length=0)
        if isinstance(estimates[0], Share):
            ax.xaxis.set_major_formatter(lambda share, _: f"{share * 100:g}%")
        ax.grid(axis="x")
        ax.set(title=title, xlabel=f"{measure}\n(black lines are 95% intervals)")
    return ax
