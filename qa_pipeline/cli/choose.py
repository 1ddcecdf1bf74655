"""`qa-pipeline choose`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError
from . import options
from .display import escape_text, print_lines, show_json, show_progress
from .startup import configure_process
lazy from ..commonsense.scorer import ChoiceScorer
lazy from ..io.files import MAX_DOCUMENT_BYTES, read_stream, read_text
lazy from ..io.mcscript import ChoiceQuestion
lazy from ..storage import check_output, write_atomically

_IMAGE_SUFFIXES = (".png", ".svg", ".pdf")


def run_command(
    question: Annotated[str, Argument(help="What to ask.")],
    choices: Annotated[list[str] | None, Argument(help="Two or more possible answers.")] = None,
    passage: Annotated[
        Path | None, Option(help="The story's file. Default: standard input.")
    ] = None,
    model: Annotated[
        str, options.create_model_option("single, ensemble, best or a directory.")
    ] = "single",
    conceptnet: options.ConceptNet = None,
    heat_map: Annotated[
        Path | None, Option(help="Draw the fusion heat map, as .png, .svg or .pdf.")
    ] = None,
    device: options.Device = "cpu",
    as_json: options.Json = False,
) -> None:
    """Choose between answers to a commonsense question about a passage."""
    configure_process(extractive=False)
    if passage and passage != Path("-"):
        text = read_text(passage, MAX_DOCUMENT_BYTES)
    elif sys.stdin.isatty():
        raise InputError("there is no passage: give --passage or standard input")
    else:
        text = read_stream(sys.stdin.buffer, "the passage on standard input", MAX_DOCUMENT_BYTES)
    choice_question = ChoiceQuestion(text, question, tuple(choices or ()))
    if heat_map:
        check_output(heat_map, passage, conceptnet)
        if heat_map.suffix.lower() not in _IMAGE_SUFFIXES:
            suffixes = ", ".join(_IMAGE_SUFFIXES)
            raise InputError(f"cannot write {heat_map}: it must end in {suffixes}")
    with show_progress("Loading"):
        scorer = ChoiceScorer.load(model, conceptnet=conceptnet, device=device)
        (result,) = scorer.choose_many([choice_question])
        if heat_map:
            with write_atomically(heat_map) as temporary_path:
                figure = scorer.heat_map(text, question, choice_question.choices)
                figure.savefig(temporary_path, format=heat_map.suffix[1:].lower())
    if as_json:
        show_json(asdict(result))
    else:
        pairs = zip(result.probabilities, choice_question.choices, strict=True)
        print_lines(
            escape_text(result.text, "bold"),
            *(escape_text(f"{probability:.2f}  {choice}", "dim") for probability, choice in pairs),
        )
