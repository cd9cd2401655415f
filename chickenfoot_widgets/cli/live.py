"""`chickenfoot class`."""

import argparse


def arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""


def run(options: argparse.Namespace) -> None:
    """Serve the lessons to the room, and watch the answers arrive."""
    raise NotImplementedError
