"""Read files as bytes, text or validated JSON."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

import msgspec

from ..errors import InputError
from ..limits import (
    MAX_BLANK_CHARACTERS,
    MAX_DOCUMENT_CHARACTERS,
    MAX_FILE_BYTES,
    MAX_LINE_CHARACTERS,
    check_size,
)
from ..storage import PathLike

MAX_DOCUMENT_BYTES = 4 * MAX_DOCUMENT_CHARACTERS
_WINDOWS_1252_HANDLER = "qa_pipeline.windows-1252"


def _decode_as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("windows-1252"), error.end


codecs.register_error(_WINDOWS_1252_HANDLER, _decode_as_windows_1252)


def get_suffix(path: PathLike) -> str:
    """Return the suffix of `path` in lower case, ignoring a final `.gz`."""
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def is_mcscript(path: PathLike | None) -> bool:
    """Return whether `path` has the suffix of an MCScript file."""
    return path is not None and get_suffix(path) == ".xml"


@contextmanager
def open_binary(path: PathLike) -> Iterator[IO[bytes]]:
    """Open `path`, decompressing it if it ends in `.gz`. Read errors raise `InputError`."""
    open_file = gzip.open if Path(path).suffix.lower() == ".gz" else open
    try:
        with open_file(Path(path).expanduser(), "rb") as file:
            yield cast(IO[bytes], file)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', 0) or error}") from error


@contextmanager
def _decode_stream(stream: IO[bytes], source: PathLike) -> Iterator[IO[str]]:
    """Decode UTF-16 by its byte-order mark, or else UTF-8 with invalid bytes as Windows-1252."""
    buffered = io.BufferedReader(cast(Any, stream))
    if buffered.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding, errors = "utf-16", "strict"
    else:
        encoding, errors = "utf-8-sig", _WINDOWS_1252_HANDLER
    try:
        with io.TextIOWrapper(buffered, encoding, errors, newline="") as text_stream:
            yield text_stream
    except UnicodeError as error:
        raise InputError(f"{source} is not text in UTF-8, UTF-16 or Windows-1252") from error


def _reject_binary_data(text: str, source: PathLike) -> None:
    if "\0" in text:
        raise InputError(f"{source} is not text in UTF-8, UTF-16 or Windows-1252: it has NUL bytes")


def read_stream(stream: IO[bytes], source: PathLike, max_bytes: int) -> str:
    """Return the text of the file or pipe `stream`, with its line endings unchanged.

    Raises:
        InputError: It is blank, binary or longer than `max_bytes`. The message names `source`.
    """
    if stream.seekable():
        # Seeking measures a gzip stream without keeping the decompressed data in memory.
        start = stream.tell()
        stream.seek(start + max_bytes)
        check_size(str(source), max_bytes + len(stream.read(1)), max_bytes, "bytes")
        stream.seek(start)
    content = stream.read(max_bytes + 1)
    check_size(str(source), len(content), max_bytes, "bytes")
    with _decode_stream(io.BytesIO(content), source) as text_stream:
        text = text_stream.read()
    _reject_binary_data(text, source)
    if not text or text.isspace():
        raise InputError(f"{source} is empty")
    return text


def read_text(path: PathLike, max_bytes: int = MAX_FILE_BYTES) -> str:
    """Return the text of the file at `path`. Raises `InputError` as `read_stream` does."""
    with open_binary(path) as file:
        return read_stream(file, path, max_bytes)


def read_lines(path: PathLike) -> Iterator[str]:
    """Yield the lines of `path` with their line endings, in constant memory.

    Raises:
        InputError: The file is unreadable, or a line or a run of blank lines is over its limit.
    """
    blank_length = 0
    is_first_line = True
    with open_binary(path) as file, _decode_stream(file, path) as text_stream:
        while line := text_stream.readline(MAX_LINE_CHARACTERS + 1):
            blank_length = blank_length + len(line) if line.isspace() else 0
            if len(line) > MAX_LINE_CHARACTERS or blank_length > MAX_BLANK_CHARACTERS:
                check_size(f"a line of {path}", len(line), MAX_LINE_CHARACTERS)
                check_size(f"a run of blank lines in {path}", blank_length, MAX_BLANK_CHARACTERS)
            if is_first_line:
                _reject_binary_data(line, path)
                is_first_line = False
            yield line


def parse_json(path: PathLike) -> Any:
    """Return the JSON value in `path`, or raise `InputError`."""
    text = read_text(path)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        # The part after a semicolon is advice for programmers, such as raising the digit limit.
        raise InputError(f"{path} is not valid JSON: {str(error).partition(';')[0]}") from error


def convert_value(value: Any, schema: Any, source: PathLike, description: str) -> Any:
    """Return `value` as the type `schema`, or raise "`source` is not `description`"."""
    try:
        return msgspec.convert(value, schema, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{source} is not {description}: {error}") from error


def read_json(path: PathLike, schema: Any, description: str) -> Any:
    """Return the JSON value in `path` as the type `schema`, which `description` names in errors."""
    return convert_value(parse_json(path), schema, path, description)
