"""What an index was built from, and by which code and model."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from ...storage import CONFIG_FILE, get_resource_path
from .sources import FileState, Source

# The modules that determine a file's stored document, passages and terms.
_PARSER_MODULES = (
    "documents/**/*.py",
    "io/documents.py",
    "io/files.py",
    "retrieval/passages.py",
    "text/lexicon.py",
    "text/sentences.py",
    "text/words.py",
)


class Manifest(msgspec.Struct, frozen=True):
    """The part of an index that is decoded at every load.

    Attributes:
        parser_id: The `compute_parser_id` of the release that wrote it.
        embedder_id: That release's `compute_embedder_id`.
        files: Every document file under `sources`, by name.
        skipped_files: Those of `files` that could not be parsed. The rest are the documents.
    """

    parser_id: str
    embedder_id: str
    sources: list[Source]
    files: dict[str, FileState]
    skipped_files: list[str]
    character_count: int

    def list_document_names(self) -> list[str]:
        """Return the documents' names. A document's id is its index here."""
        skipped_files = set(self.skipped_files)
        return [name for name in self.files if name not in skipped_files]


def encode_json(value: object) -> bytes:
    """Return `value` as JSON. Unlike msgspec's encoder, this allows lone surrogates."""
    return json.dumps(value, default=msgspec.structs.asdict, separators=(",", ":")).encode()


def _hash_files(paths: Sequence[Path]) -> str:
    texts = [path.read_text(encoding="utf-8") for path in paths]
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


@cache
def compute_parser_id() -> str:
    """Return a digest of the parsing and rendering code, so that no change to it goes unnoticed."""
    package = Path(__file__).parents[2]
    return _hash_files([path for name in _PARSER_MODULES for path in sorted(package.glob(name))])


@cache
def compute_embedder_id() -> str:
    """Return a digest of the embedder's config, which has the checksums of its other files."""
    return _hash_files([get_resource_path("models", "embedder") / CONFIG_FILE])
