"""The Analyze button of a replay or a table, which puts an analysis board in its place."""

from typing import Any

import traitlets
from ipywidgets import widget_serialization

from ...play.analysis.study import Study
from ..board_panel import BoardPanel
from ..keeping import Parts
from .widget import Analysis

_PREFIX = "analysis-"


class AnalyzablePanel(BoardPanel):
    """A board that can open an analysis, and keeps it among its own parts.

    Each `owner` has an analysis of their own, so that Undo cannot show another person's hand.
    """

    analysis = traitlets.Instance(Analysis, allow_none=True).tag(sync=True, **widget_serialization)
    """The analysis that is open, if any."""

    def __init__(self, **traits: Any) -> None:
        self._analyses: dict[str, Analysis] = {}
        self.analysis_parts: Parts = {}
        super().__init__(**traits)

    def analysis_changed(self) -> None:
        """Keep `analysis_parts`."""
        raise NotImplementedError

    def open_analysis(self, study: Study, owner: str = "all", full_screen: bool = False) -> None:
        """Show a game in its owner's analysis, with the lines that they have already tried."""
        if owner not in self._analyses:
            analysis = Analysis(numerals=self.numerals, full_screen=full_screen, _is_kept=False)
            try:
                if kept := self._kept_for(owner):
                    analysis.restore(kept)
            except Exception:
                analysis.close()
                self._keep(owner, {})
                raise
            analysis.observe(lambda _: self._keep(owner, analysis.parts()), "shown")
            self._analyses[owner] = analysis
        self._analyses[owner].take_up(study)
        self.analysis = self._analyses[owner]

    def restore_analyses(self, parts: Parts) -> None:
        """Go back to the `analysis_parts` that are among a widget's parts."""
        self.analysis_parts = {key: it for key, it in parts.items() if key.startswith(_PREFIX)}
        for owner, analysis in list(self._analyses.items()):
            if not (kept := self._kept_for(owner)):  # Another pupil has sat down.
                self.analysis = None if self.analysis is analysis else self.analysis
                self._analyses.pop(owner).close()
            elif kept != analysis.parts():
                analysis.restore(kept)
                analysis.refresh()

    def do_close_analysis(self) -> None:
        """Go back to this board."""
        self.analysis = None

    def close(self) -> None:
        """Close the widget and its analyses."""
        for analysis in getattr(self, "_analyses", {}).values():
            analysis.close()
        super().close()

    def _kept_for(self, owner: str) -> Parts:
        prefix, parts = f"{_PREFIX}{owner}/", self.analysis_parts.items()
        return {key.removeprefix(prefix): text for key, text in parts if key.startswith(prefix)}

    def _keep(self, owner: str, parts: Parts) -> None:
        if parts != self._kept_for(owner):
            prefix, old = f"{_PREFIX}{owner}/", self.analysis_parts.items()
            others = {key: text for key, text in old if not key.startswith(prefix)}
            self.analysis_parts = others | {prefix + key: text for key, text in parts.items()}
            self.analysis_changed()
