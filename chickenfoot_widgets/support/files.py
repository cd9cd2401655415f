"""Reading and writing files without losing anybody's work."""

import json
import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .checks import Refusal
from .words import quoted

_MOST_DIGITS = 100


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = Path(path).expanduser().resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"Cannot save {target.name}: there is no folder {target.parent}.")
    if target.is_dir():
        raise IsADirectoryError(f"Cannot save as {target.name}: that is a folder.")
    draft = target.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, or no permissions on this disk.
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as problem:  # Its own message would name the draft, which nobody has heard of.
        raise OSError(
            problem.errno, f"Cannot save {target.name}: {problem.strerror or problem}."
        ) from problem
    finally:
        with suppress(OSError):
            draft.unlink()


def read_at_most(path: str | os.PathLike[str], limit: int) -> bytes:
    """Read a file, stopping one byte past `limit` so that a huge one is refused quickly."""
    with Path(path).expanduser().open("rb") as file:
        return file.read(limit + 1)


def decode(content: bytes) -> str:
    """Read text as editors save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def parse_json(content: bytes, error: Callable[[str], Exception]) -> Any:
    """Read JSON, raising `error` with a plain reason if it is damaged."""
    text = decode(content)
    if not text.strip():
        raise error("The file is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)
    except json.JSONDecodeError as problem:
        raise error(
            f"The file is damaged, or is not JSON: line {problem.lineno}, "
            f"column {problem.colno}: {problem.msg}."
        ) from None
    except RecursionError:
        raise error("The file is damaged: its brackets are nested too deeply.") from None
    except ValueError as problem:
        raise error(f"The file is damaged: {problem}") from None


def _short_number(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise Refusal(f"the number {quoted(digits)} is too long.")
    return int(digits)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(f"{quoted(key)} is given twice.")
        found[key] = value
    return found
