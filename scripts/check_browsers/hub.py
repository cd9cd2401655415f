"""A real JupyterHub on this machine alone, with two pupils who have no system accounts."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from scripts.check_install import uv_environment
from scripts.check_launch import ROOT

from .programs import STARTING, find, free_ports, running, until

PUPILS = ["ada", "ben"]


@dataclass
class Hub:
    address: str
    password: str

    def url(self, path):
        """One link for every pupil."""
        name = path.rpartition("/tree/")[2]
        return f"{self.address}/hub/user-redirect/lab/tree/chickenfoot-lessons/{name}"


def install(folder):
    """Make an environment with the hub, its proxy and the kit's wheel, or renew the kit in it."""

    def run(*command):
        subprocess.run(list(map(str, command)), check=True, env=uv_environment())

    uv = [sys.executable, "-m", "uv", "--quiet"]
    if not (folder / "pyvenv.cfg").exists():
        run(*uv, "venv", "--python", sys.executable, folder)
    afresh = ["--reinstall-package", "chickenfoot-widgets", "--compile-bytecode"]
    run(*uv, "pip", "install", "--python", folder / "bin/python", *afresh, ROOT, "jupyterhub>=5.3")
    if not (folder / "bin/configurable-http-proxy").exists():
        quietly = ["--silent", "--no-audit", "--no-fund", "--no-update-notifier"]
        run(find("npm"), "install", *quietly, "-g", "--prefix", folder, "configurable-http-proxy")


def _settings(home, password, port, hub_port, proxy_port):
    quiet = ["--LabApp.extension_manager=readonly", "--LabApp.news_url=None"]
    quiet += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    return {
        "JupyterHub": {
            "bind_url": f"http://127.0.0.1:{port}",
            "hub_bind_url": f"http://127.0.0.1:{hub_port}",
            "authenticator_class": "shared-password",
            "spawner_class": "simple",
        },
        "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{proxy_port}"},
        "Authenticator": {"allowed_users": PUPILS},
        "SharedPasswordAuthenticator": {"user_password": password},
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{home}/{{username}}"},
        "Spawner": {"ip": "127.0.0.1", "http_timeout": 120, "args": ["--allow-root", *quiet]},
    }


@contextmanager
def hub(home: Path, installed: Path):
    """Each pupil's lessons are copied as docs/teaching.md says."""
    env = {"PATH": f"{installed / 'bin'}{os.pathsep}{os.environ['PATH']}", "HOME": str(home)}
    for pupil in PUPILS:
        (theirs := home / pupil).mkdir()
        copy = [installed / "bin/chickenfoot", "lab", "--copy-only"]
        subprocess.check_output(copy, cwd=theirs, env=env | {"HOME": str(theirs)})
    password, ports = secrets.token_hex(8), free_ports(3)
    (home / "hub.json").write_text(json.dumps(_settings(home, password, *ports)))
    command, log = [installed / "bin/jupyterhub", "--config", "hub.json"], home / "hub.log"
    with running(command, log, cwd=home, env=env) as process:
        until(lambda: process.poll() or "now running" in log.read_text(), "the hub", STARTING)
        assert process.poll() is None, log.read_text()
        yield Hub(f"http://127.0.0.1:{ports[0]}", password)
