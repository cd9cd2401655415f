"""Naming the types of pandas and matplotlib without loading them, which is slow and may fail."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
    from pandas import DataFrame as DataFrame
else:
    Axes = DataFrame = Any


def data_frame(data: Any, columns: list[str] | None = None) -> DataFrame:
    """Load pandas, and make a table."""
    import pandas as pd

    return pd.DataFrame(data, columns=columns)
