"""`qa-pipeline answer`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from rich.text import Text
from typer import Argument, Option

from ..errors import InputError
from . import options
from .display import escape_text, print_lines, show_json, show_progress, show_table
from .startup import configure_process
lazy from ..answers import Answer, format_location
lazy from ..evaluation import explanation
lazy from ..io.files import MAX_DOCUMENT_BYTES, read_stream
lazy from ..retrieval.collection import Collection
lazy from ..text.validation import check_question

SENTENCES_SHOWN = 5
FEATURES_SHOWN = 8


def _highlight_answer(text: str, answer: Answer) -> Text:
    """Return the answer's sentence or passage with the answer in reverse video."""
    before, span, after = answer.split_sentence()
    leading, _, trailing = text.partition(answer.sentence)
    parts = (leading + before, ""), (span, "reverse"), (after + trailing, "")
    return Text.assemble(*(escape_text(*part) for part in parts))


def _show_answer(answer: Answer) -> None:
    if closest := answer.closest:
        location = format_location(closest.source, closest.line, closest.page, closest.heading)
        print_lines(
            escape_text("No answer found in the text.", "bold"),
            escape_text(f"confidence {answer.score:.2f}; the closest passage:", "dim"),
            _highlight_answer(closest.passage, closest),
            *([escape_text(location, "dim")] if location else []),
        )
        return
    if answer.sentence != answer.text:
        evidence = [_highlight_answer(answer.sentence, answer)]
    else:  # A whole list or code block keeps its lines.
        lines = answer.text.splitlines()
        evidence = [escape_text(line) for line in lines] if len(lines) > 1 else []
    caption = escape_text(answer.format_caption(), "dim")
    print_lines(escape_text(answer.plain_text, "bold"), *evidence, caption)


def _show_explanation(sentences: list[explanation.ExplainedSentence]) -> None:
    best = sentences[:SENTENCES_SHOWN]
    lines = [f"{rank}. {sentence.text}" for rank, sentence in enumerate(best, 1)]
    title = escape_text(f"The best {len(best)} of {len(sentences)} sentences", "bold")
    print_lines(escape_text(""), title, *map(escape_text, [*lines, ""]))
    rows = [("probability", *(f"{sentence.score:.3f}" for sentence in best))]
    for name in list(best[0].features)[:FEATURES_SHOWN]:
        rows.append((name, *(f"{sentence.features[name]:.2f}" for sentence in best)))
    show_table(["Sentence", *(str(index + 1) for index in range(len(best)))], rows)


def read_context(files: list[Path] | None, context: str | None) -> str | Collection:
    """Return the files as a collection, the text of `--context`, or else standard input."""
    if files and context is not None:
        raise InputError("give files or --context, not both")
    if files and files != [Path("-")]:
        return Collection.read(*files)
    if context is not None:
        return context
    if sys.stdin.isatty():
        raise InputError("there is no text: give files, --context or standard input")
    return read_stream(sys.stdin.buffer, "standard input", MAX_DOCUMENT_BYTES)


Question = Annotated[str, Argument(help="What to ask.")]
Files = Annotated[list[Path] | None, Argument(help="Documents, or directories of them.")]
ContextText = Annotated[str | None, Option(help="The text itself, in place of files.")]


def run_command(
    question: Question,
    files: Files = None,
    context: ContextText = None,
    abstain: Annotated[
        bool, Option("--abstain/--guess", help="Say when the text holds no answer, or guess.")
    ] = True,
    top_k: Annotated[int, Option(help="How many distinct answers to give.")] = 1,
    explain: Annotated[
        bool, Option("--explain", help="Show the sentences' ranks and features.")
    ] = False,
    model: options.Model = None,
    selector: options.Selector = None,
    precision: options.Precision = None,
    device: options.Device = "cpu",
    threads: options.Threads = None,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Answer a question from files, directories, --context or standard input."""
    configure_process()
    check_question(question)
    text = read_context(files, context)
    with show_progress() as progress:
        qa = options.load_pipeline(model, selector, precision, device, threads)
        if isinstance(text, Collection):
            qa.embed_collection(text, progress)
        # "No answer" is shown only where it comes first.
        best, *others = qa.top_answers(question, text, top_k + (top_k > 1), abstain=abstain)
        answers = [best, *filter(None, others)][:top_k]
        sentences = explanation.explain(qa, question, text) if explain else []
    if as_json:
        extra = {"sentences": list(map(asdict, sentences))} if explain else {}
        records = [asdict(answer) | extra for answer in answers]
        show_json(records if top_k > 1 else records[0])
        return
    for index, answer in enumerate(answers):
        if index:
            print()
        _show_answer(answer)
    if sentences:
        _show_explanation(sentences)
