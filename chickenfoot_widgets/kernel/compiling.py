"""How the kernel is handed to Numba, and the two processor instructions that it leans on."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit  # Its stubs leave out the options that shorten compiling.
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))


def inner(function: F) -> F:
    """Compile a function that only other compiled functions may call."""
    compiler = _njit(
        forceinline=True, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True
    )
    return cast(F, compiler(function))


def entry(function: F) -> F:
    """Compile a function for Python to call, from any thread, and keep the result on disk."""
    # Numba notices a change to the function's own file, but not to the files that it calls into.
    function.__qualname__ += "_" + sha256(_SOURCES).hexdigest()[:8]
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        return cast(F, _njit(cache=True, **options)(function))
    except RuntimeError:  # No folder can be written to, so each process compiles for itself.
        return cast(F, _njit(**options)(function))


def _count_bits(context: Any, bits: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), build


def _top_bit(context: Any, bits: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(numba.boolean, True))
        return builder.sub(context.get_constant(numba.int64, 63), zeros)

    return numba.int64(numba.int64), build


count_bits = cast(Callable[[int], int], intrinsic(_count_bits))
"""How many bits are set."""

top_bit = cast(Callable[[int], int], intrinsic(_top_bit))
"""The place of the highest bit that is set. There must be one."""
