"""Where a transformers model comes from: a directory, or the Hugging Face hub."""

import hashlib
import json
import os
import re
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any

lazy import huggingface_hub

from ..errors import ModelError, get_first_line
from ..storage import PathLike

TINYROBERTA = "deepset/tinyroberta-squad2"
PINNED = {
    "cross-encoder/ms-marco-MiniLM-L12-v2": "7b0235231ca2674cb8ca8f022859a6eba2b1c968",
    "deepset/roberta-base-squad2": "adc3b06f79f797d1c575d5479d6f5efe54a9e3b4",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    TINYROBERTA: "12b287c9df677e28b07f0a023850dba68c997dbf",
}
_HUB_ID = re.compile(r"(\w[\w.-]*(?:/\w[\w.-]*)?)(?:@([\w./-]+))?")


@dataclass(frozen=True)
class DownloadOptions:
    """The arguments of transformers' `from_pretrained` that say where the files are."""

    subfolder: PathLike = ""
    cache_dir: PathLike | None = None
    local_files_only: bool = False
    token: str | bool | None = field(default=None, repr=False)


def _find_status_code(error: BaseException | None) -> int | None:
    """The hub client wraps some HTTP errors in an error about its cache."""
    if isinstance(error, huggingface_hub.errors.HfHubHTTPError):
        return error.response.status_code
    return _find_status_code(error.__cause__) if error else None


@dataclass(frozen=True)
class ModelSource:
    """A hub model, which has a `revision`, or a directory, which has none."""

    name: str
    revision: str | None = None
    options: DownloadOptions = DownloadOptions()

    def __str__(self) -> str:
        return f"'{self.name}'"

    @staticmethod
    def parse(
        model: PathLike,
        revision: str | None = None,
        options: DownloadOptions | None = None,
        required_file: str | None = "config.json",
    ) -> ModelSource:
        """Return the source that `model` names, without a request to the hub.

        Args:
            model: A directory, or a hub id with an optional `@revision`.
            revision: The revision of a hub id that has none. Default: the pinned one, or "main".
            options: Where the files are.
            required_file: A file that a directory must have.

        Raises:
            ModelError: If `model` is a path, but not that of such a directory.
        """
        options = options or DownloadOptions()
        path = Path(model).expanduser()
        if model and path.is_dir():
            path /= options.subfolder
            if required_file and not (path / required_file).is_file():
                raise ModelError(f"{path} is not a model directory: it has no {required_file}")
            return ModelSource(str(path.resolve()))
        hub_id = isinstance(model, str) and _HUB_ID.fullmatch(model)
        # A mistyped path must not go out as a request.
        if not hub_id or path.exists() or (len(path.parts) > 1 and Path(path.parts[0]).is_dir()):
            raise ModelError(f"unknown model '{model}': there is no such model directory")
        name = hub_id[1]
        return ModelSource(name, hub_id[2] or revision or PINNED.get(name, "main"), options)

    def describe_version(self) -> object:
        """Return a value whose `repr` changes with the revision, or with a directory's files."""
        if self.revision:
            cache_directory = os.fspath(self.options.cache_dir or "")
            return self.name, self.revision, os.fspath(self.options.subfolder), cache_directory
        files = sorted(filter(Path.is_file, Path(self.name).iterdir()))
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        return self.name, stamps

    def _download_files(self, *patterns: str) -> Path:
        subfolder = Path(self.options.subfolder)
        try:
            snapshot = huggingface_hub.snapshot_download(
                self.name,
                revision=self.revision,
                allow_patterns=[(subfolder / pattern).as_posix() for pattern in patterns],
                cache_dir=Path(self.options.cache_dir) if self.options.cache_dir else None,
                local_files_only=self.options.local_files_only,
                token=self.options.token,
            )
        except huggingface_hub.errors.IncompleteSnapshotError as error:
            # A cache that transformers filled lacks only the files that it had no use for.
            snapshot = error.snapshot_path
        return Path(snapshot, subfolder)

    def _explain_download_error(self, error: Exception) -> str:
        status_code = _find_status_code(error)
        if status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return (
                f"cannot download {self}: the Hugging Face hub refused access "
                f"(HTTP {status_code}). Check the name. For a gated or private model, accept its "
                "terms, and set HF_TOKEN to a token that may read it"
            )
        is_invalid_name = isinstance(error, huggingface_hub.errors.HFValidationError)
        if status_code == HTTPStatus.NOT_FOUND or is_invalid_name:
            return (
                f"unknown model {self}: it is no preset or directory, and the Hugging Face hub "
                f"does not serve it at revision {self.revision}"
            )
        if not isinstance(error, huggingface_hub.errors.LocalEntryNotFoundError):
            return f"cannot download {self}: {get_first_line(error)}"
        if self.options.local_files_only:
            return f"cannot load {self}: it is not in the cache, and local_files_only is set"
        return (
            f"cannot download {self}: the Hugging Face hub is out of reach. "
            "Check the network, or give a model directory"
        )

    def download(self, with_weights: bool = True) -> str:
        """Return a local directory with the model's files.

        Raises:
            ModelError: If the hub lacks the model, refuses access to it, or is out of reach.
        """
        if not self.revision:
            return self.name
        patterns = ["*.json", "*.txt", "*.model"]
        try:
            if not with_weights:
                return str(self._download_files(*patterns))
            directory = self._download_files(*patterns, "model*.safetensors")
            if not any(directory.glob("*.safetensors")):
                directory = self._download_files("pytorch_model*.bin")
        except Exception as error:  # The hub client passes on the errors of its HTTP libraries.
            raise ModelError(self._explain_download_error(error)) from error
        if not directory.is_dir():
            raise ModelError(f"{self} has no model in the subfolder '{self.options.subfolder}'")
        return str(directory)


@dataclass(frozen=True)
class TransformersModel:
    """A model's parts. Each is a `ModelSource` or a transformers object.

    Where `tokenizer` or `config` is None, that of `model` is used.
    """

    model: Any
    tokenizer: Any = None
    config: Any = None

    @property
    def is_loaded(self) -> bool:
        """Whether `model` is an object, which runs in torch and is not converted."""
        return not isinstance(self.model, ModelSource)

    @property
    def pinned_name(self) -> str | None:
        """The hub id, if this is a model in `PINNED` at its pinned revision and with its config."""
        if self.is_loaded or self.config is not None or self.model.options.subfolder:
            return None
        return self.model.name if PINNED.get(self.model.name, "") == self.model.revision else None

    def compute_cache_name(self) -> str:
        """Return a directory name that changes with any of the parts. `model` is no object."""
        parts = [_describe_part(part) for part in (self.model, self.tokenizer, self.config)]
        digest = hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
        return f"{Path(self.model.name).name}-{digest}"


def _describe_part(part: Any) -> object:
    if isinstance(part, ModelSource):
        return part.describe_version()
    if hasattr(part, "backend_tokenizer"):
        # Every call of a tokenizer changes these two settings.
        return json.loads(part.backend_tokenizer.to_str()) | {"padding": None, "truncation": None}
    return part.to_json_string() if hasattr(part, "to_json_string") else type(part).__name__
