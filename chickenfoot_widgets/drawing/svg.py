"""Painting a scene as an SVG, which stays sharp in print."""

from collections.abc import Iterable
from html import escape

from .scene import Discs, Labels, Lines, Point, Scene, Shape, Slabs, baseline


def svg(scene: Scene) -> str:
    """The scene as the text of an SVG file."""
    width, height = scene.width, scene.height
    elements = "".join(f"{_element(shape)}\n" for shape in scene.shapes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" role="img" font-family="sans-serif">\n'
        f"<title>{escape(scene.description)}</title>\n"
        f'<rect width="{width}" height="{height}" fill="{scene.background}"/>\n'
        f"{elements}</svg>\n"
    )


def _element(shape: Shape) -> str:
    match shape:
        case Slabs(corners, color, rounding):
            path = "".join(f"M{_points(one)}Z" for one in corners)
            stroke = f'stroke="{color}" stroke-width="{2 * rounding:.2f}" stroke-linejoin="round"'
            return f'<path d="{path}" fill="{color}" {stroke}/>'
        case Discs(centers, color, radius):
            discs = (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.2f}"/>' for x, y in centers)
            return f'<g fill="{color}">{"".join(discs)}</g>'
        case Lines(ends, color, width):
            path = "".join(f"M{_points(one)}" for one in ends)
            return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width:.2f}"/>'
        case Labels(texts, color, size, align, bold):
            anchor = {"left": "start", "center": "middle", "right": "end"}[align]
            style = f'font-size="{size:.1f}" font-weight="{"bold" if bold else "normal"}"'
            lines = (
                f'<text x="{x:.1f}" y="{baseline(y, size):.1f}">{escape(text)}</text>'
                for text, (x, y) in texts
            )
            return f'<g fill="{color}" {style} text-anchor="{anchor}">{"".join(lines)}</g>'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
