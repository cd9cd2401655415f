"""Who is ahead of whom, and where the deals cannot tell."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...simulation import Tournament
from ...support.intervals import Estimate
from ...support.words import columns, counted, listed
from .entries import YARDSTICKS
from .fixtures import OPPONENT, RULES, Fixtures
from .judging import Failure, Result

MOST_NAMED = 3


class Row(NamedTuple):
    """One line of the table. Our own bots take no place."""

    result: Result
    saved: Estimate
    place: int | None = None
    best: int | None = None
    """The place behind only those that are clearly better."""
    worst: int | None = None
    """The place ahead of only those that are clearly worse."""

    @property
    def could_be(self) -> str:
        """The places that the deals cannot rule out: "2 to 5"."""
        return f"{self.best} to {self.worst}" if self.best != self.worst else str(self.best or "")


@dataclass(frozen=True)
class Standings:
    """The outcome of a league."""

    fixtures: Fixtures
    results: tuple[Result, ...]
    failures: tuple[Failure, ...]

    @cached_property
    def rows(self) -> list[Row]:
        """Entries and yardsticks, best first. Two entries are compared deal by deal."""
        results = {result.name: result for result in self.results}
        leads = np.array([result.leads for result in self.results])
        pairs = RULES.players * (RULES.players - 1)
        table = Tournament(tuple(results), RULES, self.fixtures.seed, leads, pairs)
        entries = [name for name in results if name not in YARDSTICKS]
        rows = []
        for name, saved in table.edges.items():
            places = []
            if name in entries:
                gaps = [table.gap(name, other) for other in entries]
                places = [
                    1 + sum(gap.mean < 0 for gap in gaps),
                    1 + sum(gap.high < 0 for gap in gaps),
                    len(entries) - sum(gap.low > 0 for gap in gaps),
                ]
            rows.append(Row(results[name], saved, *places))
        return rows

    @property
    def verdict(self) -> str:
        """Name the winner, if the deals can tell."""
        entries = [row for row in self.rows if row.place]
        if len(entries) < 2:
            return f"Only {entries[0].result.name} finished." if entries else "No entry finished."
        first = entries[0]
        if first.worst == 1:
            return f"{first.result.name} wins, by more than luck would explain."
        close = [row.result.name for row in entries if row.best == 1]
        if len(close) == 1:  # Those that it cannot shake off are clearly behind somebody else.
            return f"{close[0]} leads, but luck could explain it."
        who = listed(close) if len(close) <= MOST_NAMED else f"{len(close)} entries"
        return f"First place is too close to call between {who}."

    @property
    def method(self) -> str:
        """What was played."""
        fixtures = self.fixtures
        return (
            f"Each played {counted(fixtures.rounds, 'round')} against three {OPPONENT[0]} bots: "
            f"the same {fixtures.deals:,} deals from every seat, seed {fixtures.seed}."
        )

    def __str__(self) -> str:
        rows = [(f"{r.place or '':>3} {r.result.name}", r.saved, r.could_be) for r in self.rows]
        lines = [columns(["", "points saved a round", "could be"], rows), ""]
        if self.failures:
            lines += ["Did not finish:", *(f"  {f.name}: {f.reason}" for f in self.failures), ""]
        return "\n".join([*lines, self.verdict, self.method])
