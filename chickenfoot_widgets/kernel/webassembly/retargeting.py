"""Turning Numba's LLVM code into WebAssembly. `compiled_kernel` runs this as a process."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

import numpy as np
from llvmlite import binding as llvm  # type: ignore[import-untyped]
from numba import types
from numba.np.numpy_support import as_dtype

from ..compiling.browser import RAISED, RETURNED_NONE, RETURNED_NUMBER, export_name
from ..compiling.native import ENTRIES
from ..readiness import warm
from .linking import shared_library

TRIPLE, FEATURES = "wasm32-unknown-emscripten", "+bulk-memory,+mutable-globals,+sign-ext,+simd128"

# Python keeps the arrays alive for the length of a call, so nothing need count references.
_COUNTING = re.compile(r"^.*call void @NRT_(in|de)cref\(.*\n", re.MULTILINE)
_TARGET = re.compile(r"^target (triple|datalayout) = .*\n", re.MULTILINE)


def compile_entries(entries: Iterable[Any]) -> bytes:
    """A library with each entry, for the types that it has been called with."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    target = f'target triple = "{TRIPLE}"\ntarget datalayout = "{machine.target_data}"\n'
    library, exports = llvm.parse_assembly(target), set()
    for entry in entries:
        if not entry.overloads:
            raise ValueError(f"No `warm_up` calls the entry {entry.__name__}.")
        for signature, compiled in entry.overloads.items():
            name = export_name(entry.__name__, tuple(map(_example, signature)))
            if name in exports:
                continue
            code = target + _COUNTING.sub("", _TARGET.sub("", entry.inspect_llvm(signature)))
            library.link_in(llvm.parse_assembly(code + _export(name, compiled, code)))
            exports.add(name)
    for value in [*library.functions, *library.global_variables]:
        if not value.is_declaration and value.name not in exports:
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(library, passes)
    return shared_library(machine.emit_object(library))


def _example(kind: Any) -> Any:
    """A value of one of Numba's types."""
    if isinstance(kind, types.BaseTuple):
        return tuple(map(_example, cast(Any, kind)))
    if isinstance(kind, types.Array) and kind.layout == "C":
        return np.zeros((0,) * kind.ndim, as_dtype(kind.dtype))
    if isinstance(kind, types.Integer | types.Boolean):
        return 0
    raise TypeError(f"An entry takes whole numbers and contiguous arrays, and never {kind}.")


def _export(name: str, compiled: Any, code: str) -> str:
    """LLVM code for a function that calls an entry with arguments from an array of words.

    Numba's function takes a place for its result and one for an exception, then the arguments.
    """
    result = compiled.signature.return_type
    if result not in (types.none, types.int64, types.intp):
        raise TypeError(f"An entry returns None or an int64, but {name} returns {result}.")
    function = llvm.parse_assembly(code).get_function(compiled.fndesc.mangled_name)
    returned, raised, *kinds = (str(argument.type) for argument in function.arguments)
    lines = [
        "%exception = alloca i64",
        f"%raised = bitcast i64* %exception to {raised}",
        f"%returned = bitcast i64* %words to {returned}",
    ]
    passed = [f"{returned} %returned", f"{raised} %raised"]
    for place, kind in enumerate(kinds, 1):
        change = "bitcast" if kind == "i64" else "trunc" if kind[1:].isdigit() else "inttoptr"
        lines += [
            f"%place{place} = getelementptr i64, i64* %words, i32 {place}",
            f"%word{place} = load i64, i64* %place{place}",
            f"%argument{place} = {change} i64 %word{place} to {kind}",
        ]
        passed.append(f"{kind} %argument{place}")
    success = RETURNED_NONE if result == types.none else RETURNED_NUMBER
    lines += [
        f'%status = call i32 @"{function.name}"({", ".join(passed)})',
        "%fine = icmp eq i32 %status, 0",
        f"%outcome = select i1 %fine, i32 {success}, i32 {RAISED}",
        "ret i32 %outcome",
    ]
    body = "\n".join(lines)
    return f'\ndefine i32 @"{name}"(i64* %words) "wasm-export-name"="{name}" {{\n{body}\n}}\n'


if __name__ == "__main__":
    warm()
    # The learner's sums are done four at once only if their loop is unrolled, as it is natively.
    llvm.set_option("llvm", "--unroll-threshold=1000")
    Path(sys.argv[1]).write_bytes(compile_entries(ENTRIES))
