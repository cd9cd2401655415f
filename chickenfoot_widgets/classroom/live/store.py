"""A class's SQLite file, as docs/formats.md describes it. What a method writes is then on disk."""

import json
import os
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ...lessons.handin import written
from ...lessons.journal import SNAPSHOTS, Event, Journal, new_id, union
from ...support.checks import Refusal
from .limits import LARGEST_WORK, MOST_COMPUTERS, MOST_EVENTS, Denied

FILE = ".class.sqlite3"
APPLICATION, VERSION = int.from_bytes(b"CkFt"), 1
_LETTERS = "BCDFGHJKMNPRTVWXY346789"
"""For the code: none looks like another from the back of a room, and they spell no word."""
_TABLES = """
CREATE TABLE about (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (id TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE computers (
    digest TEXT PRIMARY KEY, pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE);
CREATE TABLE requests (
    digest TEXT PRIMARY KEY, pupil TEXT NOT NULL, name TEXT NOT NULL, number INTEGER NOT NULL,
    time INTEGER NOT NULL);
CREATE TABLE events (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE, lesson INTEGER NOT NULL,
    id TEXT NOT NULL, time INTEGER NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL,
    writer TEXT NOT NULL, count INTEGER NOT NULL, size INTEGER NOT NULL, json TEXT NOT NULL,
    UNIQUE (pupil, lesson, id));
CREATE INDEX arrivals ON events (pupil, number);
CREATE TABLE switches (
    lesson INTEGER NOT NULL, key TEXT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (lesson, key));
"""


class Request(NamedTuple):
    """A computer that waits for the teacher to let it in as a pupil, who may be a new one.

    number: shown on both screens, so that she can tell whose computer it is.
    """

    digest: str
    pupil: str
    name: str
    number: int
    time: int


class Delivery(NamedTuple):
    """Some events for one pupil's journal of one lesson."""

    pupil: str
    lesson: int
    events: Sequence[Event]


def _event(fields: dict[str, Any]) -> Event:
    """It was checked on its way in."""
    fields.setdefault("kind", "")
    fields["events"] = tuple(map(_event, fields.get("events", ())))
    return Event(**fields)


