"""The analysis board."""

from .widget import Analysis

__all__ = ["Analysis"]
