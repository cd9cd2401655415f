"""The files of results, saved without harming any that somebody else has made or changed.

The folder keeps a list of what the last league wrote, with a fingerprint of each file. Only a file
that still matches that list is replaced or removed.
"""

import json
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from itertools import count
from os.path import lexists
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile

from jinja2 import StrictUndefined, Template

from ...game import Game
from ...game.game import game_text
from ...support.files import parse_json, read_at_most, write_atomically
from ..gradebook.tables import Rows, csv_bytes
from .names import words_of
from .standings import Standings

LIST, FORMAT, VERSION = ".chickenfoot-league.json", "chickenfoot-league", 1
GAMES = "games"
LARGEST_FILE = 10_000_000
MOST_IN_ONE_COLUMN = 14


def prepare(out: Path) -> None:
    """Find out now, and not after all the playing, whether the results can be saved."""
    try:
        (out / GAMES).mkdir(parents=True, exist_ok=True)
        for folder in (out, out / GAMES):
            TemporaryFile(dir=folder).close()
    except OSError as problem:
        raise OSError(
            f"Cannot save the results in {out / GAMES}: {problem.strerror}. Choose another --out."
        ) from None


def write_results(standings: Standings, out: Path) -> tuple[Path, Path]:
    """Save the games, the page and the spreadsheet, and return where the last two are."""
    old, new = _still_ours(out), dict[str, str]()

    def save(wanted: str, content: bytes) -> str:
        first = PurePosixPath(wanted)
        names = (str(first.with_stem(f"{first.stem}-{n}")) if n > 1 else wanted for n in count(1))
        name = next(n for n in names if n not in new and (n in old or not lexists(out / n)))
        write_atomically(out / name, content)
        new[name] = sha256(content).hexdigest()
        return name

    played = {result.name: result.game for result in standings.results}
    played |= {it.name: Game.of(it.position) for it in standings.failures if it.position}
    try:
        games = {
            name: save(f"{GAMES}/{_file_name(name)}.json", game_text(game).encode())
            for name, game in played.items()
        }
        web_page = save("standings.html", _page(standings, games, out).encode())
        sheet = save("standings.csv", csv_bytes(_rows(standings, games)))
        for name in old.keys() - new.keys():
            (out / name).unlink()
            del old[name]
    finally:
        listing = {"format": FORMAT, "version": VERSION, "files": old | new}
        write_atomically(out / LIST, json.dumps(listing, indent=1).encode())
    return out / web_page, out / sheet


def _still_ours(out: Path) -> dict[str, str]:
    try:
        listing = parse_json(read_at_most(out / LIST, LARGEST_FILE), ValueError)
        listed = dict(listing["files"]) if listing["version"] == VERSION else {}
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    ours: dict[str, str] = {}
    for path in (*out.glob("*"), *(out / GAMES).glob("*")):
        name = path.relative_to(out).as_posix()
        with suppress(OSError):
            if name in listed and path.is_file() and not path.is_symlink():
                fingerprint = sha256(read_at_most(path, LARGEST_FILE)).hexdigest()
                ours |= {name: fingerprint} if fingerprint == listed[name] else {}
    return ours


def _file_name(name: str) -> str:
    """A name that any disk takes. Its ending avoids those that Windows forbids, like "con"."""
    return "-".join([*words_of(name.lower()), "game"])


def _replay_line(game: Path) -> str:
    """Code that works in any notebook on this computer, whatever its folder."""
    return f"import chickenfoot_widgets as cf; cf.Replay(cf.load_game({game.as_posix()!r}))"


def _page(standings: Standings, games: dict[str, str], out: Path) -> str:
    """One web page, which needs no other file and fits a projector."""
    rows = standings.rows
    low, high = min(0, *(r.saved.low for r in rows)), max(0, *(r.saved.high for r in rows))
    height = len(rows) if len(rows) <= MOST_IN_ONE_COLUMN else -(-len(rows) // 2)
    text = files(__package__).joinpath("standings.html.jinja").read_text(encoding="utf-8")
    template: Template = Template(text, autoescape=True, undefined=StrictUndefined)
    return template.render(
        standings=standings,
        replays={name: _replay_line(out / file) for name, file in games.items()},
        height=height,
        lines=min(max(height, 10), 20),
        tenths="{:z.1f}".format,
        at=lambda points: f"{4 + 92 * (points - low) / (high - low or 1):.1f}%",
    )


def _rows(standings: Standings, games: dict[str, str]) -> Rows:
    headings = "place,name,status,saved,low,high,best place,worst place,points,rounds,seed,game"
    rows: Rows = [[*headings.split(","), "reason"]]
    played = standings.fixtures.rounds, str(standings.fixtures.seed)
    for result, saved, *places in standings.rows:
        place, best, worst = (place or "" for place in places)
        edge = [round(number, 3) for number in (saved.mean, *saved.interval)]
        who = [place, result.name, "finished" if place else "yardstick"]
        points = round(result.points, 3)
        rows.append([*who, *edge, best, worst, points, *played, games[result.name], ""])
    for it in standings.failures:
        rows.append(["", it.name, "did not finish", *[""] * 8, games.get(it.name, ""), it.reason])
    return rows
