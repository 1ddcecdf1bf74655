"""Read predictions in every format that `predict` writes."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...storage import PathLike
from ..files import get_suffix, read_json
from ..squad import Example
from .columns import (
    RESULT_COLUMNS,
    find_result_column,
    find_role_columns,
    format_cell,
    is_blank_cell,
    normalize_name,
)
from .rows import RawTable
from .sources import DELIMITED_SUFFIXES, SUFFIXES, read_table_file
from .writing import unescape_formula

_PREDICTION_NAMES = ("predictedanswer", "prediction", "predictiontext")


def _is_table(path: PathLike) -> bool:
    return get_suffix(path) in SUFFIXES and get_suffix(path) not in (".json", ".txt")


def _iterate_records(
    table: RawTable, columns: dict[str, int], path: PathLike
) -> Iterator[dict[str, str]]:
    """Yield the text of each row in `columns`, under the same keys."""
    is_escaped = get_suffix(path) in DELIMITED_SUFFIXES
    for row in table.iterate_rows():
        if row.error:
            raise InputError(f"{path}, row {row.number}: {row.error}")
        if not all(map(is_blank_cell, row.cells)):
            cells = row.cells + [None] * len(table.columns)
            texts = {key: format_cell(cells[index]) for key, index in columns.items()}
            yield {
                key: unescape_formula(text) if is_escaped else text for key, text in texts.items()
            }


def _find_prediction_columns(table: RawTable, path: PathLike) -> dict[str, int]:
    start = find_result_column(table.columns)
    if start is not None:
        columns = find_role_columns(table.columns[:start], str(path))
        columns |= {"prediction": start, "error": start + list(RESULT_COLUMNS).index("error")}
    else:
        columns = find_role_columns(table.columns, str(path))
        for index, name in enumerate(map(normalize_name, table.columns)):
            if name in _PREDICTION_NAMES:
                columns["prediction"] = index
    if "prediction" not in columns or not ("id" in columns or "question" in columns):
        raise InputError(
            f"{path} is not a predictions file: it needs the columns that predict writes, "
            "or a column named prediction and one named id or question"
        )
    return columns


def _make_text_key(question: str, context: str) -> tuple[str, ...]:
    """Normalize what a round trip through CSV or xlsx can change."""
    return tuple(" ".join(unescape_formula(text).split()) for text in (question, context))


def _add_prediction(predictions: dict[Any, str], key: Any, text: str, description: str) -> None:
    if predictions.setdefault(key, text) != text:
        raise InputError(f"{description} has two different predictions")


def read_predictions(path: PathLike, examples: Sequence[Example]) -> dict[str, str]:
    """Return the predicted answers in `path`, by the ids of `examples`.

    A `.json` file maps ids to answers. A table's rows are matched by id, and rows without one by
    question and context, because row numbers differ between a job's input and its output.

    Raises:
        InputError: The file has no predictions, or two different ones for a question.
    """
    if not _is_table(path):
        return read_json(path, dict[str, str], "a predictions file (question ids to answers)")
    table, _ = read_table_file(Path(path).expanduser())
    columns = _find_prediction_columns(table, path)
    uses_context = "context" in columns and any(example.context for example in examples)
    by_id: dict[str, str] = {}
    by_text: dict[tuple[str, ...], str] = {}
    for record in _iterate_records(table, columns, path):
        if record.get("error"):
            continue
        if question_id := record.get("id"):
            description = f"{path}: the id {question_id!r}"
            _add_prediction(by_id, question_id, record["prediction"], description)
        elif question := record.get("question"):
            key = _make_text_key(question, record["context"] if uses_context else "")
            _add_prediction(by_text, key, record["prediction"], f"{path}: {question!r:.100}")
    for example in examples if by_text else ():
        key = _make_text_key(example.question, example.context if uses_context else "")
        if key in by_text:
            by_id.setdefault(example.id, by_text[key])
    return by_id


def read_choice_predictions(path: PathLike) -> dict[str, int]:
    """Return the index of the chosen answer for each MCScript question id in `path`.

    Raises:
        InputError: The file is neither a JSON object nor a table with `id` and `index` columns.
    """
    description = "a predictions file (question ids to choice indexes)"
    if not _is_table(path):
        return read_json(path, dict[str, int], description)
    table, _ = read_table_file(Path(path).expanduser())
    names = list(map(normalize_name, table.columns))
    try:
        columns = {name: names.index(name) for name in ("id", "index")}
        records = _iterate_records(table, columns, path)
        return {record["id"]: int(record["index"]) for record in records}
    except ValueError as error:
        raise InputError(
            f"{path} is not {description}: it needs the columns id and index"
        ) from error
