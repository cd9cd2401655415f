"""`game.chance` again, number for number. Stream 0 is the dealer's; stream 1 is seat 0's."""

from typing import Any

import numpy as np

from ..game.chance import STRIDE
from .compiling import inner
from .table import Table

_STRIDE = np.uint64(STRIDE)
DEALER: Any = np.int64(0)  # With a plain 0, Numba would compile `below` a second time.
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_27, _30, _31, _32 = map(np.uint64, (27, 30, 31, 32))  # Numba makes floats of mixed signs.


@inner
def _scramble(x: Any) -> Any:
    x = (x ^ x >> _30) * _FIRST
    x = (x ^ x >> _27) * _SECOND
    return x ^ x >> _31


@inner
def start_streams(table: Table, seed: int, index: int) -> None:
    """Set up the streams of round `index` of a seed."""
    state = _scramble(_STRIDE ^ np.uint64(seed))
    state = _scramble(state + _STRIDE ^ np.uint64(index))
    for stream in range(table.players + 1):
        table.streams[stream] = _scramble(state + _STRIDE ^ np.uint64(stream))


@inner
def below(table: Table, stream: int, count: int) -> int:
    """Pick one of 0, 1, ... count - 1."""
    table.streams[stream] += _STRIDE
    return np.int64(_scramble(table.streams[stream]) >> _32) * count >> 32  # type: ignore[return-value]
