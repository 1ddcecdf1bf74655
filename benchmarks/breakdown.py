"""Measure the `fast` preset's time in its readers, and their share of peak int8 throughput.

python benchmarks/breakdown.py dev-v1.1.json
"""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import openvino as ov
from compare import QUESTION_COUNT, sample_examples
from openvino import opset13 as ops

from qa_pipeline import Pipeline, evaluate
from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.presets import load_presets
from qa_pipeline.reading.runtime import Runtime
from qa_pipeline.reading.windows import Window
from qa_pipeline.runtime.openvino import GRAPH_FILE
from qa_pipeline.storage import get_resource_path


@dataclass
class RecordingRuntime:
    """Forwards each call to `runtime`, and appends its input to `windows`."""

    runtime: Runtime
    windows: list[Window] = field(default_factory=list)

    def compute_logits(
        self, windows: Sequence[Window], low_latency: bool = False
    ) -> list[np.ndarray]:
        self.windows += windows
        return self.runtime.compute_logits(windows, low_latency)


def measure_peak_throughput(row_count: int = 1024, width: int = 1024, depth: int = 8) -> float:
    """Return operations per second in `depth` large int8 products, with a stream on every core."""
    values = parameter = ops.parameter([row_count, width], np.float32)
    bounds = [np.float32(bound) for bound in (0, 1, 0, 1)]
    for _ in range(depth):
        weights = np.random.default_rng().integers(-127, 127, (width, width), np.int8)
        scaled = ops.multiply(ops.convert(ops.constant(weights), np.float32), np.float32(1e-4))
        values = ops.matmul(ops.fake_quantize(values, *bounds, 256), scaled, False, True)
    model = ov.compile_model(
        ov.Model([values], [parameter]), "CPU", {"PERFORMANCE_HINT": "THROUGHPUT"}
    )
    queue = ov.AsyncInferQueue(model)
    inputs = [np.ones((row_count, width), np.float32)]
    for request_count in 8, 100:  # The first pass is a warm-up.
        start_time = time.perf_counter()
        for _ in range(request_count):
            queue.start_async(inputs)
        queue.wait_all()
    return 2 * request_count * depth * row_count * width**2 / (time.perf_counter() - start_time)


def count_matmul_weights(reader_name: str) -> int:
    """Return the number of weights in the matrix products of a shipped reader."""
    nodes = ov.Core().read_model(get_resource_path("models", reader_name) / GRAPH_FILE).get_ops()
    shapes = [node.get_input_partial_shape(1) for node in nodes if node.get_type_name() == "MatMul"]
    return sum(int(np.prod(shape.to_shape())) for shape in shapes if shape.is_static)


def measure_breakdown(squad_path: str | None = None) -> None:
    """Print the tokens per question, the time outside the readers, and the readers' throughput."""
    examples = sample_examples(read_examples(squad_path), QUESTION_COUNT, scattered=False)
    qa = Pipeline.load("fast")
    evaluate(qa)  # Warm-up.
    readers = [
        (replace(reader, runtime=RecordingRuntime(reader.runtime)), cascade)
        for reader, cascade in qa.readers
    ]
    scores = evaluate(Pipeline(qa.selector, readers), examples)
    total_seconds = len(examples) / scores.questions_per_second

    token_count = operation_count = reader_seconds = 0
    for stage, (reader, _) in zip(load_presets()["fast"].stages, readers, strict=True):
        if not (windows := reader.runtime.windows):
            continue
        start_time = time.perf_counter()
        reader.runtime.runtime.compute_logits(windows)
        reader_seconds += time.perf_counter() - start_time
        reader_token_count = sum(len(window.ids) for window in windows)
        token_count += reader_token_count
        operation_count += 2 * count_matmul_weights(stage.reader) * reader_token_count
    gops = operation_count / reader_seconds / 1e9
    peak_gops = measure_peak_throughput() / 1e9
    print(f"tokens read: {token_count / len(examples):.0f} per question")
    print(f"time outside the readers' graphs: {1 - reader_seconds / total_seconds:.0%}")
    print(f"readers: {gops:.0f} GOPS, {gops / peak_gops:.0%} of a peak of {peak_gops:.0f}")


if __name__ == "__main__":
    measure_breakdown(*sys.argv[1:])
