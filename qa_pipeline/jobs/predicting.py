"""Answer a table of questions into a file or a DataFrame."""

import os
from collections.abc import Iterator
from importlib.metadata import version
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

lazy import pandas

from ..answering import Pipeline
from ..errors import InputError
from ..io.squad import require_distinct_ids
from ..io.tables.examples import read_examples
from ..io.tables.gold_answers import parse_gold_answers
from ..io.tables.output import OutputTable
from ..io.tables.sources import TableSource
from ..io.tables.table import Table
from ..io.tables.workbook_writer import check_excel_limits
from ..io.tables.writing import WRITERS, get_output_format, write_predictions_json
from ..progress import Progress, ignore_progress
from ..retrieval.collection import Collection
from ..selection.batching import Context, to_collection
from ..storage import PathLike, check_output, is_stream, write_atomically
from .progress_file import ProgressFile, open_progress_file
from .results import compute_results, is_result_of_row, name_result_columns

ROWS_PER_WRITE = 256
PROBE_QUESTION_COUNT = 4


class Summary(NamedTuple):
    """The row counts of a job: all rows, rows with an error, and rows from an earlier run."""

    total: int
    bad_rows: int
    resumed: int


def answer_table(
    qa: Pipeline, frame: pandas.DataFrame, *, context: Context | None = None, abstain: bool = False
) -> pandas.DataFrame:
    """Answer the questions in a DataFrame.

    Args:
        qa: The pipeline.
        frame: A DataFrame with a question column and, unless `context` is given, a context column.
        context: A text, `Path` or `Collection` that replaces the context column.
        abstain: Whether an answer may be empty.

    Returns:
        A copy of `frame` with the columns that `predict` appends.

    Raises:
        InputError: `frame` lacks a required column or has no valid row.
    """
    if not hasattr(frame, "itertuples"):
        raise InputError(f"frame must be a pandas DataFrame; got {type(frame).__name__}")
    collection = to_collection(context)
    table = Table(frame, needs_context=collection is None)
    table.log_errors()
    columns = name_result_columns(table, collection)
    results = pandas.DataFrame(
        compute_results(qa, table, collection, abstain),
        index=[row.number - 1 for row in table],
        columns=list(columns),
    )
    types = {name: arrow_type.replace("int64", "Int64") for name, arrow_type in columns.items()}
    results = results.reindex(range(len(frame))).astype(types)
    return frame.assign(**{name: results[name].array for name in columns})


def _check_output_format(table: Table, output_format: str) -> None:
    if output_format == ".xlsx":
        check_excel_limits(table)
    if output_format == ".json":
        require_distinct_ids((table.get_id(row) for row in table if not row.error), table.name)


def _write_output(
    table: Table, columns: dict[str, str], results: ProgressFile, output_format: str, path: Path
) -> None:
    if output_format == ".json":
        pairs = zip(table, results.iterate_results(), strict=True)
        answers = {table.get_id(row): result[0] for row, result in pairs if not row.error}
        write_predictions_json(answers, path)
        return

    def iterate_rows() -> Iterator[list[Any]]:
        for row, result in zip(table, results.iterate_results(), strict=True):
            yield row.cells + result

    types = dict(enumerate(table.schema.types if table.schema else ()))
    types |= dict(enumerate(columns.values(), len(table.columns)))
    WRITERS[output_format](OutputTable([*table.columns, *columns], iterate_rows, types), path)


def _compute_job_digest(
    qa: Pipeline, table: Table, collection: Collection | None, abstain: bool
) -> str:
    """Hash everything that the answers depend on. Stored progress files depend on this format."""
    # A directory or a function can change under the same name, so the models' scores are hashed.
    probes = [(item.question, item.context) for item in read_examples()[:PROBE_QUESTION_COUNT]]
    scores = [answer.score for answer in qa.answer_many(probes, abstain=abstain)]
    scores += [sentence.score for sentence in qa.rank(*probes[0])]
    arguments = map(qa.load_arguments.get, ("model", "selector", "precision", "device"))
    names = [argument for argument in arguments if isinstance(argument, str | os.PathLike)]
    rounded_scores = [round(score, 3) for score in scores]
    digest = table.compute_digest()
    digest.update(ascii((version("qa-pipeline"), names, rounded_scores, abstain, None)).encode())
    if table.sheet is not None:
        digest.update(ascii(table.sheet).encode())
    for name_and_text in () if collection is None else collection.texts.items():
        digest.update(ascii(name_and_text).encode())
    return digest.hexdigest()


