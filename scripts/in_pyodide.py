"""The kit in Pyodide under Node, with just the Python that a static site has."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from chickenfoot_widgets.kernel.sources import WASM
from chickenfoot_widgets.kernel.webassembly import compiled_kernel
from chickenfoot_widgets.launch.site import fetching, packages


class Pyodide:
    def __init__(self, node):
        self.node = node
        self.seconds = 0
        """The CPU time of the last run."""

    def run(self, code):
        """Run some Python. Returns the text or number that it ends with."""
        print(json.dumps(code), file=self.node.stdin, flush=True)
        answer = json.loads(self.node.stdout.readline() or '{"error": "Node has stopped."}')
        if "error" in answer:
            raise RuntimeError(answer["error"])
        self.seconds = answer["seconds"]
        return answer["value"]


@contextmanager
def pyodide():
    """Start Pyodide. What it needs is fetched and compiled as for a site, and cached."""
    kernel = compiled_kernel(fetching.cache_folder() / "kernel")
    files = packages.kit_files() | {f"chickenfoot_widgets/kernel/{WASM.name}": kernel.read_bytes()}
    for library in packages.libraries(fetching.wheels()).values():
        files |= library
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        command = ["node", Path(__file__).with_suffix(".mjs"), fetching.pyodide_folder(), folder]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, **pipes) as node:
            try:
                yield Pyodide(node)
            finally:
                node.kill()
