"""Checks on what people type, with messages that say what to type instead."""

import operator
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import SupportsIndex

from .words import counted, quoted

LONGEST_NAME = 40
_FLOATS_SKIP_FROM = 2**53  # A larger float may not be the number that was typed.
_NOT_IN_SVG = "\ufffe\uffff"


class Refusal(ValueError):
    """Something that a person asked for or typed cannot be done. The message is written for them.

    Widgets and commands show it as it is. Any other error is a fault in the program.
    """


def whole_number(what: str, value: object, least: int, most: int | None = None) -> int:
    """Return `value` as an int, or say why it cannot be `what`. 1e6 and 4.0 are whole too."""
    if isinstance(value, float) and value.is_integer() and abs(value) < _FLOATS_SKIP_FROM:
        value = int(value)
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        with suppress(TypeError):  # A NumPy array claims to be an index, and then refuses.
            number = operator.index(value)
            if least <= number and (most is None or number <= most):
                return number
    span = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise Refusal(f"{what} must be a whole number {span}, not {quoted(value)}.")


def player_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    """Return one distinct name for each seat. With no names, seats are numbered from 1."""
    if names is None:
        return tuple(f"Player {seat + 1}" for seat in range(players))
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise Refusal(f'Give the names as a list, like ["Ada", "Ben"], not {quoted(names)}.')
    tidy = tuple(_name(name) for name in names)
    if len(tidy) != players:
        raise Refusal(f"There are {players} players but {counted(len(tidy), 'name')}.")
    for seat, name in enumerate(tidy):
        if name.casefold() in map(str.casefold, tidy[:seat]):
            raise Refusal(f"Two players are called {name}. Give each a name of their own.")
    return tidy


def _name(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise Refusal(f"A name must be some text, not {quoted(name)}.")
    # One keyboard types an accented letter whole, and another as a letter and an accent.
    name = unicodedata.normalize("NFC", name.strip())
    if len(name) > LONGEST_NAME:
        raise Refusal(f"The name {quoted(name)} is longer than {LONGEST_NAME} letters.")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _NOT_IN_SVG for c in name):
        raise Refusal(f"The name {quoted(name)} has a character that cannot be printed.")
    return name
