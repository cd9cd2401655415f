"""One built site for all the tests, and a plain static host for it. Benchmarks use the host too."""

import os
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from chickenfoot_widgets.launch.site import build_site, page_address

BELOW = "/school/maths/"


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The pupils' site. Leave it as it is: workers share it, and only the first builds it."""
    base = tmp_path_factory.getbasetemp()
    return build_site((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site")


@dataclass
class Host:
    """It stands in for a `driver.Server`, so that `Pupil(page, host).open(name)` works."""

    folder: Path
    address: str = ""
    is_down: bool = False
    sent: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    def url(self, path=""):
        return self.address + page_address(path.rpartition("/tree/")[2])


@contextmanager
def hosted(folder):
    """Serve a folder under a sub-path, with no more care than `python -m http.server` takes."""
    host = Host(Path(folder))

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if not host.is_down:
                super().do_GET()

        def translate_path(self, path):
            self.directory = str(host.folder)
            inside = path.removeprefix(BELOW) if path.startswith(BELOW) else "outside"
            return super().translate_path(inside)

        def log_request(self, code="-", size="-"):
            name = self.path.removeprefix(BELOW).partition("?")[0]
            if code in (200, 404):
                (host.sent if code == 200 else host.missed).append(name)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, *_):
            """A browser drops its connections when it leaves a page."""

    with Server(("127.0.0.1", 0), Handler) as server:
        host.address = f"http://127.0.0.1:{server.server_port}{BELOW}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
