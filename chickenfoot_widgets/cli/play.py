"""`chickenfoot play`."""

import argparse

from ..launch import notebooks

# A page stops its kernel as it closes, but a tablet or a crashed browser never says that it has.
# A kernel with a page connected is left alone, and a page that comes back too late reloads itself.
_CULLING = {
    "MappingKernelManager.cull_idle_timeout": 600,
    "MappingKernelManager.cull_interval": 60,
}


def arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.usage = "chickenfoot play [Voila options]"


def run(options: argparse.Namespace) -> None:
    """Open the table, full screen and with no code in sight.

    Other options go to Voila.
    """
    from voila.app import Voila

    given = " ".join(options.others)
    ours = [f"--{name}={value}" for name, value in _CULLING.items() if name not in given]
    Voila.launch_instance([str(notebooks.shipped() / notebooks.PLAY), *ours, *options.others])
