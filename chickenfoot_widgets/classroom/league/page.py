"""The standings as one web page, which needs no other file and fits a projector."""

from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from urllib.parse import quote

from .standings import Row, Standings

MOST_IN_ONE_COLUMN = 14
_HEADINGS = ("Place", "Entry", "Saves", "95% interval", "Could be")


def page(standings: Standings, games: Mapping[str, str]) -> str:
    """The page. `games` gives the file of each name's saved game."""
    rows = standings.rows
    span = min(0, *(r.saved.low for r in rows)), max(0, *(r.saved.high for r in rows))
    height = len(rows) if len(rows) <= MOST_IN_ONE_COLUMN else -(-len(rows) // 2)
    tables = [_table(rows[at : at + height], span, games) for at in range(0, len(rows), height)]
    failures = "".join(
        f"<li><b>{_linked(failure.name, games)}</b> {escape(failure.reason)}</li>"
        for failure in standings.failures
    )
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Chicken Foot league</title>
<style>{style}</style>
<main style="--lines: {min(max(height, 10), 20)}">
<h1><small>Chicken Foot league</small> {escape(standings.verdict)}</h1>
<div class="tables">{"".join(tables)}</div>
<p><b>Saves:</b> points a round fewer than its opponents, with a 95% interval.
<b>Could be:</b> the places that luck leaves open, comparing entries deal by deal.
Yellow rows could be first.
{standings.method}</p>
{failures and f"<h2>Did not finish</h2><ul>{failures}</ul>"}
<p>Names link to saved games. To watch one in a notebook:
<code>cf.Replay(cf.load_game("{escape(games[rows[0].result.name])}"))</code></p>
</main>
</html>
"""


def _table(rows: Sequence[Row], span: tuple[float, float], games: Mapping[str, str]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in _HEADINGS)
    body = "\n".join(
        f'<tr class="{"entry" if row.place else "yardstick"}{" top" * (row.best == 1)}">'
        f'<td>{row.place or ""}</td><th scope="row">{_linked(row.result.name, games)}</th>'
        f"<td><b>{row.saved.mean:z.1f}</b> ± {row.saved.margin:.1f}</td>"
        f"<td>{_interval(row, span)}</td><td>{row.could_be}</td></tr>"
        for row in rows
    ).replace("<td><b>-", "<td><b>−")
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _interval(row: Row, span: tuple[float, float]) -> str:
    def at(points: float) -> str:
        return f"{4 + 92 * (points - span[0]) / (span[1] - span[0] or 1):.1f}%"

    saved = row.saved
    kind = "better" if saved.low > 0 else "worse" if saved.high < 0 else "level"
    return (
        f'<svg class="{kind}" role="img" aria-label="{saved.low:z.1f} to {saved.high:z.1f}">'
        f'<line class="zero" x1="{at(0)}" x2="{at(0)}" y1="0" y2="100%"/>'
        f'<line x1="{at(saved.low)}" x2="{at(saved.high)}" y1="50%" y2="50%"/>'
        f'<circle cx="{at(saved.mean)}" cy="50%" r="0.22em"/></svg>'
    )


def _linked(name: str, games: Mapping[str, str]) -> str:
    text = f"<bdi>{escape(name)}</bdi>"
    return f'<a href="{quote(games[name])}" download>{text}</a>' if name in games else text
