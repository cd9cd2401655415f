"""A table's rule card and score sheet as one web page to print. A browser's Python can make it."""

import re
from collections.abc import Sequence
from html import escape

from ...game import Game, Rules
from ...lessons.markup import blocks
from . import rule_words
from .agreement import Agreement

_STYLE = """
body { font: 11.5pt/1.4 sans-serif; max-width: 46em; margin: 1em auto; padding: 0 1em }
h1 { font-size: 20pt; margin: .5em 0 .3em } h2 { font-size: 13pt; margin: .8em 0 0 }
p, ul { margin: .3em 0 } span { white-space: nowrap }
table { border-collapse: collapse; margin: .6em 0; text-align: center }
th, td { border: 1px solid; padding: .1em .5em }
section { break-before: page }
section table { width: 100%; height: 195mm; table-layout: fixed }
section th { font-size: 9pt; padding: .1em; overflow-wrap: anywhere }
section tr:first-child:has(th:nth-child(10)) th { font-size: 7pt }
"""


def card_page(table: Rules | Game) -> str:
    """The HTML of two pages: the table's own rules, and a score sheet with its players' names."""
    agreed = Agreement.of(table)
    sections = rule_words.sections(agreed).items()
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>Chicken Foot rules</title><style>{_STYLE}</style>"
        f"<h1>{rule_words.CARD_TITLE}</h1>{_prose(rule_words.setting_up(agreed))}"
        f"{_table(rule_words.deal_rows(agreed))}"
        f"{''.join(f'<h2>{title}</h2>{_prose(text)}' for title, text in sections)}"
        f"<section><h1>{rule_words.sheet_title(agreed)}</h1>"
        f"{_prose(rule_words.how_to_score(agreed))}{_table(rule_words.sheet_rows(agreed))}"
        "</section></html>\n"
    )


def _prose(text: str) -> str:
    parts = []
    for kind, spans in blocks(text):
        runs = (f"<b>{escape(run)}</b>" if style == "bold" else escape(run) for style, run in spans)
        words = re.sub(r"\d+-\d+", r"<span>\g<0></span>", "".join(runs))  # Never split a tile.
        parts.append(f"<ul><li>{words}</li></ul>" if kind == "bullet" else f"<p>{words}</p>")
    return "".join(parts).replace("</ul><ul>", "")


def _table(rows: Sequence[Sequence[object]]) -> str:
    lines = []
    for down, row in enumerate(rows):
        tags = ["td" if down and across else "th" for across in range(len(row))]
        cells = (f"<{tag}>{escape(str(it))}</{tag}>" for tag, it in zip(tags, row, strict=True))
        lines.append(f"<tr>{''.join(cells)}</tr>")
    return f"<table>{''.join(lines)}</table>"
