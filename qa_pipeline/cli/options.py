"""Arguments and options that several commands share."""

import runpy
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, CallbackParam, Context, Option

from ..errors import InputError, require_extra
lazy from ..answering import Pipeline
lazy from ..commonsense.scorer import ChoiceScorer
lazy from ..storage import CONFIG_FILE, PathLike, check_output


def _run_code(path: Path | None) -> Path | None:
    if path:
        if not path.is_file():
            raise InputError(f"cannot run {path}: there is no such file")
        runpy.run_path(str(path))
    return path


def _resolve_model_name(name: str) -> str:
    is_local_model = Path(name).name == name and Path(name, CONFIG_FILE).is_file()
    return f"./{name}" if is_local_model else name


def _prefer_local_model(context: Context, option: CallbackParam, value: Any) -> Any:
    """After `train selector -o forest`, `--selector forest` means that directory."""
    source = context.get_parameter_source(option.name or "")
    if not (value and source and source.name == "COMMANDLINE"):
        return value
    if isinstance(value, str):
        return _resolve_model_name(value)
    return list(map(_resolve_model_name, value))


def create_model_option(description: str) -> Any:
    """Return an option that takes the name of a shipped model, or a directory."""
    return Option(help=description, callback=_prefer_local_model)


def load_pipeline(
    model: str | None,
    selector: str | None,
    precision: str | None,
    device: str,
    threads: int | None = None,
) -> Pipeline:
    """Load the pipeline that the options describe."""
    return Pipeline.load(
        model or "fast", selector=selector, precision=precision, device=device, threads=threads
    )


def load_scorer(model: str | None, conceptnet: Path | None, device: str) -> ChoiceScorer:
    """Load the choice scorer that the options describe."""
    return ChoiceScorer.load(model or "single", conceptnet=conceptnet, device=device)


def reject_options(mode: str, **values: object) -> None:
    """Raise `InputError` for the first option in `values` that is set: `mode` does not use it."""
    for name, value in values.items():
        if value is not None:
            raise InputError(f"--{name} does not apply to {mode}")


def check_report(report: Path | None, *inputs: PathLike | None) -> None:
    """Raise an error if `report` is set and cannot be written, or would replace one of `inputs`."""
    if report:
        require_extra("reports", "A report")
        check_output(report, *inputs)


Data = Annotated[
    Path | None, Argument(help="SQuAD JSON, or a table with answers. Default: the built-in sample.")
]
Document = Annotated[
    list[Path] | None, Option(help="Ask every question of this file or directory; repeat for more.")
]
Model = Annotated[
    str | None,
    create_model_option("A preset (fast, the default; accurate; infersent), hub id or directory."),
]
Selector = Annotated[
    str | None, create_model_option("A selector's name or directory; none reads everything.")
]
Precision = Annotated[str | None, Option(help="int8 or fp32. Default: int8, but fp32 on Arm.")]
Device = Annotated[str, Option(help="cpu, cuda or cuda:N.")]
Threads = Annotated[int | None, Option(min=1, help="CPU threads for inference. Default: all.")]
Sheet = Annotated[str | None, Option(help="The name of the worksheet to read in an xlsx file.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]
Report = Annotated[Path | None, Option(help="Also write this HTML page.")]
Abstain = Annotated[
    bool | None,
    Option(
        "--abstain/--guess",
        help="Allow empty answers. Default: only on data with unanswerable questions.",
    ),
]
ConceptNet = Annotated[Path | None, Option(help="ConceptNet's CSV or triples, for MPFN.")]
Features = Annotated[str, Option(help="A feature set's name or JSON file.")]
Encoder = Annotated[
    str, create_model_option("The InferSent encoder for distances: tuned, nli or a directory.")
]
Code = Annotated[
    Path | None,
    Option(callback=_run_code, help="A Python file that registers your selectors or features."),
]
