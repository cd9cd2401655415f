"""What a simulation found, beside what was worked out."""

from collections.abc import Mapping
from fractions import Fraction

from .charts import BLUE, INK, RED
from .scene import Scene
from .sketch import PAPER, Plot, Sketch, mixed

Shares = Mapping[str, float | Fraction]


def agreement_scene(found: Shares, exact: Shares, name: str, belief: Shares | None = None) -> Scene:
    """A bar for each share that was found, with a dot at its exact chance.

    name: what is written under the bars.
    belief: the chances that a mistake would give, which are dashed across their bars.
    """
    sketch, belief = Sketch(), belief or {}
    top = float(max(*found.values(), *exact.values(), *belief.values())) * 1.12
    plot = Plot(sketch, (62, 44, 890, 296), (-0.5, len(exact) - 0.5), (0, top))
    plot.y_axis("{:.0%}".format)
    labels, told = list(exact), []
    for place, label in enumerate(labels):
        plot.bar(place, float(found[label]), mixed(BLUE, share=0.35), 0.6)
        told.append(f"{label}: drawn {float(found[label]):.1%}, exact {float(exact[label]):.1%}.")
        if label in belief:
            ends = (plot.at(place + side, float(belief[label])) for side in (-0.42, 0.42))
            sketch.dashes(next(ends), next(ends), RED, 4)
            told.append(f"The mistake gives {float(belief[label]):.1%}.")
        for color, radius in ((PAPER, 10), (INK, 8)):
            sketch.dot(plot.at(place, float(exact[label])), color, radius)
    plot.x_axis(range(len(labels)), name, lambda place: labels[int(place)])
    sketch.text("Bars: the computer's draws", (62, 18), 19, BLUE, "left", bold=True)
    sketch.text("Dots: exact", (500, 18), 19, bold=True)
    if belief:
        sketch.text("Dashes: the mistake", (890, 18), 19, RED, "right", bold=True)
    return sketch.scene(f"Bars of {name}, with dots at the exact chances. {' '.join(told)}")
