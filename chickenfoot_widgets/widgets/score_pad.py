"""Keeping score for a game played with real tiles."""

import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

import traitlets

from ..drawing.game_scenes import sheet_scene
from ..drawing.scene import Scene
from ..drawing.svg import svg
from ..drawing.totals_chart import race_scene
from ..scoresheet import ScoreSheet, parse_scores
from ..scoresheet.entries import Entry
from ..scoresheet.grid import MOST_BYTES
from ..support.checks import Refusal
from ..support.display import Bundle
from ..support.words import counted, listed
from .keeping import Parts, keep
from .panel import Download, Panel, Shown

_UNDOS = 200


class ScorePad(Panel):
    """A score sheet to fill in: type a number, or the tiles left in a hand.

    Give the players' names, or a sheet from `read_scores` to carry on with. The trait `sheet`
    always holds the scores as they stand.
    """

    script = "score_pad.js"
    styles = ("score_pad.css",)

    sheet = traitlets.Instance(ScoreSheet)

    def __init__(
        self,
        names: Iterable[str] | ScoreSheet = ("Player 1", "Player 2", "Player 3", "Player 4"),
        *,
        highest: int = 9,
        double_blank: int | None = None,
    ) -> None:
        sheet = names if isinstance(names, ScoreSheet) else ScoreSheet.blank(names, highest=highest)
        self._earlier: list[ScoreSheet] = []
        super().__init__(
            sheet=sheet if double_blank is None else sheet.with_double_blank(double_blank)
        )
        self.observe(self.follow, "sheet")
        self.refresh()
        keep(self, self._parts(), self._parts, self._restore)

    def _parts(self) -> Parts:
        sheet = self.sheet
        rounds = [[d, [sheet.typed(d, name) for name in sheet.names]] for d in sheet.doubles]
        whole = [sheet.names, sheet.double_blank, rounds, sheet.file_warnings]
        return {"sheet": json.dumps(whole, ensure_ascii=False)}

    def _restore(self, parts: Parts) -> None:
        names, double_blank, rounds, warnings = json.loads(parts["sheet"])
        highest = len(rounds) - 1
        blank = ScoreSheet.blank(names, highest=highest, double_blank=double_blank)
        doubles = tuple(int(double) for double, _ in rounds)
        entries = tuple(tuple(Entry.parse(typed, highest) for typed in row) for _, row in rounds)
        if set(doubles) != set(blank.doubles) or {*map(len, entries)} != {len(names)}:
            raise Refusal("The sheet is damaged.")
        self._earlier = []  # Those sheets may be another pupil's.
        self.sheet = replace(
            blank, doubles=doubles, entries=entries, file_warnings=tuple(map(str, warnings))
        )

    @property
    def totals(self) -> dict[str, int]:
        """Each player's points so far."""
        return self.sheet.totals

    def present(self) -> Shown:
        """Work out what the page should show now."""
        sheet, chart = self.sheet, self._chart()
        scores, winners, ranks = sheet.scores, sheet.round_winners, sheet.ranks
        missing = set(sheet.missing)
        rows = [
            [
                {
                    "typed": entry.typed,
                    "points": scores[double][name],
                    "won": name in winners.get(double, ()),
                    "missing": (double, name) in missing,
                }
                for name, entry in zip(sheet.names, entries, strict=True)
            ]
            for double, entries in zip(sheet.doubles, sheet.entries, strict=True)
        ]
        return {
            "names": sheet.names,
            "doubles": sheet.doubles,
            "rows": rows,
            "totals": list(sheet.totals.values()),
            "ranks": [ranks.get(name) for name in sheet.names],
            "doubleBlank": sheet.double_blank,
            "sentence": self._standing(),
            "warnings": sheet.warnings,
            "chart": svg(chart),
            "chartWords": chart.description,
            "canUndo": bool(self._earlier),
            "limit": MOST_BYTES,
        }

    def _chart(self) -> Scene:
        return race_scene(len(self.sheet.played), self.sheet.running_totals)

    def _standing(self) -> str:
        sheet = self.sheet
        if not sheet.played:
            return "Type each player's points, or the tiles left, like 6-4 3-3. Going out scores 0."
        first = [name for name, rank in sheet.ranks.items() if rank == 1]
        if sheet.winners:
            verb = "wins" if len(first) == 1 else "share the game"
            return f"{listed(first)} {verb} with the lowest total, {sheet.totals[first[0]]}."
        told = []
        if first:
            verb = "leads" if len(first) == 1 else "share the lead"
            told.append(f"After {counted(len(sheet.finished), 'round')}, {listed(first)} {verb}.")
        if sheet.missing:
            double = sheet.missing[0][0]
            late = listed(name for center, name in sheet.missing if center == double)
            told.append(f"The round on {double}-{double} still needs a score for {late}.")
        return " ".join(told)

    def still(self) -> Bundle:
        """The picture that stands in for the widget in a saved notebook."""
        rows = {f"{d}-{d}": list(scores.values()) for d, scores in self.sheet.scores.items()}
        totals = list(self.totals.values())
        return self.still_of(sheet_scene(self.sheet.names, rows, totals, self._standing()))

    def __repr__(self) -> str:
        return f"<ScorePad for {listed(self.sheet.names)}>"

    def do_entry(self, double: int, seat: int, typed: str) -> None:
        """Fill in, correct or empty a cell."""
        name = self.sheet.names[seat]
        try:
            self._change(self.sheet.with_entry(double, name, typed))
        except Refusal as problem:
            raise Refusal(f"{name}, on {double}-{double}: {problem}") from None

    def do_order(self, double: int, row: int) -> None:
        """Play a double at another point of the game."""
        self._change(self.sheet.with_round_at(double, row))

    def do_double_blank(self, points: int) -> None:
        """Change what 0-0 counts."""
        self._change(self.sheet.with_double_blank(points))

    def do_rename(self, seat: int, typed: str) -> None:
        """Rename a player."""
        self._change(self.sheet.with_name(self.sheet.names[seat], typed))

    def do_add_player(self) -> None:
        """Add a column."""
        taken = {name.casefold() for name in self.sheet.names}
        number = next(n for n in count(len(taken) + 1) if f"player {n}" not in taken)
        self._change(self.sheet.with_player(f"Player {number}"))

    def do_remove_player(self, seat: int) -> None:
        """Take away a column."""
        self._change(self.sheet.without_player(self.sheet.names[seat]))

    def do_clear(self) -> None:
        """Empty every cell, for another game with the same players."""
        old = self.sheet
        self._change(
            ScoreSheet.blank(old.names, highest=old.highest, double_blank=old.double_blank)
        )

    def do_undo(self) -> None:
        """Take back the last change, even an upload."""
        if self._earlier:
            self.sheet = self._earlier.pop()

    def do_download(self) -> Download:
        """Save the sheet as CSV."""
        return Download("chickenfoot-scores.csv", self.sheet.to_csv().encode())

    def do_upload(self, name: str, content: bytes) -> None:
        """Carry on with a sheet from a file. A bad file changes nothing."""
        self._change(parse_scores(content, name))

    def _change(self, sheet: ScoreSheet) -> None:
        if (sheet, sheet.warnings) != (self.sheet, self.sheet.warnings):
            self._earlier = [*self._earlier[-_UNDOS:], self.sheet]
            self.sheet = sheet
