"""Read labelled questions in any format and layout."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...errors import InputError
from ...storage import get_resource_path
from ..squad import Example, GoldAnswer
from .columns import find_gold_columns, normalize_name
from .gold_answers import parse_gold_answers
from .rows import Row
from .sources import TableSource
from .table import Table, log_row_errors

type LabelledData = TableSource | Iterable[Example] | None


def _merge_gold_answers(table: Table, row: Row, columns: list[int]) -> tuple[GoldAnswer, ...]:
    """Merge the gold columns of `row`, unless two of them could have different meanings."""
    answers = {index: parse_gold_answers(row.cells[index]) for index in columns}
    if len(columns) > 1:
        # Beside `expected_answer`, a different value under `answer` may be a system's output.
        texts_by_alias: dict[str, set[str]] = {}
        for index in filter(answers.get, columns):
            alias = normalize_name(table.columns[index]).rstrip("s0123456789")
            texts_by_alias.setdefault(alias, set()).update(gold.text for gold in answers[index])
        if len(set(map(frozenset, texts_by_alias.values()))) > 1:
            names = " and ".join(table.columns[index] for index in filter(answers.get, columns))
            raise InputError(
                f"{table.name}, row {row.number}: the columns {names} have different gold answers: "
                "rename the one that is not gold"
            )
    return tuple(answer for index in columns for answer in answers[index])


def is_marked_impossible(table: Table, row: Row) -> bool:
    """Return whether `row` has SQuAD 2.0's `is_impossible` flag."""
    return table.get_text(row, "impossible").strip().lower() in ("true", "1", "yes")


def read_examples(
    data: LabelledData = None, *, needs_context: bool = True, sheet: str | None = None
) -> list[Example]:
    """Read questions with their gold answers. Bad rows are logged and omitted.

    Args:
        data: A file, a DataFrame, an iterable of mappings, or None for the built-in sample.
            `Example` objects are returned unchanged.
        needs_context: If false, no context column is required, and each context is "".
        sheet: The name of the worksheet, for an xlsx file.

    Raises:
        InputError: The data is unreadable, lacks a required column or has no valid row.
    """
    source: Any = get_resource_path("data", "sample.json") if data is None else data
    if isinstance(source, Iterator):
        source = list(source)
    is_sequence = isinstance(source, Sequence) and not isinstance(source, str)
    if is_sequence and all(isinstance(item, Example) for item in source):
        return list(source)
    table = Table(source, needs_context, sheet)
    gold_columns = find_gold_columns(table.columns)
    examples = []
    messages = []
    for row in table:
        if error := row.error or row.label_error:
            messages.append(f"{table.name}, row {row.number}: {error}")
            continue
        examples.append(
            Example(
                table.get_id(row),
                table.get_text(row, "title"),
                table.get_text(row, "question"),
                table.get_text(row, "context") if needs_context else "",
                _merge_gold_answers(table, row, gold_columns),
                is_marked_impossible(table, row),
            )
        )
    if not examples:
        raise InputError(messages[0])
    log_row_errors(table.name, messages, len(messages))
    return examples
