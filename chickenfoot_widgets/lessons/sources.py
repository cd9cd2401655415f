"""The files that a teacher edits, read so that any mistake is told by file and line."""

import hashlib
import linecache
import re
import sys
import tomllib
import traceback
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from types import ModuleType
from typing import Any

from ..support.checks import Refusal
from ..support.files import decode, read_at_most
from ..support.words import listed, quoted

LARGEST_SOURCE = 500_000
STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')  # noqa: RUF001
_MOST_REPAIRS = 500
_OPENING = re.compile(r"(^\s*(?:\w+\.)?|[=\[,{]\s*)[“”„]")
_CLOSING = re.compile(r"[“”](?=\s*(?:$|[\]}=#]|,\s*(?:$|[\"“„\]#])))")
_KINDS: dict[type, str] = {
    str: 'some text in "quotes"',
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list: "a list in [square brackets]",
    dict: "a heading in [square brackets], with lines under it",
}


class Mistake(Refusal):
    """Something wrong at a line of one of a course's files."""

    def __init__(self, file: Path, line: int, words: str) -> None:
        with suppress(ValueError):
            file = file.relative_to(Path.cwd())
        super().__init__(f"{file}, line {line}: {words}")


def digest(*parts: object) -> str:
    """A name that changes whenever one of the parts does."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def suggestion(word: str, known: Collection[str]) -> str:
    """The end of a message about a word that is not known."""
    if near := get_close_matches(word, known, 1):
        return f"Do you mean {near[0]}?"
    return f"You may use {listed(known, 'or')}." if known else ""


def has_source(file: Path) -> bool:
    """Is the file there? A copy that an editor has saved under another name is not passed over."""
    if (stray := file.with_name(f"{file.name}.txt")).exists():
        raise Refusal(f"{stray} was saved with .txt on the end. Rename it {file.name}.")
    return file.is_file()


def read_source(file: Path) -> str:
    """A file's text, however an editor has saved it."""
    if not has_source(file):
        raise Refusal(f"{file} is missing.")
    content = read_at_most(file, LARGEST_SOURCE)
    if len(content) > LARGEST_SOURCE:
        raise Refusal(f"{file} is larger than {LARGEST_SOURCE // 1000} kB.")
    text = decode(content)
    if content.startswith((b"PK\3\4", b"{\\rtf")) or "\0" in text:
        raise Mistake(file, 1, "This is not plain text. Save it again, as Plain Text.")
    return re.sub(r"\r+\n|\r", "\n", text).replace("\xa0", " ").rstrip("\x1a")


