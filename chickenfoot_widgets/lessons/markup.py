"""The little Markdown that questions may use, read once for the screen, the notebook and paper.

There are paragraphs, "- " bullets and fenced code, and within a line **bold** and `code`.
"""

import inspect
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

Style = Literal["plain", "bold", "code"]
Span = tuple[Style, str]
_STYLES: tuple[Style, ...] = ("plain", "bold", "code")


class Block(NamedTuple):
    """A paragraph, a bullet or a listing."""

    kind: Literal["paragraph", "bullet", "listing"]
    spans: list[Span]


def blocks(text: str) -> list[Block]:
    """Read text that may be indented and wrapped as in a source file."""
    found = []
    for index, part in enumerate(re.split(r"(?m)^```\w*$", inspect.cleandoc(text))):
        if index % 2:
            found.append(Block("listing", [("code", part.strip("\n"))]))
            continue
        for piece in filter(str.strip, re.split(r"\n\s*\n|\n(?=- )", part)):
            words = " ".join(piece.split())
            kind: Literal["paragraph", "bullet"] = "bullet" if words[:2] == "- " else "paragraph"
            found.append(Block(kind, _spans(words.removeprefix("- "))))
    return found


def _spans(line: str) -> list[Span]:
    parts = re.split(r"\*\*(\S.*?)\*\*|`(.+?)`", line)
    return [(_STYLES[index % 3], part) for index, part in enumerate(parts) if part]


def plain(text: str) -> str:
    """The words alone, on one line."""
    return " ".join("".join(words for _, words in block.spans) for block in blocks(text))


def markdown(text: str) -> str:
    """Real Markdown, in which a * or a $ means only itself."""
    written = []
    for kind, spans in blocks(text):
        if kind == "listing":
            written.append(f"```python\n{spans[0][1]}\n```")
        else:
            written.append("- " * (kind == "bullet") + "".join(map(_marked, spans)))
    return "\n\n".join(written)


def markdown_table(rows: Sequence[Sequence[object]]) -> str:
    """A table whose first row holds its headings."""
    lines = [[" ".join(markdown(str(cell)).split()) for cell in row] for row in rows]
    lines.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _marked(span: Span) -> str:
    style, words = span
    if style == "code":
        return f"`{words}`"
    words = re.sub(r"[\\*_$<|~\[]", r"\\\g<0>", words)
    return f"**{words}**" if style == "bold" else words
