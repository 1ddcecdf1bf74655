"""Thread limits that follow the process's CPU allowance, and a lock that survives a fork."""

import math
import os
import threading
from collections.abc import Iterator
from functools import cache
from numbers import Integral
from pathlib import Path, PurePosixPath

from .errors import InputError

CGROUP_MEMBERSHIP_FILE = Path("/proc/self/cgroup")
CGROUP_ROOT = Path("/sys/fs/cgroup")


class ForkSafeLock:
    """A lock for each process. An inherited one may be held by a thread that the child lacks."""

    def __init__(self) -> None:
        self._locks: dict[int, threading.Lock] = {}

    def __enter__(self) -> None:
        self._locks.setdefault(os.getpid(), threading.Lock()).acquire()

    def __exit__(self, *exception_info: object) -> None:
        # A child that was forked inside the block has acquired nothing.
        if (lock := self._locks.get(os.getpid())) and lock.locked():
            lock.release()


def _iterate_quotas(membership: str, root: Path) -> Iterator[float]:
    """Yield the quotas, in CPUs, of the process's cgroup and its ancestors, in version 1 or 2."""
    for line in membership.splitlines():
        _, controllers, group = line.split(":", 2)
        if not controllers:
            mount_point = root
            file_names = ["cpu.max"]
        elif "cpu" in controllers.split(","):
            mount_point = root / "cpu"
            file_names = ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        else:
            continue
        # In a container, the cgroup may be mounted at the root and still have the host's path.
        path = PurePosixPath(group.lstrip("/"))
        for directory in path, *path.parents:
            try:
                texts = [(mount_point / directory / name).read_text() for name in file_names]
                quota, period = map(int, " ".join(texts).split())
            except OSError, ValueError:  # Version 2 writes "max" for no quota, and version 1 -1.
                continue
            if quota > 0:
                yield quota / period


@cache
def read_cpu_quota(
    membership_file: Path = CGROUP_MEMBERSHIP_FILE, root: Path = CGROUP_ROOT
) -> int | None:
    """Return the process's cgroup CPU quota, rounded up to whole CPUs; None if it has none."""
    try:
        membership = membership_file.read_text(errors="surrogateescape")
    except OSError:
        return None
    return min(map(math.ceil, _iterate_quotas(membership, root)), default=None)


def check_thread_count(threads: object) -> None:
    """Raise `InputError` unless `threads` is None or a positive integer."""
    is_integer = isinstance(threads, Integral) and not isinstance(threads, bool)
    if threads is not None and not (is_integer and threads >= 1):  # type: ignore[operator]
        raise InputError(f"threads must be an integer, 1 or more; got {threads!r}")


def get_thread_limit(threads: int | None = None) -> int | None:
    """Return the lower of `threads` and the CPU quota; None if neither limits the process.

    Without a limit, the libraries take every CPU in the process's affinity mask.
    """
    cpu_count = os.process_cpu_count() or 1
    limit = min(int(threads or cpu_count), read_cpu_quota() or cpu_count)
    return limit if limit < cpu_count else None
