"""`qa-pipeline search`."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

from . import options
from .answer import ContextText, Files, Question, read_context
from .display import escape_text, print_lines, show_json, show_progress
from .startup import configure_process
lazy from ..answers import format_location
lazy from ..retrieval.collection import Collection
lazy from ..text.validation import check_question


def run_command(
    question: Question,
    files: Files = None,
    context: ContextText = None,
    top_k: Annotated[int, Option(help="How many passages to list.")] = 5,
    model: options.Model = None,
    selector: options.Selector = None,
    threads: options.Threads = None,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """List the passages that are most likely to answer a question."""
    configure_process()
    check_question(question)
    text = read_context(files, context)
    with show_progress() as progress:
        qa = options.load_pipeline(model, selector, None, "cpu", threads)
        if isinstance(text, Collection):
            qa.embed_collection(text, progress)
        results = qa.search(question, text, top_k)
    if as_json:
        show_json([asdict(result) for result in results])
        return
    for rank, result in enumerate(results, 1):
        location = format_location(result.source, result.line, result.page, result.heading)
        title = escape_text(f"{rank}. score {result.score:.2f} {location}".rstrip(), "bold")
        print_lines(title, escape_text(" ".join(result.text.split())), escape_text(""))
