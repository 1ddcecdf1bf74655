"""Print results on standard output, and progress on standard error."""

import json
import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

lazy from rich import box
lazy from rich.console import Console
lazy from rich.markup import escape as escape_markup
lazy from rich.progress import Progress as ProgressBars
lazy from rich.progress import TaskID
lazy from rich.table import Table
lazy from rich.text import Text

from ..progress import Progress

_CONTROL_WHITESPACE = re.compile(r"[\t-\r\x85]+")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def escape_control_characters(text: str) -> str:
    """Return `text` on one line, with other control characters as visible escape sequences."""
    single_line = _CONTROL_WHITESPACE.sub(" ", text)
    return _CONTROL_CHARACTER.sub(lambda match: ascii(match[0])[1:-1], single_line)


class EscapingFormatter(logging.Formatter):
    """Escapes control characters in log messages, which quote file names and cells."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        return escape_control_characters(super().formatMessage(record))


def escape_text(text: str, style: str = "") -> Text:
    """Return `text` in `style`, with neither Rich markup nor terminal codes in effect."""
    return Text(escape_control_characters(text), style)


def print_lines(*lines: Text) -> None:
    """Print each of `lines` without wrapping."""
    Console(soft_wrap=True).print(*lines, sep="\n")


def show_json(value: object) -> None:
    """Print `value` as JSON."""
    print(json.dumps(value, indent=1))


def show_table(header: Sequence[str], rows: Iterable[Sequence[str]], label_count: int = 1) -> None:
    """Print a table. The first `label_count` columns are aligned left, and the others right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, name in enumerate(header):
        table.add_column(escape_text(name), justify="left" if index < label_count else "right")
    for row in rows:
        table.add_row(*map(escape_text, row))
    Console(width=200).print(table)


@contextmanager
def show_progress(
    initial_task: str = "Loading (a hub model is converted once)",
) -> Iterator[Progress]:
    """Yield a callback that draws a bar for each task, if standard error is a terminal."""
    console = Console(stderr=True)
    with ProgressBars(console=console, transient=True, disable=not console.is_terminal) as bars:
        initial_task_id = bars.add_task(initial_task, total=None)
        task_ids: dict[str, TaskID] = {}

        def report_progress(task: str, done: int, total: int) -> None:
            if task not in task_ids:
                bars.update(initial_task_id, visible=False)
                task_ids[task] = bars.add_task(escape_markup(escape_control_characters(task)))
            bars.update(task_ids[task], completed=done, total=total or None)

        yield report_progress
