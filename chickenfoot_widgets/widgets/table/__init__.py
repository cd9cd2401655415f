"""The table at which people sit down and play."""

from .widget import Table

__all__ = ["Table"]
