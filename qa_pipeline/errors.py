"""The errors that users can act on. Each message is one line that names the cause."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.util import find_spec

_EXTRA_MODULES = {
    "torch": ("torch",),
    "hub": ("torch", "transformers", "nncf", "sentencepiece"),
    "parse": ("spacy",),
    "tables": ("pandas", "pyarrow", "openpyxl"),
    "choices": ("torch", "spacy"),
    "reports": ("jinja2", "matplotlib"),
    "server": ("fastapi", "uvicorn"),
    "dask": ("distributed",),
    "train": ("torch", "sklearn", "pandas"),
}


class QAPipelineError(Exception):
    """The base class of this package's errors."""


class InputError(QAPipelineError, ValueError):
    """A question, text, file or argument cannot be used."""


class ModelError(QAPipelineError, ValueError):
    """A model is unknown, unavailable, corrupt, or from a newer release."""


class MissingExtraError(QAPipelineError, ImportError):
    """An optional dependency is not installed."""


def require_extra(extra: str, purpose: str) -> None:
    """Raise a `MissingExtraError` that names `purpose` unless `extra` is installed."""
    if not all(map(find_spec, _EXTRA_MODULES[extra])):
        raise MissingExtraError(
            f"{purpose} needs the '{extra}' extra. "
            f"In the qa-pipeline directory, run: pip install '.[{extra}]'"
        )


def require_choice(name: str, value: object, choices: Collection[str]) -> None:
    """Raise an `InputError` that names the parameter `name` unless `value` is in `choices`."""
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}; got {value!r}")


@contextmanager
def translate_read_errors(path: object, description: str) -> Iterator[None]:
    """Convert any exception from a library that reads `path` into an `InputError`."""
    try:
        yield
    except QAPipelineError:
        raise
    except Exception as error:
        raise InputError(f"cannot read {path} as {description}: {get_first_line(error)}") from error


@contextmanager
def label_item_errors(index: int) -> Iterator[None]:
    """Prefix an `InputError` with `index`, except for index 0, which is often the only item."""
    try:
        yield
    except InputError as error:
        if index:
            raise InputError(f"item {index}: {error}") from error
        raise


def get_first_line(error: Exception) -> str:
    """Return the first line of the message of `error`."""
    return str(error).strip().partition("\n")[0]


def require_positive(**values: float) -> None:
    """Raise `InputError` for the first of `values` that is not positive and finite."""
    for name, value in values.items():
        if not 0 < value < float("inf"):
            raise InputError(f"{name} must be above 0; got {value}")