def run_source(file: Path) -> dict[str, Any]:
    """Run a Python file, and return its names."""
    text = read_source(file)
    module = ModuleType(f"_course_{digest(str(file))}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    linecache.cache[str(file)] = len(text), None, text.splitlines(keepends=True), str(file)
    with blamed_on(file):
        exec(compile(text, str(file), "exec", dont_inherit=True), vars(module))
    return vars(module)


@contextmanager
def blamed_on(file: Path, line: int = 1) -> Iterator[None]:
    """Turn an error into a mistake at the last line of `file` that ran, or else at `line`."""
    try:
        yield
    except Mistake:
        raise
    except (Exception, SystemExit) as error:
        for frame in traceback.extract_tb(error.__traceback__):
            line = frame.lineno or line if frame.filename == str(file) else line
        if isinstance(error, SyntaxError) and error.filename == str(file):
            line = error.lineno or line
        raise Mistake(file, line, error_words(error)) from None


def error_words(error: BaseException) -> str:
    """What Python objects to, without its traceback."""
    if isinstance(error, Refusal):
        return str(error)
    words = f"{type(error).__name__}: {getattr(error, 'msg', None) or error}"
    is_curly = isinstance(error, SyntaxError) and words != words.translate(STRAIGHT)
    return words + '. Python needs straight quotes, like "these".' * is_curly


@dataclass(frozen=True)
class Settings:
    """A TOML file, or the table in it that `path` leads to."""

    file: Path
    lines: list[str]
    values: dict[str, Any]
    path: tuple[str | int, ...] = ()

    def allow(self, *names: str) -> None:
        """Refuse any other setting."""
        for name in self.values:
            if name not in names:
                words = f"There is no setting {quoted(name)} here. {suggestion(name, names)}"
                raise self.mistake(words, name)

    def get(self, name: str, kind: type | tuple[type, ...], default: Any = None) -> Any:
        """A setting of some type. With no default, it has to be there."""
        kinds = kind if isinstance(kind, tuple) else (kind,)
        if name not in self.values:
            if default is None:
                raise self.mistake(f"A line that begins `{name} =` is missing.")
            return default
        if type(value := self.values[name]) not in kinds:
            raise self.mistake(f"{name} must be {_KINDS[kinds[0]]}, not {quoted(value)}.", name)
        return value

    def each(self, name: str, *kinds: type) -> list[Any]:
        """A list, which may be left out, of things of some type."""
        values: list[Any] = self.get(name, list, [])
        for value in values:
            if type(value) not in kinds:
                words = f"Each item of {name} must be {_KINDS[kinds[0]]}, not {quoted(value)}."
                raise self.mistake(words, name)
        return values

    def table(self, name: str, index: int | None = None) -> "Settings":
        """A table inside this one, or one of a list of them."""
        if index is None:
            return Settings(self.file, self.lines, self.get(name, dict, {}), (*self.path, name))
        return Settings(self.file, self.lines, self.values[name][index], (*self.path, name, index))

    def mistake(self, words: str, *path: str) -> Mistake:
        """A mistake at the line that begins a setting, or this table."""

        def is_within(count: int) -> bool:  # A parser keeps no line numbers, so ask it in parts.
            for end in range(count, len(self.lines) + 1):
                with suppress(tomllib.TOMLDecodeError):
                    return _holds(tomllib.loads("\n".join(self.lines[:end])), (*self.path, *path))
            return True

        line = bisect_left(range(len(self.lines)), True, key=is_within)
        return Mistake(self.file, max(1, line), words)

    @contextmanager
    def about(self, name: str) -> Iterator[None]:
        """Put any refusal down to a setting."""
        try:
            yield
        except Mistake:
            raise
        except (ValueError, ArithmeticError) as problem:
            raise self.mistake(str(problem), name) from None


def read_settings(file: Path) -> Settings:
    """Read TOML, putting right the quotes and capitals that a word processor changes."""
    lines = re.sub(r'["“”„]{3}(?=[^"“”]|$)', '"""', read_source(file)).split("\n")
    # Such a line is good TOML, but would make one item of two.
    lines = [_repaired(line) if re.match(r'[^“„]*"[^“„]*”, *“', line) else line for line in lines]
    for _ in range(_MOST_REPAIRS):
        try:
            return Settings(file, lines, tomllib.loads("\n".join(lines)))
        except RecursionError:
            raise Mistake(file, 1, "The brackets are nested too deeply.") from None
        except tomllib.TOMLDecodeError as error:
            reason, _, place = str(error).rpartition(" (at ")
            found = re.match(r"line (\d+)", place)
            at = int(found[1]) - 1 if found else len(lines) - 1
            if (repaired := _repaired(lines[at])) == lines[at]:
                raise _unreadable(file, lines, at, reason) from None
            lines[at] = repaired
    raise Mistake(file, at + 1, 'There are too many curly quotes. Use straight ones, like "these".')


def _repaired(line: str) -> str:
    line = _CLOSING.sub('"', _OPENING.sub(r'\1"', line))
    return re.sub(r"(?i)(?<==) *(true|false)\s*$", lambda found: found[0].lower(), line)


def _unreadable(file: Path, lines: list[str], at: int, reason: str) -> Mistake:
    """A quote or a bracket that is left open is noticed later than where it is."""
    if reason.startswith(("Cannot overwrite", "Cannot declare")):
        return Mistake(file, at + 1, "This is given twice. Change its name, or delete one.")
    start = at
    while start and not _is_toml(lines[:start]):
        start -= 1
    where = f" by line {at + 1}" if start < at else ""
    advice = 'Text and fractions go in "quotes", and a list is like ["one", "two"].'
    return Mistake(file, start + 1, f"This cannot be read ({reason.lower()}{where}). {advice}")


def _is_toml(lines: list[str]) -> bool:
    with suppress(tomllib.TOMLDecodeError):
        tomllib.loads("\n".join(lines))
        return True
    return False


def _holds(values: Any, path: tuple[str | int, ...]) -> bool:
    try:
        for step in path:
            values = values[step]
    except LookupError:
        return False
    return True
