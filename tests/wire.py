"""What widgets send to the browser, and which are open."""

import json
from contextlib import contextmanager
from unittest import mock

from comm import DummyComm
from ipywidgets.widgets.widget import _instances

MOST_MESSAGES, MOST_BYTES = 20, 40_000


class Wire(list):
    """Messages as (data, buffers)."""

    @property
    def size(self):
        return sum(
            len(json.dumps(data)) + sum(memoryview(b).nbytes for b in buffers)
            for data, buffers in self
        )

    @property
    def canvas_commands(self):
        frames = (buffers for data, buffers in self if "dtype" in data.get("content", {}))
        return [json.loads(bytes(buffers[0])) for buffers in frames]


@contextmanager
def listening():
    wire = Wire()

    def record(self, kind, data=None, metadata=None, buffers=None, **keys):
        wire.append((data or {}, buffers or []))

    with mock.patch.object(DummyComm, "publish_msg", record):
        yield wire


def open_widgets():
    return set(_instances)
