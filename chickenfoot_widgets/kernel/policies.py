"""Strategies in the form that the kernel plays them, and the learner's weights."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .table import NUMBERS, Array, Policy

ABOUT_PLAY, ABOUT_NUMBER = 26, 11
FEATURES = ABOUT_PLAY + 2 * ABOUT_NUMBER
HIDDEN = 32
SHIFT = 6
"""The bits dropped from a hidden unit, so that no sum outgrows 32 bits."""
MANY, LARGEST_POINTS, LARGEST_LEAD = 40, 60, 80
"""Where counts, a tile's points and the lead are cut off, so that a huge set looks familiar."""

WEIGHTS = Path(__file__).with_name("weights.json")

POLICY = np.dtype(
    [
        *((name, "i8") for name in Policy._fields),
        *((name, "i8") for name in ("my_doubles", "unseen_doubles", "stalling")),
        *((name, "i8") for name in ("their_points", "scale")),
        *((name, "i8", NUMBERS) for name in ("unseen", "next_holds", "in_yard")),
        ("noticed", "i4", FEATURES),
        ("inputs", "i4", (2, FEATURES, HIDDEN)),
        ("outputs", "i4", (2, HIDDEN)),
    ],
    align=True,
)
"""A `Policy`, then room for the learner to work in, then its `Network`."""


class Network(NamedTuple):
    """Whole-number weights into and out of the hidden units: for other tiles, then for doubles."""

    inputs: Array
    outputs: Array


def network_for(players: int) -> Network:
    """The learner's weights. Two players have their own, as theirs is a different game."""
    return _networks()["two" if players == 2 else "more"]


@cache
def _networks() -> dict[str, Network]:
    return {
        table: Network(*(np.array(weights[part], np.int64) for part in Network._fields))
        for table, weights in json.loads(WEIGHTS.read_bytes()).items()
    }


def policy_array(policies: Sequence[Policy] | Sequence[Sequence[Policy]]) -> Array:
    """The policies of a table, or of several, as records whose fields compiled code can name."""
    numbers = np.array(policies, np.int64)
    records = np.zeros(numbers.shape[:-1], POLICY)
    for column, name in enumerate(Policy._fields):
        records[name] = numbers[..., column]
    if records["learned"].any():
        records["inputs"], records["outputs"] = network_for(numbers.shape[-2])
    return records
