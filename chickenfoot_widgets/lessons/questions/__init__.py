"""The kinds of question. Each can mark an answer, which is always held as text."""

from .basic import TIERS, Choice, Question, Reading, Verdict, Writing, staged_picture
from .coding import Code
from .numeric import Count, Number, Probability
from .picking import PickMove, PickTiles
from .variants import Pick, varied

__all__ = [
    "TIERS",
    "Choice",
    "Code",
    "Count",
    "Number",
    "Pick",
    "PickMove",
    "PickTiles",
    "Probability",
    "Question",
    "Reading",
    "Verdict",
    "Writing",
    "staged_picture",
    "varied",
]
