"""Options and output that the training commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..display import escape_text, print_lines, show_json

Output = Annotated[Path, Option("--output", "-o", help="The new model directory.")]
Seed = Annotated[int, Option(min=0, help="The random seed.")]


def report_training(output: Path, metric: str, scores: dict[str, float], as_json: bool) -> None:
    """Print `output` and `scores[metric]`, or all of `scores` as JSON."""
    if as_json:
        show_json({"output": str(output), **scores})
    else:
        name = metric.replace("_", " ")
        print_lines(escape_text(f"Wrote {output}. Held-out {name}: {scores[metric]:.1f}"))
