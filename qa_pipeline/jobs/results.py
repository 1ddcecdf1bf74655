"""The columns that a job appends to each row of a table."""

from collections.abc import Iterator
from itertools import islice, tee
from typing import Any

from ..answering import Pipeline
from ..answers import Answer
from ..io.tables.columns import RESULT_COLUMNS, RESULT_PREFIX
from ..io.tables.rows import Row
from ..io.tables.table import Table
from ..retrieval.collection import Collection
lazy from .cluster import answer_on_cluster

# For answers from documents. Each name is an attribute of `Answer`.
SOURCE_COLUMNS = {"source": "string", "line": "int64"}
PASSAGE_COLUMNS = {
    "heading": "string",
    "page": "int64",
    "passage": "string",
    "plain_text": "string",
}
_DOCUMENT_COLUMNS = SOURCE_COLUMNS | PASSAGE_COLUMNS


def name_result_columns(table: Table, collection: Collection | None) -> dict[str, str]:
    """Return the names and Arrow types of the appended columns.

    A name that `table` already has adds a prefix to its whole group, and to the groups after it.
    """
    groups = [RESULT_COLUMNS]
    if collection is not None:
        groups = [RESULT_COLUMNS | SOURCE_COLUMNS, PASSAGE_COLUMNS]
    used_names = {name.strip().lower() for name in table.columns}
    columns: dict[str, str] = {}
    prefix = ""
    for group in groups:
        while any(prefix + name in used_names for name in group):
            prefix += RESULT_PREFIX
        columns |= {prefix + name: arrow_type for name, arrow_type in group.items()}
    return columns


def _format_row_error(row: Row) -> str | None:
    return row.error and f"row {row.number}: {row.error}"


def _build_result(row: Row, answer: Answer | None, from_documents: bool) -> list[Any]:
    cells: list[Any] = [None] * 5
    if answer is not None:
        cells = [answer.text, round(answer.score, 4), answer.start, answer.end, answer.sentence]
    document_columns = _DOCUMENT_COLUMNS if from_documents else ()
    return [*cells, _format_row_error(row), *(getattr(answer, c, None) for c in document_columns)]


def is_result_of_row(
    result: list[Any], row: Row, table: Table, collection: Collection | None
) -> bool:
    """Return whether a stored `result` is consistent with `row`."""
    if len(result) != len(_build_result(row, None, collection is not None)):
        return False
    text, _, start, end, sentence, error = result[: len(RESULT_COLUMNS)]
    if error or row.error or collection is not None:
        return error == _format_row_error(row)
    context = table.get_text(row, "context")
    return context[start:end] == text and sentence in context


def compute_results(
    qa: Pipeline,
    table: Table,
    collection: Collection | None,
    abstain: bool,
    scheduler: str | None = None,
    start_index: int = 0,
) -> Iterator[list[Any]]:
    """Yield the appended cells of each row of `table`, from the row at `start_index`."""
    rows, question_rows = tee(islice(table, start_index, None))
    pairs = (
        (
            table.get_text(row, "question"),
            table.get_text(row, "context") if collection is None else "",
        )
        for row in question_rows
        if not row.error
    )
    if scheduler:
        answers = answer_on_cluster(scheduler, qa, pairs, collection, abstain)
    elif collection is None:
        answers = qa.stream(pairs, abstain=abstain)
    else:
        answers = qa.stream(((question, collection) for question, _ in pairs), abstain=abstain)
    for row in rows:
        yield _build_result(row, None if row.error else next(answers), collection is not None)
