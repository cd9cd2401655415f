"""Pandas and matplotlib, which are slow to load, and which a browser lacks."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .checks import Refusal

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
    from pandas import DataFrame as DataFrame
else:
    Axes = DataFrame = Any

IN_BROWSER = sys.platform == "emscripten"


class MissingLibrary(Refusal, ImportError):
    """What was asked for needs a library that is not here."""


def require(library: str, job: str) -> None:
    """Load a library, or say that `job` cannot be done without it."""
    try:
        import_module(library)
    except ImportError as error:
        if IN_BROWSER:
            raise MissingLibrary(
                f"{job} needs {library}, which this site does not have. "
                "It works where the kit is installed on a computer, and on Binder."
            ) from None
        raise MissingLibrary(
            f"{job} needs {library}. To install it, run: python -m pip install {library}"
        ) from error


def data_frame(data: Any, columns: list[str] | None = None) -> DataFrame:
    """Load pandas, and make a table."""
    require("pandas", "Making a data frame")
    import pandas as pd

    return pd.DataFrame(data, columns=columns)
