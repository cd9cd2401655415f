"""An analysis as a file. Every move is replayed, so one that opens holds only legal lines."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from ...game import View
from ...game import game as saved_game
from ...game.loading import parse_game
from ...support.checks import Refusal, whole_number
from ...support.files import parse_json
from ...support.words import quoted
from .position_line import parse_line, position_line
from .steps import Moment, Step
from .study import MOST_ROUNDS, Study, require_room
from .tree import ROOT, Node, Nodes, Tree, checked_note, grow

FORMAT = "chickenfoot-analysis"
VERSION = 1
LARGEST_FILE = 2_000_000

Record = dict[str, Any]


def study_text(study: Study) -> str:
    """The analysis as JSON, with a row for each line so that a person can read it."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "at": place_of(study)})
    rounds = ",\n".join(map(round_text, study.trees))
    return f'{head[:-1]},\n "rounds": [\n{rounds}]}}\n'


@lru_cache(maxsize=2 * MOST_ROUNDS)  # It is saved at every change, which touches one tree at most.
def round_text(tree: Tree) -> str:
    """One round's part of the file."""
    places: dict[int, tuple[int, int]] = {}
    rows = []
    for index, keys in enumerate(tree.lines()):
        numbered = list(enumerate(keys, start=1 if index else 0))
        places |= {key: (index, count) for count, key in numbered}
        line: Record = {"from": places[tree[keys[0]].parent]} if index else {}
        line["moves"] = list(map(str, tree.steps(keys)))
        if notes := {count: tree[key].note for count, key in numbered if tree[key].note}:
            line["notes"] = notes
        rows.append(f"    {json.dumps(line, ensure_ascii=False)}")
    start = json.dumps(position_line(tree[ROOT].moment.position), ensure_ascii=False)
    lines = ",\n".join(rows)
    return f'  {{"start": {start},\n   "lines": [\n{lines}]}}'


def place_of(study: Study) -> tuple[int, int, int]:
    """The round, the line in it, and how many of that line's moves have been made."""
    index, keys = next(pair for pair in enumerate(study.tree.lines()) if study.key in pair[1])
    return study.round, index, keys.index(study.key) + (index > 0)


def parse_study(content: bytes) -> Study:
    """Read a saved analysis, or a saved game as the start of one."""
    if len(content) > LARGEST_FILE:
        raise Refusal(f"The file is too large: an analysis is at most {LARGEST_FILE // 10**6} MB.")
    saved = parse_json(content, Refusal)
    kind = saved.get("format") if isinstance(saved, dict) else None
    if kind == saved_game.FORMAT:
        return Study.of(parse_game(content)).checked()
    if kind != FORMAT:
        raise Refusal("This is neither a saved analysis nor a saved game.")
    if (version := whole_number('"version"', saved.get("version"), 1)) > VERSION:
        raise Refusal(
            f"The analysis was saved in format version {version} by a newer chickenfoot-widgets. "
            f"This one reads up to version {VERSION}, so please upgrade it."
        )
    return study_from(_list(saved, "rounds"), saved.get("at"))


def study_from(rounds: list[Any], place: object) -> Study:
    """Read the records of some rounds. A place that is not in them means the start."""
    if not rounds:
        raise Refusal("The analysis has no rounds.")
    require_room(len(rounds), 0, 0)
    starts, moves, hidden = [], 0, 0
    for number, record in enumerate(rounds, start=1):  # Count before the slow work of replaying.
        with _within(f"Round {number}"):
            lines = _list(record, "lines")
            count = sum(len(_list(line, "moves")) for line in lines)
            start, steps = parse_line(str(record.get("start")))
            if steps or not lines:
                raise Refusal('Its moves must be in "lines", which begins with the main line.')
        starts.append(start)
        moves, hidden = moves + count, hidden + count * isinstance(start, View)
        require_room(len(rounds), moves, hidden)
    trees, places = [], []
    for number, (start, record) in enumerate(zip(starts, rounds, strict=True), start=1):
        nodes = {ROOT: Node(Moment(start))}
        lines = []
        for index, line in enumerate(record["lines"]):
            with _within(f"Round {number}, {f'side line {index}' if index else 'main line'}"):
                lines.append(_line(line, nodes, lines))
        trees.append(Tree(nodes))
        places.append(lines)
    study = Study(tuple(trees)).checked()
    try:
        round, *within = _indexes(place, 3)
        return study.going(_key(within, places[round]), round)
    except (Refusal, IndexError):
        return study


def _line(line: Record, nodes: Nodes, earlier: list[list[int]]) -> list[int]:
    """Add a line to `nodes`. Returns the key that it leaves from, and then one for each move."""
    keys = [_key(_indexes(line.get("from"), 2), earlier) if earlier else ROOT]
    for count, written in enumerate(line["moves"], start=1):
        with _within(f"move {count} ({quoted(written)})"):
            keys.append(grow(nodes, keys[-1], Step.parse(str(written))))
    notes, counts = line.get("notes", {}), {str(count): key for count, key in enumerate(keys)}
    if not isinstance(notes, dict) or not notes.keys() <= counts.keys():
        raise Refusal(f'"notes" must be by move, like {{"1": "Why?"}}, not {quoted(notes)}.')
    for count, note in notes.items():
        node = nodes[counts[count]]
        both = " ".join(filter(None, [node.note, checked_note(note)]))
        nodes[counts[count]] = node._replace(note=checked_note(both))
    return keys


def _indexes(written: object, count: int) -> list[int]:
    if not isinstance(written, list) or len(written) != count:
        raise Refusal(f'"from" must be a line and a move, like [0, 12], not {quoted(written)}.')
    return [whole_number('Each of "from"', number, 0) for number in written]


def _key(place: list[int], lines: list[list[int]]) -> int:
    line, move = place
    if line >= len(lines) or move >= len(lines[line]):
        raise Refusal(f'"from" is {place}, but no earlier line has such a move.')
    return lines[line][move]


def _list(record: object, key: str) -> list[Any]:
    value = record.get(key) if isinstance(record, dict) else None
    if not isinstance(value, list):
        raise Refusal(f'"{key}" is missing, or is not a list.')
    return value


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as problem:
        raise Refusal(f"{place}: {problem}") from None
