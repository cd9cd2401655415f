"""`chickenfoot site`."""

import argparse


def arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""


def run(options: argparse.Namespace) -> None:
    """Build the whole kit as a static site, which needs no server."""
    raise NotImplementedError
