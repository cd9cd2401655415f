"""The tagged Markdown cells of a lesson, set for paper."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape, unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph, Table

from . import formulas
from .pages import BLACK, FONTS, Strip, text_width
from .strips import LEADING, SIZE, prose

Cells = Sequence[Mapping[str, Any]]
_TAGS = {"real-tiles", "double-six", "worked-example", "summary"}
_INDENT = 18
_MARKDOWN = (
    MarkdownIt("commonmark")
    .enable("table")
    .use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
)


def passage(cells: Cells, tag: str, width: float) -> list[Flowable]:
    """The Markdown cells with this tag, less their headings. The teacher's own are left out."""
    return [
        flowable
        for cell in _tagged(cells, {tag})
        for block in SyntaxTreeNode(_MARKDOWN.parse(cell["source"])).children
        for flowable in _block(block, width)
    ]


def unknown_formulas(cells: Cells) -> Iterator[tuple[int, str]]:
    """Each formula that a worksheet will have as it was typed, after its line in lesson.md."""
    for cell in _tagged(cells, _TAGS):
        place = 0
        for node in SyntaxTreeNode(_MARKDOWN.parse(cell["source"])).walk():
            if node.type.startswith("math_"):
                latex = node.content.strip()
                place = max(place, cell["source"].find(latex.partition("\n")[0], place))
                if not formulas.can_set(latex, SIZE, node.type.startswith("math_block")):
                    yield cell["line"] + cell["source"].count("\n", 0, place), latex


def _tagged(cells: Cells, wanted: set[str]) -> Iterator[Mapping[str, Any]]:
    for cell in cells:
        tags = set(cell["metadata"].get("tags", ()))
        if cell["cell_type"] == "markdown" and tags & wanted and "teacher" not in tags:
            yield cell


def headline(cells: Cells) -> str:
    """The words of the top heading with which the lesson opens, if it does."""
    source = next((cell["source"] for cell in cells if cell["cell_type"] == "markdown"), "")
    match SyntaxTreeNode(_MARKDOWN.parse(source)).children:
        case [first, *_] if first.type == "heading" and first.tag == "h1":
            return "".join(node.content for node in first.walk() if not node.children)
    return ""


def _block(
    node: SyntaxTreeNode, width: float, indent: float = 0, bullet: str = ""
) -> Iterator[Flowable]:
    match node.type:
        case "heading":
            pass
        case "paragraph":
            yield _paragraph(_words(node, width - indent), indent, bulletText=bullet or None)
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                mark = "•" if node.type == "bullet_list" else f"{number}."
                for place, part in enumerate(item.children):
                    yield from _block(part, width, indent + _INDENT, "" if place else mark)
        case "math_block" | "math_block_label":
            for line in formulas.displayed(node.content, SIZE, width - indent):
                # A tall picture stands higher than its line, so most of the room goes above it.
                yield _paragraph(line, indent, alignment=TA_CENTER, spaceBefore=SIZE * 1.1)
        case "fence" | "code_block":
            yield from prose(f"\n```\n{node.content}```")
        case "table":
            yield from (_table(node, width), Strip(6))
        case "html_block":
            words = re.sub(r"(?s)<!--.*?-->|<[^>]*>", " ", node.content)
            yield _paragraph(escape(unescape(words)), indent)
        case _:
            for part in node.children:
                yield from _block(part, width, indent + _INDENT)


def _paragraph(markup: str, indent: float = 0, **more: Any) -> Paragraph:
    usual = {"fontSize": SIZE, "leading": SIZE * LEADING, "spaceAfter": SIZE * 0.35}
    bullets = {"bulletFontName": FONTS["plain"], "bulletFontSize": SIZE}
    style = ParagraphStyle("", fontName=FONTS["plain"], autoLeading="max", **usual | bullets | more)
    style.leftIndent, style.bulletIndent = indent, max(0, indent - _INDENT)
    return Paragraph(markup, style)


def _words(node: SyntaxTreeNode, width: float) -> str:
    inner = "".join(_words(child, width) for child in node.children)
    match node.type:
        case "text":
            return escape(node.content)
        case "softbreak":
            return " "
        case "hardbreak":
            return "<br/>"
        case "html_inline":
            return "<br/>" * node.content.lower().startswith("<br")
        case "math_inline" | "math_inline_double":
            return formulas.inline(node.content, SIZE, width)
        case "code_inline":
            return f'<font name="{FONTS["code"]}">{escape(node.content)}</font>'
        case "strong" | "th":
            return f'<font name="{FONTS["bold"]}">{inner}</font>'
        case "em":
            return f'<font name="{FONTS["italic"]}">{inner}</font>'
    return inner


def _table(node: SyntaxTreeNode, width: float) -> Table:
    rows = [row.children for part in node.children for row in part.children]
    wanted = [
        max(text_width(cell.children[0].content, SIZE, bold=True) for cell in column) + 16
        for column in zip(*rows, strict=True)
    ]
    # A narrow column keeps its width, and the wide ones share what is left.
    narrow = [one for one in wanted if one <= width / len(wanted)]
    share = (width - sum(narrow)) / max(1, len(wanted) - len(narrow))
    widths = wanted if sum(wanted) <= width else [min(one, share) for one in wanted]
    cells = [
        [_paragraph(_words(cell, room - 6)) for cell, room in zip(row, widths, strict=True)]
        for row in rows
    ]
    style = [("GRID", (0, 0), (-1, -1), 0.6, BLACK), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    padding = {"LEFT": 5, "RIGHT": 1, "TOP": 1, "BOTTOM": 2}
    pads = [(f"{side}PADDING", (0, 0), (-1, -1), points) for side, points in padding.items()]
    return Table(cells, widths, style=[*style, *pads], hAlign="LEFT", splitInRow=1)
