"""Group concurrent requests into batches, and run those on worker threads."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from ..errors import QAPipelineError

MAX_BATCH_SIZE = 64
MAX_FILL_SECONDS = 0.02

type BatchFunction[Item, Result] = Callable[[list[Item]], Sequence[Result]]


class QueueTimeoutError(QAPipelineError):
    """A request waited in the queue for longer than the timeout."""


@dataclass(eq=False)
class _Job:
    function: BatchFunction[Any, Any]
    item: Any
    deadline: float
    future: Future[Any] = field(default_factory=Future)


def _run_batch(jobs: list[_Job]) -> None:
    """Resolve the jobs' futures. If the batch fails, each job runs alone to isolate the error."""
    try:
        results = jobs[0].function([job.item for job in jobs])
    except Exception as error:
        if len(jobs) == 1:
            jobs[0].future.set_exception(error)
        else:
            for job in jobs:
                _run_batch([job])
    else:
        for job, result in zip(jobs, results, strict=True):
            job.future.set_result(result)


class RequestBatcher:
    """A queue whose free worker takes the oldest job, and the others with an equal function.

    The clients of a finished batch send their next requests one by one, and a batch has a fixed
    cost. A worker therefore waits up to `MAX_FILL_SECONDS` for its share of the recent number of
    concurrent jobs. With no more clients than workers, it never waits.

    Args:
        worker_count: The number of batches that run at a time.
        queue_timeout: The seconds for which a job may wait for a worker.
        max_batch_size: The most jobs in a batch.
    """

    def __init__(
        self, worker_count: int, queue_timeout: float, max_batch_size: int = MAX_BATCH_SIZE
    ) -> None:
        self._executor = ThreadPoolExecutor(worker_count, "qa-pipeline")
        self._worker_count = worker_count
        self._queue_timeout = queue_timeout
        self._max_batch_size = max_batch_size
        self._jobs: list[_Job] = []
        self._unfinished_count = 0
        self._recent_concurrency = 0
        self._condition = threading.Condition()

    async def process_item[Item, Result](
        self, function: BatchFunction[Item, Result], item: Item
    ) -> Result:
        """Return the result for `item` of `function`, which maps a list of items to results.

        Raises:
            QueueTimeoutError: If no worker became free within the timeout.
            Exception: Whatever `function` raises for `item` alone.
        """
        job = _Job(function, item, time.monotonic() + self._queue_timeout)
        with self._condition:
            self._jobs.append(job)
            self._unfinished_count += 1
            if self._is_ready():
                self._condition.notify_all()
        self._executor.submit(self._run_next_batch)
        return await asyncio.wrap_future(job.future)

    def _is_ready(self) -> bool:
        expected_size = min(self._recent_concurrency // self._worker_count, self._max_batch_size)
        return not self._jobs or len(self._jobs) >= expected_size

    def _take_batch(self) -> list[_Job]:
        with self._condition:
            self._condition.wait_for(self._is_ready, MAX_FILL_SECONDS)
            matching = [job for job in self._jobs if job.function == self._jobs[0].function]
            batch = matching[: self._max_batch_size]
            self._jobs = [job for job in self._jobs if job not in batch]
        return batch

    def _run_next_batch(self) -> None:
        if not (batch := self._take_batch()):
            return
        current_jobs = []
        for job in batch:
            if not job.future.set_running_or_notify_cancel():
                continue
            if time.monotonic() > job.deadline:
                message = f"the request was queued for over {self._queue_timeout:g} seconds"
                job.future.set_exception(QueueTimeoutError(f"the server is overloaded: {message}"))
            else:
                current_jobs.append(job)
        if current_jobs:
            _run_batch(current_jobs)
        with self._condition:
            self._recent_concurrency = self._unfinished_count
            self._unfinished_count -= len(batch)
