"""Answer questions on a Dask cluster whose workers have this package."""

import pickle
import uuid
import warnings
from collections import deque
from collections.abc import Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass
from itertools import batched
from typing import Any

lazy import distributed
lazy from dask.system import CPU_COUNT
lazy from distributed.client import ClosedClientError
lazy from distributed.comm import CommClosedError, get_address_host

from ..answering import Pipeline, load_cached_pipeline
from ..answers import Answer
from ..concurrency import ForkSafeLock
from ..errors import InputError, require_extra
from ..retrieval.collection import Collection

QUESTIONS_PER_TASK = 256
TASKS_PER_WORKER = 3
CONNECT_TIMEOUT_SECONDS = 15
_LOAD_LOCK = ForkSafeLock()


def count_worker_threads() -> int:
    """Return the calling worker's share of its host's cores."""
    host = get_address_host(distributed.get_worker().address)
    hosts = list(map(get_address_host, distributed.get_client().nthreads()))
    return max(1, CPU_COUNT // max(1, hosts.count(host)))


@dataclass(frozen=True)
class _AnswerTask:
    """The arguments stay pickled, so that the scheduler does not import a selector's module."""

    pickled_arguments: bytes
    load_id: uuid.UUID
    abstain: bool

    def __call__(
        self, pairs: tuple[tuple[str, str], ...], collection: Collection | None
    ) -> list[Answer]:
        arguments = pickle.loads(self.pickled_arguments)
        arguments["threads"] = arguments["threads"] or count_worker_threads()
        with _LOAD_LOCK:
            qa = load_cached_pipeline(self.load_id, arguments)
        if collection is not None:
            return qa.answer_many([(pair[0], collection) for pair in pairs], abstain=self.abstain)
        return qa.answer_many(pairs, abstain=self.abstain)


def _submit_collection(client: Any, collection: Collection) -> Any:
    """Unlike scattered data, the result of a task is computed again if its workers are lost."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        return client.submit(pickle.loads, pickle.dumps(collection), pure=False)


def _run_tasks(
    client: Any, task: _AnswerTask, pairs: Iterator[tuple[str, str]], collection: Collection | None
) -> Iterator[Answer]:
    collection_future = None if collection is None else _submit_collection(client, collection)
    futures: deque[Any] = deque()
    for batch in batched(pairs, QUESTIONS_PER_TASK, strict=False):
        futures.append(client.submit(task, batch, collection_future, pure=False))
        if len(futures) > TASKS_PER_WORKER * len(client.nthreads()):
            yield from futures.popleft().result()
    while futures:
        yield from futures.popleft().result()


def answer_on_cluster(
    address: str,
    qa: Pipeline,
    pairs: Iterator[tuple[str, str]],
    collection: Collection | None,
    abstain: bool,
) -> Iterator[Answer]:
    """Yield the answer to each (question, context) pair, in order.

    Args:
        address: The scheduler's address.
        qa: The pipeline whose `load_arguments` each worker loads.
        pairs: The questions and their contexts.
        collection: If given, it replaces every context.
        abstain: Whether an answer may be empty.

    Raises:
        InputError: The scheduler is unreachable or is lost, or `qa` is not from `Pipeline.load`.
    """
    require_extra("dask", "A scheduler")
    if not qa.load_arguments:
        raise InputError("only a pipeline from Pipeline.load can run on a cluster")
    task = _AnswerTask(pickle.dumps(qa.load_arguments), qa.load_id, abstain)
    try:
        client = distributed.Client(address, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    try:
        with client:
            yield from _run_tasks(client, task, pairs, collection)
    except (
        distributed.KilledWorker,
        CancelledError,
        ClosedClientError,
        CommClosedError,
    ) as error:
        raise InputError(
            f"the cluster at {address} lost the job ({type(error).__name__}): "
            "repeat the command to resume"
        ) from error
