"""Do the work that a pipeline defers to first use, before any question waits for it."""

import os
import time
from collections.abc import Iterator
from itertools import product

from .answering import Pipeline
from .reading.options import ReadingOptions
from .reading.reader import Reader
from .reading.windows import WINDOW, TokenizedView, Window
from .retrieval.collection import Collection
from .runtime.shapes import TOKENS_PER_REQUEST, get_padded_length

MAX_COMPILE_SECONDS = 10.0
# Each stream keeps several megabytes for each shape, so further ones compile only under load.
MAX_STREAM_COUNT = 8
_QUESTION = "Who opened the library?"
_CONTEXT = "The library opened in 1904. Its founder was Ada Lind."
# Questions with these many repetitions have the embedder's shortest padded lengths.
_QUESTION_REPETITIONS = (1, 4, 7)
_EMPTY_VIEW = TokenizedView((), (), ())


def _create_windows(length: int, count: int) -> list[Window]:
    return [Window([0] * length, 0, 0, length, _EMPTY_VIEW, 0)] * count


def _iterate_shapes(
    readers: list[Reader], stream_count: int
) -> Iterator[tuple[Reader, list[Window], bool]]:
    """Yield the readers' inputs and `low_latency` flags, the short and most frequent ones first."""
    lengths = sorted(set(map(get_padded_length, range(1, WINDOW + 1))))
    for length, reader in product(lengths, readers):
        if length > reader.config.window:
            continue
        group_size = max(1, TOKENS_PER_REQUEST // length)
        # Each stream compiles for itself. The windows beyond whole groups are read one by one.
        single_count = min(group_size - 1, stream_count)
        yield reader, _create_windows(length, group_size + min(single_count, 1)), True
        yield reader, _create_windows(length, group_size * stream_count + single_count), False


def warm_up_pipeline(
    qa: Pipeline, collection: Collection | None = None, *, batches_only: bool = False
) -> None:
    """Load every resource of `qa`, and compile its readers' input shapes.

    Shapes that remain after `MAX_COMPILE_SECONDS` are left to compile at first use.

    Args:
        qa: The pipeline.
        collection: The documents that it will be asked about.
        batches_only: Whether to omit the shapes that serve a single question.
    """
    for abstain in (False, True):
        list(qa.answer_batches([(_QUESTION, _CONTEXT)] * (1 + abstain), ReadingOptions(abstain)))
    if collection is not None:
        for repetition_count in _QUESTION_REPETITIONS:
            qa.search(" ".join([_QUESTION] * repetition_count), collection)
    deadline = time.monotonic() + MAX_COMPILE_SECONDS
    stream_count = min(qa.threads or os.process_cpu_count() or 1, MAX_STREAM_COUNT)
    readers = [reader for reader, _ in qa.readers]
    for reader, windows, low_latency in _iterate_shapes(readers, stream_count):
        if time.monotonic() >= deadline:
            break
        if not (batches_only and low_latency):
            reader.runtime.compute_logits(windows, low_latency)
