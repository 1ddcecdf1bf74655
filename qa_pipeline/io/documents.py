"""Read documents from files and directories."""

import logging
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..documents.document import Document
from ..documents.parsers.text import parse_text
from ..errors import InputError
from ..limits import MAX_DOCUMENT_CHARACTERS, check_size
from ..storage import INDEX_FILE, PathLike
from .files import MAX_DOCUMENT_BYTES, get_suffix, open_binary, read_text
lazy from ..documents.parsers.html import parse_html
lazy from ..documents.parsers.pdf import parse_pdf
lazy from ..documents.parsers.word import parse_word

TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown", ".rst")
HTML_SUFFIXES = (".html", ".htm")
DOCUMENT_SUFFIXES = (*TEXT_SUFFIXES, *HTML_SUFFIXES, ".pdf", ".docx")
_SAMPLE_BYTES = 4096
_log = logging.getLogger(__name__)


def walk_files(directory: Path) -> Iterator[tuple[str, os.stat_result]]:
    """Yield the path and status of each non-empty file under `directory`, following symlinks.

    Hidden files and indexes are left out. Paths are strings, which take a third of the time.
    """
    visited: set[str] = set()
    # Symlinked directories are walked last, so a directory keeps its own path if it has one.
    pending = [directory]
    for top in pending:
        for root, names, files in os.walk(top, onerror=_report_unreadable_directory):
            if (real_path := os.path.realpath(root)) in visited:
                names.clear()
                continue
            visited.add(real_path)
            names[:] = sorted(name for name in names if not name.startswith("."))
            pending += (Path(root, name) for name in names if Path(root, name).is_symlink())
            for name in files:
                if not name.startswith((".", "~$")) and name != INDEX_FILE:
                    try:
                        status = os.stat(path := os.path.join(root, name))  # noqa: PTH116, PTH118
                    except OSError:
                        continue  # A broken symlink, or a file that was just removed.
                    if stat.S_ISREG(status.st_mode) and status.st_size:
                        yield path, status


def _report_unreadable_directory(error: OSError) -> None:
    _log.warning("Skipped: cannot read %s: %s", error.filename, error.strerror)


def is_document(path: PathLike) -> bool:
    """Return whether a file in a directory is read: by its suffix, or else by its content."""
    suffix = get_suffix(path)
    # A number, as in "crontab.5" or "notes-1.2", is not a file type.
    if suffix and not suffix[1:].isdecimal():
        return suffix in DOCUMENT_SUFFIXES
    try:
        with open_binary(path) as file:
            sample = file.read(_SAMPLE_BYTES)
    except InputError:
        return True  # `read_document` reports the cause.
    return b"\0" not in sample or sample.startswith((b"\xff\xfe", b"\xfe\xff"))


def _list_directory(directory: Path) -> list[Path]:
    paths = sorted(Path(path) for path, _ in walk_files(directory))
    is_read = {path: is_document(path) for path in paths}
    skipped = [path for path in paths if not is_read[path]]
    if len(skipped) == len(paths):
        suffixes = ", ".join(DOCUMENT_SUFFIXES)
        raise InputError(f"{directory} has no documents: {suffixes}, or text without a suffix")
    if skipped:
        more = f" and {len(skipped) - 1:,} more" if skipped[1:] else ""
        _log.warning("Skipped, as not in a document format: %s%s", skipped[0], more)
    return [path for path in paths if is_read[path]]


def list_document_files(paths: Iterable[PathLike]) -> dict[Path, bool]:
    """Return the files that `paths` stand for, in order, each with whether it was named itself.

    A directory stands for the documents under it in sorted order, except hidden and empty files.

    Raises:
        InputError: A directory has no documents.
    """
    files: dict[Path, bool] = {}
    for path in (Path(path).expanduser() for path in paths):
        if path.is_dir():
            files |= {file: files.get(file, False) for file in _list_directory(path)}
        else:
            files[path] = True
    return files


def read_document(path: PathLike) -> Document:
    """Parse the file at `path`, in the format that its suffix names, or else as text.

    Returns:
        A document whose name is `str(path)`.

    Raises:
        InputError: The file is unreadable, empty, damaged, encrypted, scanned or over a limit.
    """
    name = str(path)
    suffix = get_suffix(path)
    if suffix in (".pdf", ".docx"):
        with open_binary(path) as file:
            content = file.read(MAX_DOCUMENT_BYTES + 1)
        check_size(name, len(content), MAX_DOCUMENT_BYTES, "bytes")
        return parse_pdf(content, name) if suffix == ".pdf" else parse_word(content, name)
    text = read_text(path, MAX_DOCUMENT_BYTES)
    check_size(name, len(text), MAX_DOCUMENT_CHARACTERS)
    return parse_html(text, name) if suffix in HTML_SUFFIXES else parse_text(text, name)


def read_documents(paths: Iterable[PathLike]) -> list[Document]:
    """Parse the files and directories in `paths`. A file in a directory that fails is logged.

    Raises:
        InputError: A named file fails, no file can be read, or the total text is over the limit.
    """
    documents = []
    total_length = 0
    files = list_document_files(paths)
    for path, is_named in files.items():
        try:
            document = read_document(path)
        except InputError as error:
            if is_named or len(files) == 1:
                raise
            _log.warning("Skipped: %s", error)
        else:
            total_length += len(document.text)
            check_size(f"the text up to {path}", total_length, MAX_DOCUMENT_CHARACTERS)
            documents.append(document)
    if files and not documents:
        raise InputError(f"none of the {len(files):,} files can be read, such as {min(files)}")
    return documents
