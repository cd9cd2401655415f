"""Be a pupil in Firefox and in WebKit: in the built site, in JupyterLab and under a JupyterHub.

Run `python -m scripts.check_browsers`, on Linux. It takes some minutes, so it is not in CI. Words
narrow it down, as in `webkit hub table`. The browsers can reach no other machine, and a check
fails if they try. The hub is installed in a throwaway environment, with uv and npm.
"""

import argparse
import signal
import sys
import tempfile
import time
import traceback
from contextlib import contextmanager, suppress
from functools import cache
from itertools import product
from pathlib import Path

from selenium.common.exceptions import WebDriverException

from chickenfoot_widgets.launch.site import build_site
from tests.browser.built_site import hosted
from tests.browser.pupil import classroom

from . import checks, hub
from .browsers import BROWSERS
from .programs import missing

PLACES = ["site", "lab", "hub"]
CHECKS = {"lesson": checks.lesson, "table": checks.table, "accounts": checks.accounts}


@cache
def prepared(make, folder):
    make(folder)
    return folder


@contextmanager
def place_called(name, home, kept):
    """A place where nobody has worked yet. What is slow to make goes in `kept`."""
    if name == "lab":
        with classroom(home) as server:
            yield server
    elif name == "hub":
        with hub.hub(home, prepared(hub.install, kept / "hub")) as server:
            yield server
    else:
        with hosted(prepared(build_site, kept / "site")) as host:
            yield host
        assert not host.missed, f"The site lacks {host.missed}."


def run(browser, place, check, kept, pictures):
    """Returns the browser's version."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (server_home := Path(folder, "server")).mkdir()
        (browser_home := Path(folder, "browser")).mkdir()
        start, _ = BROWSERS[browser]
        with place_called(place, server_home, kept) as server, start(browser_home) as tab:
            tab.pictures = str(pictures / f"{browser}-{place}-{check}") if pictures else ""
            try:
                CHECKS[check](tab, server)
            except Exception:
                with suppress(WebDriverException):
                    tab.picture("failed")
                raise
            assert not tab.strays, f"The browser asked for {tab.strays}."
            return tab.session.capabilities["browserVersion"]


def main():
    kinds = [list(BROWSERS), PLACES, list(CHECKS)]
    known = [word for kind in kinds for word in kind]
    parser = argparse.ArgumentParser("python -m scripts.check_browsers", description=__doc__)
    parser.add_argument("words", nargs="*", help=", ".join(known))
    parser.add_argument("--pictures", type=Path, help="a folder for pictures of the pages")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the site and the hub")
    options = parser.parse_args()
    if unknown := set(options.words) - set(known):
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(known)}")
    chosen = [[word for word in kind if word in options.words] or kind for kind in kinds]
    cases = [case for case in product(*chosen) if case[2] != "accounts" or case[1] == "hub"]
    if not cases:
        parser.error("only the hub has accounts")
    needed = {program for browser, _, _ in cases for program in BROWSERS[browser][1]}
    if lines := missing(sorted(needed | {"npm" for _, place, _ in cases if place == "hub"})):
        sys.exit("\n".join(["Nothing was checked.", *lines]))
    if options.pictures:
        options.pictures.mkdir(parents=True, exist_ok=True)

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that all is tidied away.
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        kept = Path(options.keep or folder).resolve()
        for case in cases:
            name, start, version = " ".join(case), time.monotonic(), ""
            try:
                version = run(*case, kept, options.pictures)
            except Exception:
                failed.append(name)
                traceback.print_exc(limit=6)
            verdict = "FAILED" if name in failed else "ok"
            print(f"{verdict:6} {name:26} {time.monotonic() - start:4.0f} s  {version}", flush=True)
    sys.exit(f"These failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
