"""Firefox and WebKit, each with a new profile and no way to any other machine."""

import os
import shutil
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig

from tests.browser.built_site import ANOTHER_MACHINE
from tests.browser.driver import LAPTOP

from .programs import STARTING, find, free_ports, running, until
from .tab import Tab

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def dead_end():
    """A proxy that leads nowhere. Yields its port, and a list of what it was asked for.

    It knows one name, ANOTHER_MACHINE, by which a site on this machine is not a secure context.
    """
    strays = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            address = urlsplit(self.path)
            if address.hostname != ANOTHER_MACHINE:
                return self.refuse()
            here = HTTPConnection("127.0.0.1", address.port)
            here.request(self.command, address._replace(scheme="", netloc="").geturl())
            with here.getresponse() as reply:
                self.send_response_only(reply.status)
                for header in reply.getheaders():
                    self.send_header(*header)
                self.end_headers()
                shutil.copyfileobj(reply, self.wfile)

        def refuse(self):
            strays.append(self.path)
            self.send_error(403)

        do_HEAD = do_GET
        do_CONNECT = do_POST = do_PUT = refuse

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, *_):
            """A browser drops its connections when it leaves a page."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port, strays
        finally:
            server.shutdown()


def _apart(home):
    """Environment variables that keep a browser away from its user's files and desktop."""
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    buses = {f"DBUS_{kind}_BUS_ADDRESS": "disabled:" for kind in ("SESSION", "SYSTEM")}
    return kept | buses | {"HOME": str(home), "TMPDIR": str(home), "NO_AT_BRIDGE": "1"}


@contextmanager
def _driven(program, options, home, env):
    """A session with a WebDriver server. We start it, so that Selenium never looks for one."""
    port, other = free_ports(2)
    command = [find(program), "--host=127.0.0.1", f"--port={port}"]
    if program == "geckodriver":
        command.append(f"--websocket-port={other}")
    with running(command, home / "browser.log", env=env, cwd=home) as process:
        until(process.net_connections, f"{program} to start")
        address, direct = f"http://127.0.0.1:{port}", Proxy({"proxyType": ProxyType.DIRECT})
        config = ClientConfig(address, proxy=direct, timeout=STARTING)
        with webdriver.Remote(address, options=options, client_config=config) as session:
            session.set_window_size(**LAPTOP)
            yield session


@contextmanager
def firefox(home):
    with dead_end() as (port, strays):
        options = webdriver.FirefoxOptions()
        options.binary_location = find("Firefox")
        options.add_argument("--headless")
        preferences = {"network.proxy.type": 1, "browser.download.folderList": 2}
        preferences |= {"browser.download.dir": str(home)}
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = port
        for name, value in (QUIET_FIREFOX | preferences).items():
            options.set_preference(name, value)
        with _driven("geckodriver", options, home, _apart(home)) as session:
            yield Tab(session, home, strays, session.save_screenshot)


@contextmanager
def _screen(home):
    """WebKit's own little browser cannot run without one. Yields its name."""
    told, tell = os.pipe()
    size = "{width}x{height}x24".format(**LAPTOP)
    command = [find("Xvfb"), "-displayfd", str(tell), "-nolisten", "tcp", "-screen", "0", size]
    with running(command, home / "screen.log", pass_fds=[tell]), open(told) as number:
        os.close(tell)
        yield f":{number.readline().strip()}"


@contextmanager
def webkit(home):
    with dead_end() as (port, strays), _screen(home) as display:
        env = _apart(home) | {"DISPLAY": display, "GIO_USE_NETWORK_MONITOR": "base"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card to do it.
        options = webdriver.WebKitGTKOptions()
        proxy = f"127.0.0.1:{port}"
        proxies = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        options.set_capability("proxy", {"proxyType": "manual", **proxies})

        def photograph(path):
            """WebDriver's own screenshot never arrives here."""
            ImageGrab.grab(xdisplay=display).save(path)

        with _driven("WebKitWebDriver", options, home, env) as session:
            yield Tab(session, home, strays, photograph)


BROWSERS = {
    "firefox": (firefox, ["Firefox", "geckodriver"]),
    "webkit": (webkit, ["WebKitWebDriver", "Xvfb"]),
}
"""How to start each, and the programs that it needs."""
