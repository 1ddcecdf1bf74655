"""The index file: named arrays in the safetensors format, replaced atomically and memory-mapped."""

import json
import logging
import mmap
import os
import shutil
import stat
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import safetensors.numpy
lazy from filelock import FileLock, Timeout

from ...errors import InputError, QAPipelineError, get_first_line
from ...storage import INDEX_FILE, check_version

FORMAT = "qa-pipeline index"
FORMAT_VERSION = 1
LOCK_FILE = ".qa_pipeline.lock"
TEMPORARY_DIRECTORY = ".qa_pipeline.part"
# A larger array is verified by an update, but not at every load.
MAX_BYTES_VERIFIED_AT_LOAD = 16 << 20
_HEADER_LENGTH_BYTES = 8
_DTYPES = {"U8": "u1", "U32": "<u4", "U64": "<u8", "I32": "<i4", "I64": "<i8", "F32": "<f4"}
_log = logging.getLogger(__name__)

type Arrays = Mapping[str, np.ndarray]


class CorruptIndexError(InputError):
    """An index file is truncated or altered."""


@contextmanager
def translate_index_errors(directory: Path) -> Iterator[None]:
    """Convert any exception from decoding the index in `directory` into a `CorruptIndexError`."""
    try:
        yield
    except QAPipelineError, MemoryError:
        raise
    except Exception as error:
        raise CorruptIndexError(
            f"the index {directory} is corrupt ({get_first_line(error)}): "
            f"build it again with qa-pipeline index PATH... -o {directory}"
        ) from error


def pack_records(name: str, records: Sequence[bytes]) -> Arrays:
    """Return the arrays from which `IndexFile.read_record` reads `records`."""
    return {
        name: np.frombuffer(b"".join(records), np.uint8),
        f"{name}.starts": np.cumsum([0, *map(len, records)], dtype=np.int64),
        f"{name}.checksums": np.fromiter(map(zlib.crc32, records), np.uint32),
    }


class IndexFile:
    """The arrays in `content`, without a copy. `directory` names the index in errors."""

    def __init__(self, directory: Path, content: bytes | mmap.mmap) -> None:
        self.directory = directory
        self._content = content
        with translate_index_errors(directory):
            header_end = _HEADER_LENGTH_BYTES + int.from_bytes(
                content[:_HEADER_LENGTH_BYTES], "little"
            )
            header = json.loads(content[_HEADER_LENGTH_BYTES:header_end])
            metadata = header.pop("__metadata__")
            if metadata["format"] != FORMAT:
                raise ValueError(f"its format is {metadata['format']!r}")
            check_version(directory, int(metadata["version"]), FORMAT_VERSION, InputError)
            self._checksums: dict[str, int] = json.loads(metadata["checksums"])
            self.arrays: dict[str, np.ndarray] = {}
            for name in self._checksums:
                start, end = header[name]["data_offsets"]
                view = memoryview(content)[header_end + start : header_end + end]
                values = np.frombuffer(view, _DTYPES[header[name]["dtype"]])
                self.arrays[name] = values.reshape(header[name]["shape"])
        self.verify_checksums(MAX_BYTES_VERIFIED_AT_LOAD)

    def __reduce__(self) -> tuple[type, tuple[Path, bytes]]:
        """Another process gets the content, as it may not have the file, or not this version."""
        return IndexFile, (self.directory, self._content[:])

    def verify_checksums(self, max_bytes: float = float("inf")) -> None:
        """Raise `CorruptIndexError` if an array of at most `max_bytes` is altered."""
        with translate_index_errors(self.directory):
            for name, values in self.arrays.items():
                if values.nbytes <= max_bytes and zlib.crc32(values.data) != self._checksums[name]:
                    raise ValueError(f"wrong checksum for {name}")

    def read_record(self, name: str, index: int) -> bytes:
        """Return the record at `index` of those packed as `name`, after verifying its checksum."""
        with translate_index_errors(self.directory):
            start, end = self.arrays[f"{name}.starts"][index : index + 2]
            record = self.arrays[name][start:end].tobytes()
            if zlib.crc32(record) != self.arrays[f"{name}.checksums"][index]:
                raise ValueError(f"wrong checksum for record {index} of {name}")
        return record


def open_index_file(directory: Path) -> IndexFile:
    """Map the index in `directory`. The mapping keeps its content when the index is updated.

    Raises:
        InputError: There is no index, or it is unreadable, corrupt or from a newer release.
    """
    try:
        with (directory / INDEX_FILE).open("rb") as file:
            is_empty = not os.fstat(file.fileno()).st_size
            content = b"" if is_empty else mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except FileNotFoundError, NotADirectoryError:
        raise InputError(
            f"there is no index at {directory}: qa-pipeline index builds one"
        ) from None
    except OSError as error:
        raise InputError(f"cannot read the index {directory}: {error.strerror}") from error
    return IndexFile(directory, content)


@contextmanager
def _translate_write_errors(directory: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, safetensors.SafetensorError) as error:
        cause = getattr(error, "strerror", None) or get_first_line(error)
        raise InputError(f"cannot write the index {directory}: {cause}") from error


@contextmanager
def lock_index(directory: Path) -> Iterator[None]:
    """Create `directory` if it is missing, and hold its writer lock.

    Raises:
        InputError: `directory` is unwritable, or is neither an index nor an empty directory.
    """
    with _translate_write_errors(directory):
        if directory.exists():
            names = {path.name for path in directory.iterdir()} if directory.is_dir() else None
            if names is None or (names and names.isdisjoint([INDEX_FILE, LOCK_FILE])):
                raise InputError(
                    f"cannot write the index {directory}: it exists, and is neither an index nor "
                    "an empty directory"
                )
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(directory / LOCK_FILE, preserve_lock_file=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            _log.warning("Waiting for another process that is updating %s", directory)
            lock.acquire()
    try:
        # A killed writer leaves its temporary file behind.
        shutil.rmtree(directory / TEMPORARY_DIRECTORY, ignore_errors=True)
        yield
    finally:
        lock.release()


def _copy_permissions(path: Path, new_path: Path) -> None:
    """Give `new_path` the owner, group and mode of `path`. A first index is for its owner alone."""
    mode = 0o600
    with suppress(FileNotFoundError):
        status = path.stat()
        mode = stat.S_IMODE(status.st_mode)
        try:
            os.chown(new_path, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)
        except AttributeError, OSError:  # Windows has no chown.
            mode &= ~stat.S_IRWXG
    new_path.chmod(mode)


def write_index_file(directory: Path, arrays: Arrays) -> None:
    """Replace the index in `directory` with `arrays`. The caller holds `lock_index`.

    Raises:
        InputError: The file cannot be written, in which case the earlier index is unchanged.
    """
    arrays = {name: np.ascontiguousarray(values) for name, values in arrays.items()}
    checksums = {name: zlib.crc32(values.data) for name, values in arrays.items()}
    metadata = {
        "format": FORMAT,
        "version": str(FORMAT_VERSION),
        "checksums": json.dumps(checksums),
    }
    new_path = directory / TEMPORARY_DIRECTORY / INDEX_FILE
    try:
        with _translate_write_errors(directory):
            new_path.parent.mkdir(mode=0o700)
            safetensors.numpy.save_file(arrays, new_path, metadata)
            with new_path.open("r+b") as file:
                os.fsync(file.fileno())
            _copy_permissions(directory / INDEX_FILE, new_path)
            new_path.replace(directory / INDEX_FILE)
    finally:
        shutil.rmtree(new_path.parent, ignore_errors=True)