def digest_of(token: str) -> str:
    """What is kept of the secret that a pupil's browser holds."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Store:
    """Opens the class in a folder, or begins one. Only one program can have it open."""

    def __init__(self, folder: Path, course: str = "") -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / FILE
        if not self.path.exists():
            os.close(os.open(self.path, os.O_CREAT, 0o600))
        self._db = sqlite3.connect(self.path, timeout=0)
        try:
            self._prepare(course)
            self.about: dict[str, str] = dict(self._db.execute("SELECT name, value FROM about"))
            """The class's `id`, its `code`, the teacher's `secret`, and the `course`."""
            if self.about["course"] != course:
                theirs = self.about["course"]
                needs = f'the --course whose id is "{theirs}"' if theirs else "no --course"
                raise Refusal(f"{folder.name} took another course. Give {needs}, or a new name.")
        except sqlite3.Error as problem:
            self._db.close()
            if problem.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Refusal(f"{folder.name} is already being served. Stop that first.") from None
            raise Refusal(f"{self.path} cannot be used, and is left alone: {problem}.") from None
        except Refusal:
            self._db.close()
            raise

    def _prepare(self, course: str) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        application, version, tables = (
            self._db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "schema_version")
        )
        if tables and application != APPLICATION:
            raise Refusal(f"{self.path} is not a class's store, and is left alone.")
        if version > VERSION:
            raise Refusal(
                f"{self.path} has format version {version}, and this chickenfoot-widgets reads "
                f"only up to version {VERSION}. Please upgrade it."
            )
        for setting in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=1",
            "secure_delete=1",
        ):
            self._db.execute(f"PRAGMA {setting}")
        with self._db:
            if tables:
                self._db.execute("BEGIN EXCLUSIVE")  # The lock is then held until closing.
                return
            marks = f"PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION};"
            self._db.executescript(f"BEGIN EXCLUSIVE; {marks} {_TABLES}")
            code = "".join(secrets.choice(_LETTERS) for _ in range(6))
            about = {"id": new_id(), "code": code, "secret": secrets.token_hex(16)}
            self._db.executemany(
                "INSERT INTO about VALUES (?, ?)", [*about.items(), ("course", course)]
            )

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.OperationalError as problem:
            raise Denied(507, f"The class cannot be saved: {problem}.") from None

    def names(self) -> dict[str, str]:
        """Each pupil's name, under their id."""
        return dict(self._db.execute("SELECT id, name FROM pupils"))

    def pupil_at(self, digest: str) -> str:
        """Who a computer has been let in as, if anybody."""
        row = self._db.execute("SELECT pupil FROM computers WHERE digest = ?", [digest]).fetchone()
        return str(row[0]) if row else ""

    def admit(self, digest: str, pupil: str, name: str) -> None:
        """Let a computer work as a pupil, who is added if new."""
        with self._writing() as db:
            db.execute("INSERT OR IGNORE INTO pupils VALUES (?, ?)", [pupil, name])
            db.execute("INSERT OR REPLACE INTO computers VALUES (?, ?)", [digest, pupil])
            db.execute("DELETE FROM requests WHERE digest = ?", [digest])
            db.execute(
                "DELETE FROM computers WHERE rowid IN (SELECT rowid FROM computers"
                " WHERE pupil = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                [pupil, MOST_COMPUTERS],
            )

    def requests(self) -> list[Request]:
        """Those that wait, oldest first."""
        return [Request(*row) for row in self._db.execute("SELECT * FROM requests ORDER BY rowid")]

    def request(self, digest: str) -> Request | None:
        """A computer's request, if it is waiting."""
        row = self._db.execute("SELECT * FROM requests WHERE digest = ?", [digest]).fetchone()
        return Request(*row) if row else None

    def ask(self, digest: str, pupil: str, name: str, number: int) -> None:
        """Add a request."""
        with self._writing() as db:
            row = [digest, pupil, name, number, int(time.time())]
            db.execute("INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?, ?)", row)

    def dismiss(self, digests: Collection[str]) -> None:
        """Forget some requests."""
        with self._writing() as db:
            db.executemany("DELETE FROM requests WHERE digest = ?", [[one] for one in digests])

    def add(self, deliveries: Sequence[Delivery]) -> list[bool]:
        """Merge each into its journal, and say of each whether there was room for all of it."""
        fits = []
        with self._writing() as db:
            db.execute("BEGIN")
            for pupil, lesson, events in deliveries:
                db.execute("SAVEPOINT delivery")
                self._insert(pupil, lesson, events)
                self._drop_replaced(pupil, lesson)
                size, count = db.execute(
                    "SELECT total(size), total(count * (lesson = ?)) FROM events WHERE pupil = ?",
                    [lesson, pupil],
                ).fetchone()
                fits.append(size <= LARGEST_WORK and count <= MOST_EVENTS)
                if not fits[-1]:
                    db.execute("ROLLBACK TO delivery")
                db.execute("RELEASE delivery")
        return fits

    def _insert(self, pupil: str, lesson: int, events: Sequence[Event]) -> None:
        for one in events:
            text = json.dumps(written(one), ensure_ascii=False)
            sizes = [1 + len(one.events), len(text.encode())]
            self._db.execute(
                "INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [pupil, lesson, one.id, one.time, one.kind, one.key, one.by, *sizes, text],
            )

    def _drop_replaced(self, pupil: str, lesson: int) -> None:
        rows = self._db.execute(
            "SELECT time, id, kind, key, '', writer FROM events WHERE pupil = ? AND lesson = ?"
            f" AND kind IN ({', '.join('?' * len(SNAPSHOTS))})",
            [pupil, lesson, *SNAPSHOTS],
        )
        snapshots = {Event(*row) for row in rows}
        self._db.executemany(
            "DELETE FROM events WHERE pupil = ? AND lesson = ? AND id = ?",
            [[pupil, lesson, one.id] for one in snapshots.difference(union(snapshots))],
        )

    def since(self, pupil: str, number: int) -> list[tuple[int, int, str, str]]:
        """A pupil's events that came after one: the number, lesson, id and JSON of each."""
        query = "SELECT number, lesson, id, json FROM events WHERE pupil = ? AND number > ?"
        return self._db.execute(query, [pupil, number]).fetchall()

    def journal(self, pupil: str, lesson: int) -> Journal:
        """All that a pupil has sent for a lesson."""
        query = "SELECT json FROM events WHERE pupil = ? AND lesson = ?"
        events = (_event(json.loads(row[0])) for row in self._db.execute(query, [pupil, lesson]))
        return Journal(lesson, pupil, union(events), self.about["course"])

    def places(self) -> list[tuple[str, int]]:
        """The pupil and lesson of every journal, with the last to change at the end."""
        query = "SELECT pupil, lesson FROM events GROUP BY pupil, lesson ORDER BY max(number)"
        return self._db.execute(query).fetchall()

    def switches(self) -> dict[tuple[int, str], str]:
        """What the teacher has set, by lesson and key."""
        return {(row[0], row[1]): row[2] for row in self._db.execute("SELECT * FROM switches")}

    def switch(self, lesson: int, key: str, state: str) -> None:
        """Set one of those."""
        with self._writing() as db:
            db.execute("INSERT OR REPLACE INTO switches VALUES (?, ?, ?)", [lesson, key, state])

    def delete(self, pupil: str) -> None:
        """Take a pupil out, leaving nothing of theirs in the file or its log."""
        with self._writing() as db:
            db.execute("DELETE FROM pupils WHERE id = ?", [pupil])
            db.execute("DELETE FROM requests WHERE pupil = ?", [pupil])
        for tidying in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
            with suppress(sqlite3.OperationalError):  # The disk may be full.
                self._db.execute(tidying)

    def close(self) -> None:
        """Let go of the file."""
        self._db.close()
