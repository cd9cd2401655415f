"""Finding and running the programs that the checks need."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

USUAL, STARTING = 40, 300
"""Seconds to wait for a page to respond, and for a program or a kernel to start."""

PROGRAMS = {
    "Firefox": (["firefox-esr", "firefox"], "apt install firefox-esr"),
    "geckodriver": (["geckodriver"], "conda install -c conda-forge geckodriver"),
    "WebKitWebDriver": (["WebKitWebDriver"], "apt install webkit2gtk-driver"),
    "Xvfb": (["Xvfb"], "apt install xvfb"),
    "npm": (["npm"], "apt install npm"),
}
"""The names that each may have on the PATH, and one way to get it."""


def find(program):
    return next(filter(None, map(shutil.which, PROGRAMS[program][0])), None)


def missing(programs):
    """A line for each program that is not installed."""
    return [
        f"{one} is not on the PATH. One way to get it: {PROGRAMS[one][1]}"
        for one in programs
        if not find(one)
    ]


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [one.getsockname()[1] for one in sockets]
    for one in sockets:
        one.close()
    return ports


def until(is_so, what, seconds=USUAL):
    """Wait for a function to give something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := is_so()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}.")
        time.sleep(0.2)
    return result


@contextmanager
def running(command, log, **options):
    """Run a program until the block ends, and then leave nothing that it started."""
    with log.open("w") as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)
    try:
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            process.terminate()
            psutil.wait_procs([process], timeout=15)
            for one in family:
                with suppress(psutil.NoSuchProcess):
                    one.kill()
