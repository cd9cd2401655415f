"""Making LLVM's object file into a shared library, in the form that Pyodide loads.

The object's code is complete already, and finds its constants from an address that it imports.
It lacks only a header, the loader's name for the memory, and constants that lie at that address.
"""

from collections.abc import Iterator
from io import BytesIO

MAGIC = b"\0asm\1\0\0\0"
CUSTOM, IMPORTS, DATA, DATA_COUNT = 0, 2, 11, 12  # Kinds of section.
TABLE, GLOBAL = 1, 3  # Kinds of import.
GLOBAL_GET, END = b"\x23", b"\x0b"
MEMORY_INFO, ALIGNMENT_BITS = 1, 4

OFFERED = {
    b"__linear_memory": b"memory",
    b"__memory_base": b"__memory_base",
    b"__stack_pointer": b"__stack_pointer",
    b"__indirect_function_table": b"__indirect_function_table",
}
"""What the kernel may import, and the loader's name for it."""


def shared_library(object_file: bytes) -> bytes:
    """Link one position-independent object that calls nothing outside itself."""
    sections = {kind: body for kind, body in _sections(object_file) if kind != CUSTOM}
    sections[IMPORTS], imported_globals = _renamed_imports(sections[IMPORTS])
    sections.pop(DATA_COUNT, None)
    constants = _constants(sections.pop(DATA, b"\0"))
    if constants:
        base = GLOBAL_GET + _number(imported_globals.index(b"__memory_base")) + END
        sections[DATA] = _number(1) + _number(0) + base + _sized(constants)
    needs = b"".join(map(_number, (len(constants), ALIGNMENT_BITS, 0, 0)))
    header = _sized(b"dylink.0") + _number(MEMORY_INFO) + _sized(needs)
    parts = {CUSTOM: header, **sections}
    return MAGIC + b"".join(_number(kind) + _sized(body) for kind, body in parts.items())


def _sections(object_file: bytes) -> Iterator[tuple[int, bytes]]:
    source = BytesIO(object_file.removeprefix(MAGIC))
    while kind := source.read(1):
        yield kind[0], _read_sized(source)


def _renamed_imports(section: bytes) -> tuple[bytes, list[bytes]]:
    """The section with the loader's names in it, and the names of its globals in order."""
    source, imports, globals_ = BytesIO(section), [], []
    for _ in range(_read_number(source)):
        module, name = _read_sized(source), _read_sized(source)
        if name not in OFFERED:
            raise ValueError(
                f"The kernel needs {name.decode()}, which a browser lacks. "
                "Compiled code may not allocate, print, or call a library."
            )
        kind = _read_number(source)
        # A table has a type, flags and a size; memory, flags and a size; a global, type and flags.
        details = [_read_number(source) for _ in range(3 if kind == TABLE else 2)]
        described = b"".join(map(_number, (kind, *details)))
        imports.append(_sized(module) + _sized(OFFERED[name]) + described)
        if kind == GLOBAL:
            globals_.append(name)
    return _number(len(imports)) + b"".join(imports), globals_


def _constants(section: bytes) -> bytes:
    """The object's segments of data, which come in order of address, as one."""
    source, constants = BytesIO(section), b""
    for _ in range(_read_number(source)):
        source.read(2)  # The segment's flags, and the instruction that gives its address.
        address = _read_number(source)
        source.read(len(END))
        constants = constants.ljust(address, b"\0") + _read_sized(source)
    return constants


def _read_number(source: BytesIO) -> int:
    """Numbers are written seven bits to a byte, lowest first. The eighth says that more follow."""
    [byte] = source.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(source)


def _read_sized(source: BytesIO) -> bytes:
    return source.read(_read_number(source))


def _number(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([128 + number % 128]) + _number(number // 128)


def _sized(body: bytes) -> bytes:
    return _number(len(body)) + body
