"""The files that an index was built from: where they are now, and which have changed."""

import hashlib
import logging
import os
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from ...errors import InputError
from ...io.documents import is_document, walk_files
from ...storage import PathLike

# FAT's. A file can be written twice within this time and keep its timestamps.
TIMESTAMP_RESOLUTION_NS = 2_000_000_000
MAX_NAMES_SHOWN = 3
MOVED_FILE_SAMPLE_SIZE = 50
_log = logging.getLogger(__name__)


class Source(NamedTuple):
    """A file or directory that was named when the index was built.

    Attributes:
        name: The path as it was given, with which the names of its documents start.
        relative_path: The path from the index, which holds when both are moved or copied together.
    """

    name: str
    absolute_path: str
    relative_path: str

    @classmethod
    def from_path(cls, name: str, path: Path, index_directory: Path) -> Self:
        """A final symbolic link stays unresolved, as it may later point to other documents."""
        path = path.resolve() if path.name in ("", "..") else path.parent.resolve() / path.name
        relative_path = str(path)
        with suppress(ValueError):  # The paths are on different drives.
            relative_path = os.path.relpath(path, index_directory.resolve())
        return cls(name, str(path), relative_path)

    def find_path(self, index_directory: Path, file_names: Iterable[str]) -> Path | None:
        """Return where the source is now, or None if it is absent or this user cannot read it.

        `file_names` are those in the index. After a move, `relative_path` may lead to an unrelated
        directory, so it is used only if it has at least half of the source's files.
        """
        path = Path(os.path.normpath(index_directory.resolve() / self.relative_path))
        if str(path) != self.absolute_path and path.is_dir():
            prefix = self.name_prefix
            names = [name.removeprefix(prefix) for name in file_names if name.startswith(prefix)]
            sample = names[:: len(names) // MOVED_FILE_SAMPLE_SIZE + 1]
            if 2 * sum((path / name).exists() for name in sample) < len(sample):
                path = Path(self.absolute_path)
        return next((p for p in (path, Path(self.absolute_path)) if os.access(p, os.R_OK)), None)

    @property
    def name_prefix(self) -> str:
        """What the names of the files under this directory start with."""
        return "" if self.name == os.curdir else self.name.removesuffix(os.sep) + os.sep

    def get_file_name(self, source_path: PathLike, file_path: PathLike) -> str:
        """Return the name that `Collection.read(self.name)` gives the file at `file_path`."""
        suffix = os.fspath(file_path).removeprefix(os.fspath(source_path)).lstrip(os.sep)
        return self.name_prefix + suffix if suffix else self.name


def find_sources(
    index_directory: Path, sources: Iterable[Source], file_names: Collection[str]
) -> dict[Source, Path]:
    """Return the path of each source that is present."""
    paths = {source: source.find_path(index_directory, file_names) for source in sources}
    return {source: path for source, path in paths.items() if path}


class FileState(NamedTuple):
    """What identifies the content of a file.

    Attributes:
        signature: Its size and timestamps, or None if they were too recent to rely on.
        digest: The SHA-256 of its content, or "" if it could not be opened.
    """

    signature: tuple[int, int, int] | None
    digest: str


def read_file_state(
    path: PathLike, previous: FileState | None, status: os.stat_result | None = None
) -> FileState:
    """Return the state of the file at `path`, which is read unless `previous` has its signature."""
    try:
        status = status or os.stat(path)  # noqa: PTH116
        signature = status.st_size, status.st_mtime_ns, status.st_ctime_ns
        if previous and previous.signature == signature:
            return previous
        is_recent = time.time_ns() - status.st_ctime_ns < TIMESTAMP_RESOLUTION_NS
        with Path(path).open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return FileState(None, "")
    return FileState(None if is_recent else signature, digest)


class Changes(NamedTuple):
    """The names of the files that differ from those in an index."""

    added: list[str]
    changed: list[str]
    removed: list[str]

    def format_names(self) -> str:
        """Return, for example, "changed a.md; removed b.md", or "" if there are no changes."""
        groups = self._asdict().items()
        return "; ".join(f"{kind} {_format_names(names)}" for kind, names in groups if names)


def _format_names(names: Sequence[str]) -> str:
    hidden_count = len(names) - MAX_NAMES_SHOWN
    return ", ".join(names[:MAX_NAMES_SHOWN]) + f" and {hidden_count:,} more" * (hidden_count > 0)


def compare_states(stored: dict[str, FileState], current: dict[str, FileState]) -> Changes:
    """Return the differences in content between two sets of files, each by name."""
    common_names = stored.keys() & current.keys()
    return Changes(
        added=sorted(current.keys() - common_names),
        changed=sorted(
            name for name in common_names if stored[name].digest != current[name].digest
        ),
        removed=sorted(stored.keys() - common_names),
    )


def _read_states(
    source: Source, source_path: Path, stored: dict[str, FileState]
) -> Iterator[tuple[str, FileState]]:
    if not source_path.is_dir():
        yield source.name, read_file_state(source_path, stored.get(source.name))
        return
    directory = str(source_path)
    for path, status in walk_files(source_path):
        name = source.get_file_name(directory, path)
        if name in stored or is_document(path):
            yield name, read_file_state(path, stored.get(name), status)


def check_source_files(
    index_directory: Path, sources: Sequence[Source], stored: dict[str, FileState]
) -> None:
    """Raise `InputError` if the files differ from `stored`. Log a warning if none can be found."""
    paths = find_sources(index_directory, sources, stored)
    if not paths:
        _log.warning(
            "The index %s cannot be checked for changes, as its sources are not here: %s",
            index_directory,
            _format_names([source.absolute_path for source in sources]),
        )
        return
    current: dict[str, FileState] = {}
    for source, path in paths.items():
        current.update(_read_states(source, path, stored))
    if names := compare_states(stored, current).format_names():
        raise InputError(
            f"the index {index_directory} is out of date ({names}): "
            f"update it with qa-pipeline index -o {index_directory}"
        )
