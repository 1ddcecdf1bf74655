"""Run a graph on OpenVINO, keeping every core busy."""

import ctypes
import os
import platform
from collections import deque
from collections.abc import Iterable, Sequence
from pathlib import Path
from weakref import WeakSet

import numpy as np
import openvino as ov

from ..concurrency import ForkSafeLock, get_thread_limit

GRAPH_FILE = "model.xml"
PRECISIONS = ("int8", "fp32")
# Enough queued work to last while another thread holds the interpreter lock.
REQUESTS_PER_STREAM = 4


def get_default_precision() -> str:
    """Return "int8", except on Arm, where OpenVINO only simulates it."""
    return "fp32" if platform.machine().lower() in ("arm64", "aarch64") else "int8"


class _RequestPool:
    """A compiled graph and its idle requests, which any number of threads may share."""

    def __init__(self, model: ov.CompiledModel) -> None:
        self._model = model
        stream_count = model.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")
        self._max_running = REQUESTS_PER_STREAM * stream_count
        self._idle: deque[ov.InferRequest] = deque()
        _LIVE_POOLS.add(self)

    def _collect_output(self, request: ov.InferRequest) -> np.ndarray:
        request.wait()
        output = request.get_output_tensor().data.copy()
        self._idle.append(request)
        return output

    def run_requests(self, batches: Iterable[Sequence[np.ndarray]]) -> list[np.ndarray]:
        outputs = []
        running: deque[ov.InferRequest] = deque()
        for inputs in batches:
            if len(running) == self._max_running:
                outputs.append(self._collect_output(running.popleft()))
            try:
                request = self._idle.pop()
            except IndexError:
                request = self._model.create_infer_request()
            for index, array in enumerate(inputs):
                request.set_input_tensor(index, ov.Tensor(array))
            request.start_async()
            running.append(request)
        return outputs + [self._collect_output(request) for request in running]


_LIVE_POOLS: WeakSet[_RequestPool] = WeakSet()


def _leak_inherited_pools() -> None:
    """A compiled graph's destructor joins its threads, which do not exist in a forked child.

    A reference from Python would be dropped at interpreter shutdown, so the count is raised.
    """
    for pool in _LIVE_POOLS:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(pool))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leak_inherited_pools)


class OpenVinoModel:
    """A graph with one output, compiled at first use in each process.

    Args:
        source: A graph, or a directory with its `GRAPH_FILE`.
        precision: One of `PRECISIONS`.
        threads: The most threads to use. The process's CPU quota and affinity also apply.
    """

    def __init__(self, source: Path | ov.Model, precision: str, threads: int | None = None) -> None:
        self._graph = (
            ov.Core().read_model(source / GRAPH_FILE) if isinstance(source, Path) else source
        )
        self._threads = threads
        self._settings: dict[str, str | int] = {}
        # OpenVINO would pick bf16 between the int8 products even where oneDNN may not use it.
        if precision == "fp32" or "ONEDNN_MAX_CPU_ISA" in os.environ:
            self._settings["INFERENCE_PRECISION_HINT"] = "f32"
        if precision == "fp32":
            self._settings["DYNAMIC_QUANTIZATION_GROUP_SIZE"] = "0"
            # A graph stored in int8 keeps its rounded weights, and stops rounding activations.
            for node in self._graph.get_ops():
                if node.get_type_name() == "FakeQuantize":
                    node.output(0).replace(node.input_value(0))
        # Keyed by process id: a forked child has none of its parent's threads, and would deadlock.
        self._pools: dict[tuple[int, str], _RequestPool] = {}
        self._lock = ForkSafeLock()

    def _compile_graph(self, hint: str) -> ov.CompiledModel:
        settings = {"PERFORMANCE_HINT": hint, **self._settings}
        if thread_limit := get_thread_limit(self._threads):
            settings["INFERENCE_NUM_THREADS"] = thread_limit
        # With pinning, every process that takes a share of the cores would take the first ones, and
        # a request that spans all cores would wait for the busiest.
        if thread_limit or hint == "LATENCY":
            settings["ENABLE_CPU_PINNING"] = False
        return ov.Core().compile_model(self._graph, "CPU", settings)

    def run_batches(
        self, batches: Iterable[Sequence[np.ndarray]], low_latency: bool = False
    ) -> list[np.ndarray]:
        """Return the output for each batch of inputs.

        With `low_latency` all cores work on one batch at a time; otherwise each takes its own.
        """
        hint = "LATENCY" if low_latency else "THROUGHPUT"
        key = os.getpid(), hint
        with self._lock:
            if key not in self._pools:
                self._pools[key] = _RequestPool(self._compile_graph(hint))
        return self._pools[key].run_requests(batches)
