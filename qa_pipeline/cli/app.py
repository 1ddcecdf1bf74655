"""The command's entry point. Subcommands import their work lazily, so that `--help` is fast."""

import logging
import sys
from typing import Annotated
lazy from importlib.metadata import version as get_version

import typer

from ..errors import QAPipelineError
from . import (
    answer,
    benchmark,
    choose,
    compare,
    download,
    evaluate,
    features,
    index,
    predict,
    search,
    serve,
    train,
)
from .display import EscapingFormatter, escape_control_characters

app = typer.Typer(
    help="Extractive question answering for ordinary CPUs.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("answer")(answer.run_command)
app.command("search")(search.run_command)
app.command("index")(index.run_command)
app.command("serve")(serve.run_command)
app.command("predict")(predict.run_command)
app.command("evaluate")(evaluate.run_command)
app.command("compare")(compare.run_command)
app.command("benchmark")(benchmark.run_command)
app.command("choose")(choose.run_command)
app.command("features")(features.run_command)
app.command("download")(download.run_command)
app.add_typer(train.app, name="train")


def _show_version(is_requested: bool) -> None:
    if is_requested:
        print(get_version("qa-pipeline"))
        raise typer.Exit


@app.callback()
def _declare_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Run a command and exit. An error in the input prints one line, and the status is 2."""
    if logging.lastResort:
        logging.lastResort.setFormatter(EscapingFormatter())
    try:
        app(arguments, prog_name="qa-pipeline")
    except (QAPipelineError, OSError) as error:
        print("Error:", escape_control_characters(" ".join(str(error).split())), file=sys.stderr)
        sys.exit(2)
