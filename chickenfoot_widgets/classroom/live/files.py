"""What the class's server gives to anybody who asks: the site, and the teacher's empty pages."""

import json
import mimetypes
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tornado import web

SETTINGS = "jupyter-lite.json"
_PAGES = Path(__file__).with_name("pages")
_VERSIONED = re.compile(r"pyodide-|packages/|extensions/")
"""Folders of the site in which a file's path changes when its content does."""
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}
"""Windows takes these from its registry, where they may be wrong."""


def file_routes(site: Path, gzipped: Mapping[Path, Path], about: dict[str, str]) -> list[Any]:
    """The last of the server's routes.

    gzipped: where there is a compressed copy of some of the site's files.
    about: what the extension is told of the class. Without it, it asks the server for nothing.
    """
    whole = {"path": str(site), "default_filename": "index.html", "gzipped": gzipped}
    return [
        (r"/class/(teacher|projector|[\w-]+\.(?:js|css))", _Page, {"path": str(_PAGES)}),
        (r"/join/([0-9A-Za-z]{1,20})", _Invitation),
        (f"/{re.escape(SETTINGS)}", _Settings, {"file": site / SETTINGS, "about": about}),
        (r"/(.*)", _Site, whole),
    ]


class _Invitation(web.RequestHandler):
    """The QR code's link. It passes the code to the page unchecked, so it gives nothing away."""

    def get(self, code: str) -> None:
        self.set_cookie("chickenfoot-code", code, samesite="Lax", max_age=1800)
        self.redirect("/")


class _Settings(web.RequestHandler):
    def initialize(self, file: Path, about: dict[str, str]) -> None:
        self._content = json.loads(file.read_bytes())
        self._content.setdefault("jupyter-config-data", {})["chickenfootClass"] = about

    def get(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.write(self._content)


class _Files(web.StaticFileHandler):
    def get_content_type(self) -> str:
        name = Path("index.html" if self.request.path.endswith("/") else self.path)
        guess = _TYPES.get(name.suffix) or mimetypes.guess_type(name)[0]
        return guess or "application/octet-stream"

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.set_header("X-Content-Type-Options", "nosniff")

    def log_exception(self, *problem: Any) -> None:
        if not isinstance(problem[1], web.HTTPError):
            super().log_exception(*problem)


class _Page(_Files):
    def parse_url_path(self, url_path: str) -> str:
        return url_path if "." in url_path else f"{url_path}.html"

    def set_extra_headers(self, path: str) -> None:
        super().set_extra_headers(path)
        policy = "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'"
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Cross-Origin-Opener-Policy", "same-origin")


class _Site(_Files):
    def initialize(  # type: ignore[override]
        self, path: str, default_filename: str, gzipped: Mapping[Path, Path]
    ) -> None:
        super().initialize(path, default_filename)
        self._gzipped = gzipped

    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        # A service worker would go on showing a class that has ended, and pupils can have none.
        is_hidden = any(part.startswith(".") for part in Path(self.path).parts)
        if is_hidden or "Service-Worker" in self.request.headers:
            raise web.HTTPError(404)
        found = super().validate_absolute_path(root, absolute_path)
        self.set_header("Vary", "Accept-Encoding")
        copy = self._gzipped.get(Path(found or ""))
        if not (copy and "gzip" in self.request.headers.get("Accept-Encoding", "")):
            return found
        self.set_header("Content-Encoding", "gzip")
        return super().validate_absolute_path(str(copy.parent), str(copy))

    def set_extra_headers(self, path: str) -> None:
        super().set_extra_headers(path)
        if _VERSIONED.match(Path(path).as_posix()):
            self.set_header("Cache-Control", "max-age=31536000, immutable")