def _has_unanswerable_questions(table: Table) -> bool:
    """SQuAD 2.0 flags such questions, and Hugging Face's copy gives them an empty list."""
    if table.has_role("impossible"):
        return True
    cells = (table.get_cell(row, "answers") for row in table if table.has_role("answers"))
    return len({bool(parse_gold_answers(cell)) for cell in cells if isinstance(cell, dict)}) == 2


def _can_resume(stored: ProgressFile, table: Table, collection: Collection | None) -> bool:
    """Another release may have split the same malformed file into different rows."""
    pairs = zip(stored.iterate_results(), table, strict=False)
    return stored.result_count <= table.row_count and all(
        is_result_of_row(result, row, table, collection) for result, row in pairs
    )


def list_source_files(collection: Collection | None) -> list[str]:
    """Return the names in `collection` that are files, which an output must not replace."""
    names = () if collection is None else collection.texts
    return [name for name in names if name and os.path.isfile(name)]  # noqa: PTH113


def predict(
    qa: Pipeline,
    questions: TableSource | Table,
    output: PathLike,
    *,
    context: Context | None = None,
    abstain: bool | None = None,
    sheet: str | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore_progress,
) -> Summary:
    """Answer a table of questions into a file. The same call resumes an interrupted job.

    Args:
        qa: The pipeline.
        questions: A file of questions, or an iterable of mappings.
        output: The file to write. Its suffix selects the format. Until the job is finished, the
            results are in `OUTPUT.progress`.
        context: A text, `Path` or `Collection` that replaces the context column.
        abstain: Whether an answer may be empty. By default, only on SQuAD 2.0 data.
        sheet: The name of the worksheet, for an xlsx file.
        scheduler: The address of a Dask scheduler whose workers answer the questions.
        progress: A function that is called with the task, the rows finished and the row count.

    Returns:
        The row counts.

    Raises:
        InputError: The questions are unusable, `output` is unwritable or is among the inputs, or
            another run is writing it.
    """
    if hasattr(questions, "itertuples"):
        raise InputError("expected a file of questions: a DataFrame goes to answer_table")
    output = Path(output).expanduser()
    output_format = get_output_format(output)
    collection = to_collection(context)
    table = (
        questions if isinstance(questions, Table) else Table(questions, collection is None, sheet)
    )
    context_path = Path(context).expanduser() if isinstance(context, os.PathLike) else None
    check_output(output, table.path, context_path, *list_source_files(collection))
    _check_output_format(table, output_format)
    table.log_errors()
    abstain = _has_unanswerable_questions(table) if abstain is None else abstain
    job_digest = _compute_job_digest(qa, table, collection, abstain)
    with TemporaryDirectory() as temporary_directory:
        base_path = Path(temporary_directory, "stream") if is_stream(output) else output.resolve()
        with open_progress_file(Path(f"{base_path}.progress"), job_digest) as stored:
            if not _can_resume(stored, table, collection):
                stored.discard_results()
            resumed_count = stored.result_count
            if collection is not None and resumed_count < table.row_count:
                qa.embed_collection(collection, progress)  # Dask workers receive the embeddings.
            results = compute_results(qa, table, collection, abstain, scheduler, resumed_count)
            for batch in batched(results, ROWS_PER_WRITE, strict=False):
                stored.append_results(batch)
                progress("Answering", stored.result_count, table.row_count)
            columns = name_result_columns(table, collection)
            with write_atomically(output, sole_writer=True) as temporary_path:
                _write_output(table, columns, stored, output_format, temporary_path)
    return Summary(table.row_count, table.error_count, resumed_count)
