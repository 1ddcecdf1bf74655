"""The file of a job's results so far, from which it resumes after a kill or a full disk."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import IO, Any

lazy from filelock import FileLock, Timeout

from ..errors import InputError
from ..storage import check_version

VERSION = 1
_HEADER_PREFIX = b'{"format": "predictions-journal"'


def _is_complete_line(line: bytes) -> bool:
    """A kill truncates the last line, and a power failure can leave NUL bytes."""
    try:
        return line.endswith(b"\n") and isinstance(json.loads(line.decode()), list)
    except ValueError:
        return False


class ProgressFile:
    """A header line with `job_digest`, then one JSON list for each row that is finished.

    Results under another digest are discarded.
    """

    def __init__(self, file: IO[bytes], job_digest: str) -> None:
        self._file = file
        self._header = (
            _HEADER_PREFIX + f', "version": {VERSION}, "job": "{job_digest}"}}\n'.encode()
        )
        self.result_count = 0
        file.seek(0)
        stored_header = file.readline(1000)
        if not _HEADER_PREFIX.startswith(stored_header[: len(_HEADER_PREFIX)]):
            raise InputError(f"{file.name} exists and is not a progress file: move it")
        if stored_header != self._header:
            if stored_version := re.search(rb'"version": (\d+)', stored_header):
                check_version(file.name, int(stored_version[1]), VERSION, InputError)
            self.discard_results()
            return
        valid_size = len(stored_header)
        for line in takewhile(_is_complete_line, file):
            self.result_count += 1
            valid_size += len(line)
        file.truncate(valid_size)

    def discard_results(self) -> None:
        """Leave only the header in the file."""
        self._file.seek(0)
        self._file.truncate()
        self._file.write(self._header)
        self.result_count = 0

    def append_results(self, results: Iterable[list[Any]]) -> None:
        """Append `results`, and flush them to the operating system."""
        self._file.seek(0, os.SEEK_END)
        for result in results:
            self._file.write(json.dumps(result).encode() + b"\n")
            self.result_count += 1
        self._file.flush()

    def iterate_results(self) -> Iterator[list[Any]]:
        """Return an iterator over the stored results. It invalidates any earlier iterator."""
        self._file.seek(len(self._header))
        return map(json.loads, self._file)


@contextmanager
def open_progress_file(path: Path, job_digest: str) -> Iterator[ProgressFile]:
    """Lock and open `path`. It is deleted on success, and kept on failure if it has results.

    Raises:
        InputError: Another run holds the lock, or `path` is another kind of file or too new.
    """
    lock = FileLock(f"{path}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"another run is writing this output: it holds {path}") from None
    progress_file = None
    try:
        # The results quote the user's text, so only the owner may read them.
        with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield (progress_file := ProgressFile(file, job_digest))
        path.unlink()
    finally:
        if progress_file and not progress_file.result_count:
            path.unlink(missing_ok=True)
        lock.release()
        Path(lock.lock_file).unlink(missing_ok=True)
