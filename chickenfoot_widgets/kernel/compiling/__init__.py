"""The marks that make a function part of the kernel: `entry` if Python calls it, or else `inner`.

docs/architecture.md lists what such a function may do.
"""

import sys

if sys.platform == "emscripten":
    from .browser import count_bits, entry, inner, top_bit
else:
    from .native import count_bits, entry, inner, top_bit

__all__ = ["count_bits", "entry", "inner", "top_bit"]
