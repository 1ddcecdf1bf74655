"""`qa-pipeline download`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import options
from .display import show_json, show_progress
lazy from ..io.downloads import RESOURCES, compute_sha256, download_resource

_NAMES = "squad-train, squad-dev, squad2-train, squad2-dev, glove, fasttext, infersent1, infersent2"


def run_command(
    name: Annotated[str, Argument(help=f"One of {_NAMES}.")],
    output: Annotated[
        Path | None, Option("--output", "-o", help="A directory. Default: the cache.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Fetch a data set or vectors, and print the file's path."""
    with show_progress("Connecting") as progress:
        path = download_resource(name, output, progress)
    if as_json:
        is_verified = RESOURCES[name].sha256 is not None
        show_json({"path": str(path), "sha256": compute_sha256(path), "verified": is_verified})
    else:
        print(path)
