"""The parts of a report, and the page that holds them."""

from collections.abc import Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from ...storage import PathLike, write_atomically


class Panel(NamedTuple):
    """A table, or a plot as a data URL, with a note below it."""

    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    plot: str = ""
    note: str = ""
    is_wide: bool = False


class Segment(NamedTuple):
    """A run of text with its CSS classes: any of "gold" and "predicted", separated by spaces."""

    text: str
    classes: str = ""


class QuestionEntry(NamedTuple):
    """A listed question. `answers` are by label, and `excerpt` is the text around them."""

    id: str
    category: str
    question: str
    answers: dict[str, Segment]
    score: float | None
    excerpt: Sequence[Segment]


class QuestionList(NamedTuple):
    """A searchable list. `category_label` names the filter on the entries' categories."""

    title: str
    category_label: str
    entries: Sequence[QuestionEntry]


def write_page(
    path: PathLike,
    title: str,
    metrics: Sequence[tuple[str, str]],
    panels: Sequence[Panel],
    questions: QuestionList | None = None,
    summary: str = "",
) -> None:
    """Write a report atomically. `metrics` are labels with values, shown below `summary`."""
    loader = PackageLoader(__package__, "")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    page = environment.get_template("page.html").render(
        title=title, summary=summary, metrics=metrics, panels=panels, questions=questions
    )
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(page, encoding="utf-8", errors="replace")
