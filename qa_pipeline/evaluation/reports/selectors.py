"""The report on sentence selectors."""

from ...storage import PathLike
from ..formatting import SELECTOR_HEADER, format_selector_rows
from ..selectors import BenchmarkTable
from .page import Panel, write_page
from .plots import plot_importance, plot_speed


def report_selectors(path: PathLike, title: str, table: BenchmarkTable) -> None:
    """Write the selectors' accuracy, speed and feature importance to `path`."""
    best = max(table, key=lambda row: row.top1)
    fastest = max(table, key=lambda row: row.questions_per_second)
    metrics = [
        (f"Best top-1: {best.selector}", f"{best.top1:.1f}"),
        (f"Most questions a second: {fastest.selector}", f"{fastest.questions_per_second:,.0f}"),
        ("Questions", f"{table.total:,}"),
    ]
    panels = [
        Panel("Selectors", SELECTOR_HEADER, format_selector_rows(table), is_wide=True),
        plot_speed(table),
        *(plot_importance(name, shares) for name, shares in table.importance.items()),
    ]
    write_page(path, title, metrics, panels)
