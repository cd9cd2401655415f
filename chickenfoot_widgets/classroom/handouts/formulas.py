"""LaTeX formulas as pictures within a paragraph, set by matplotlib's mathtext."""

import io
import re
from base64 import b64encode
from html import escape

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import MathTextParser
from PIL import Image

from .pages import FONTS

_DOTS_PER_POINT = 8
_PART = r"\s*(\d|[a-zA-Z]|\{[^{}]*\})"
_SPELLINGS = {
    r"\\([lg]e)(?![a-z])": r"\\\1q",
    r"\\textbf\b": r"\\mathbf",
    r"\\displaystyle|\\(?:begin|end)\{(?:align|gather|equation)(?:ed|\*)?\}|(?<!\\)&": "",
    r"(?<!\\)\s+": " ",
}
"""What a notebook understands and mathtext does not, with what to put instead."""


def inline(latex: str, size: float, width: float, is_display: bool = False) -> str:
    """Markup for a formula, shrunk if it is wider than `width`. An unknown one is left as typed."""
    font = FontProperties(family=["DejaVu Sans"], size=size, math_fontfamily="dejavusans")
    try:
        drawn = MathTextParser("agg").parse(
            f"${_respelled(latex, is_display)}$", 72 * _DOTS_PER_POINT, font
        )
    except (ValueError, RecursionError):
        return f'<font name="{FONTS["code"]}">{escape(latex)}</font>'
    picture, file = Image.fromarray(255 - np.asarray(drawn.image)), io.BytesIO()
    picture.save(file, "PNG")
    scale = min(1 / _DOTS_PER_POINT, width / picture.width)
    return (
        f'<img src="data:image/png;base64,{b64encode(file.getvalue()).decode()}" '
        f'width="{picture.width * scale:.2f}" height="{picture.height * scale:.2f}" '
        f'valign="{-drawn.depth * scale:.2f}"/>'
    )


def displayed(latex: str, size: float, width: float) -> list[str]:
    """Markup for each line of a formula that stands alone. A line may wrap at a wide space."""
    lines = (re.split(r"(?:\\qquad\s*)+", line) for line in latex.split("\\\\"))
    gap = f" {'&nbsp;' * 6} "
    return [
        gap.join(inline(part, size, width, is_display=True) for part in parts if part.strip())
        for parts in lines
    ]


def _respelled(latex: str, is_display: bool) -> str:
    for pattern, instead in _SPELLINGS.items():
        latex = re.sub(pattern, instead, latex)
    latex = re.sub(
        rf"(\\[dt]?frac){_PART}{_PART}",
        lambda found: found[1] + "".join(f"{{{part.strip('{}')}}}" for part in found.groups()[1:]),
        latex,
    )
    # On paper a small fraction is too small, so that one which stands alone is always large.
    return re.sub(r"\\t?frac\b", r"\\dfrac" if is_display else r"\\frac", latex).strip() or r"\ "
