"""One built site for all the tests, and a plain static host for it. Benchmarks use the host too."""

import os
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from chickenfoot_widgets.launch.site import build_site, page_address
from tests.browser import driver

BELOW = "/school/maths/"
ANOTHER_MACHINE = "teachers-laptop.test"
"""A name for this machine that a browser does not take to be secure."""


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

    def from_another_machine(self):
        return replace(self, address=self.address.replace("127.0.0.1", ANOTHER_MACHINE))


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


@contextmanager
def cut_off(browser):
    """Another browser of the same kind, in which no other machine's name can be looked up."""
    rules = f"MAP {ANOTHER_MACHINE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [*driver.BROWSER_FLAGS, f"--host-resolver-rules={rules}", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=driver.find_chromium(), args=flags) as other:
        yield other


@contextmanager
def visit(browser, host):
    """A first visit. It must ask for nothing but the site's own files, and find them all."""
    with browser.new_context(viewport=driver.LAPTOP) as context:
        context.set_default_timeout(driver.PATIENCE)
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        yield context.new_page()
    assert [url for url in asked if not url.startswith((host.address, "blob:", "data:"))] == []
    assert host.missed == []
