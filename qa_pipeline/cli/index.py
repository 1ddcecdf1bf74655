"""`qa-pipeline index`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import options
from .display import escape_text, print_lines, show_json, show_progress
from .startup import configure_process
lazy from ..retrieval.index.update import update_index


def run_command(
    output: Annotated[Path, Option("--output", "-o", help="The index's directory.")],
    paths: Annotated[
        list[Path] | None,
        Argument(help="Documents, or directories of them. Default: those that the index has."),
    ] = None,
    threads: options.Threads = None,
    as_json: options.Json = False,
) -> None:
    """Build or update an index, which any command takes in place of its documents."""
    configure_process(extractive=False)
    with show_progress("Listing files") as progress:
        summary = update_index(paths or (), output, threads, progress)
    files = summary.changes._asdict() | {"skipped": summary.skipped_files}
    if as_json:
        sizes = {"documents": summary.document_count, "passages": summary.passage_count}
        show_json({"output": str(output), **sizes, **files})
        return
    counts = [f"{len(names):,} {kind}" for kind, names in files.items() if names]
    print_lines(
        escape_text(
            f"{output} is up to date. Documents: {summary.document_count:,}. "
            f"Passages: {summary.passage_count:,}. Files: {', '.join(counts) or 'no changes'}."
        )
    )
