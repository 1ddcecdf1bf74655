"""The pipeline: retrieve passages, select sentences, read, and widen at low confidence."""

import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, islice
from typing import Any

import numpy as np
from cachetools import LRUCache, cached
from threadpoolctl import ThreadpoolController

from .answers import (
    Answer,
    RankedSentence,
    SearchResult,
    build_answers,
    build_ranked_sentence,
    build_search_result,
)
from .concurrency import ForkSafeLock, check_thread_count, get_thread_limit
from .errors import InputError
from .limits import limit_batch_size
from .presets import load_stages
from .progress import Progress, ignore_progress
from .reading.cascade import Cascade
from .reading.loading import ReaderSource
from .reading.options import DEFAULT_OPTIONS, ReadingOptions
from .reading.reader import Reader
from .reading.stages import read_batch
from .retrieval.collection import Collection
from .runtime.hub import TransformersModel
from .selection.batch import Batch
from .selection.batching import BatchBuilder, Context, Pairs
from .selection.catalog import SelectorLike
from .selection.passage_ranking import rank_passages
from .selection.selectors import Selector, score_sentences

CONCURRENT_BATCHES = 2
# Selection is limited to one BLAS thread, as idle ones would spin on the reader's cores. That limit
# is process-wide, so this lock serialises selection.
_SELECTION_LOCK = ForkSafeLock()


class Pipeline:
    """Answers questions about texts. Get one from `Pipeline.load()`.

    A context is a string, a `Collection`, or the `Path` of a file or directory. Every method that
    takes one raises `InputError` if it or the question is blank, unreadable or over its limit.
    """

    def __init__(
        self,
        selector: Selector | None,
        readers: Sequence[tuple[Reader, Cascade]],
        threads: int | None = None,
        is_verbatim: bool = False,
    ) -> None:
        """Each of `readers` takes the questions whose confidence is still below its threshold.

        With `is_verbatim`, strings reach the reader whole and unparsed.
        """
        self.selector = selector
        self.readers = readers
        self.threads = threads
        self.load_arguments: dict[str, Any] = {}
        self.load_id = uuid.uuid4()
        self._builder = BatchBuilder(threads, is_verbatim)
        self._blas_pools = ThreadpoolController().select(user_api="blas")

    @classmethod
    def load(
        cls,
        model: ReaderSource = "fast",
        *,
        selector: SelectorLike | None = None,
        precision: str | None = None,
        device: str = "cpu",
        threads: int | None = None,
    ) -> Pipeline:
        """Open a pipeline.

        Args:
            model: A preset, a Hugging Face hub id or a model directory.
            selector: A name, a directory, a `function(question, sentences)`, or "none" to read
                everything. Default: the preset's.
            precision: "int8" or "fp32".
            device: "cpu", "cuda" or "cuda:N".
            threads: The most threads that the models may use. Default: one for each CPU that the
                process's affinity and cgroup quota allow.

        Raises:
            ModelError: If a model is unknown, out of reach or damaged.
            InputError: If another argument is invalid.
            MissingExtraError: If the model needs an extra that is not installed.
        """
        check_thread_count(threads)
        # Only the transformers call passes a `TransformersModel`.
        is_verbatim = isinstance(model, TransformersModel) and selector == "none"
        qa = cls(*load_stages(model, selector, precision, device, threads), threads, is_verbatim)
        qa.load_arguments = {
            "model": model,
            "selector": selector,
            "precision": precision,
            "device": device,
            "threads": threads,
        }
        return qa

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process is sent the arguments of `load`, and loads the models once."""
        if not self.load_arguments:
            raise InputError("only a pipeline that was loaded by name can go to another process")
        return load_cached_pipeline, (self.load_id, self.load_arguments)

    def answer(self, question: str, context: Context, *, abstain: bool = False) -> Answer:
        """Return the likeliest span of `context`.

        With `abstain`, a question that the context does not answer gets a false `Answer`, whose
        `closest` is that span.
        """
        return self.answer_many([(question, context)], abstain=abstain)[0]

    def top_answers(
        self, question: str, context: Context, top_k: int = 3, *, abstain: bool = False
    ) -> list[Answer]:
        """Return up to `top_k` answers that do not overlap. The first is that of `answer`."""
        options = ReadingOptions(abstain, top_k)
        ((_, (answers,)),) = self.answer_batches([(question, context)], options)
        return answers

    def answer_many(self, pairs: Pairs, *, abstain: bool = False) -> list[Answer]:
        """Return an answer for each (question, context) pair, in order."""
        if hasattr(pairs, "columns"):
            raise InputError("expected pairs: a DataFrame goes to answer_table(qa, frame)")
        return list(self.stream(limit_batch_size(pairs), abstain=abstain))

    def stream(self, pairs: Pairs, *, abstain: bool = False) -> Iterator[Answer]:
        """Yield what `answer_many` returns, in memory that does not grow with the input."""
        for _, answers in self.answer_batches(pairs, ReadingOptions(abstain)):
            yield from (best for (best,) in answers)

    def answer_batches(
        self, pairs: Pairs, options: ReadingOptions = DEFAULT_OPTIONS
    ) -> Iterator[tuple[Batch, list[list[Answer]]]]:
        """Yield each batch with its questions' answers. One is ranked while another is read."""
        answer_batch = partial(self._answer_batch, options)
        batches = self._builder.iterate_batches(pairs, retrieves=self.selector is not None)
        leading = list(islice(batches, 2))
        if len(leading) < 2:
            yield from map(answer_batch, leading)
            return
        with ThreadPoolExecutor(CONCURRENT_BATCHES) as executor:
            batches = chain(iter([leading.pop(0), leading.pop()]), batches)
            yield from executor.map(answer_batch, batches, buffersize=CONCURRENT_BATCHES)

    def search(self, question: str, context: Context, top_k: int = 5) -> list[SearchResult]:
        """Return the `top_k` passages that are most likely to answer `question`, best first."""
        ReadingOptions(top_k=top_k)
        collection = self._builder.get_collection(context)
        ranked = rank_passages(collection, question, self.score_sentences, top_k, self.threads)
        return [build_search_result(passage, score) for passage, score in ranked]

    def rank(self, question: str, context: Context) -> list[RankedSentence]:
        """Return every sentence of `context`, best first. The scores sum to 1."""
        return list(self.rank_rows(self.build_batch(question, context, retrieves=False)).values())

    def embed_collection(
        self, collection: Collection, progress: Progress = ignore_progress
    ) -> None:
        """Compute the embeddings that `collection` needs now, not at its first question."""
        if collection.uses_embeddings and self.selector:
            collection.get_embeddings(self.threads, progress)

    def build_batch(self, question: str, context: Context, retrieves: bool = True) -> Batch:
        """Return a batch of one question: with `retrieves`, the one that `answer` chooses from."""
        retrieves = retrieves and self.selector is not None
        (batch,) = self._builder.iterate_batches([(question, context)], retrieves)
        return batch

    def rank_rows(self, batch: Batch) -> dict[int, RankedSentence]:
        """Return the sentences of a batch of one question by row, best first."""
        scores = self.score_sentences(batch, self.threads)
        probabilities = batch.compute_softmax(scores).tolist()
        rows = batch.sort_rows(scores).tolist()
        return {row: build_ranked_sentence(batch, row, probabilities[row]) for row in rows}

    def score_sentences(self, batch: Batch, threads: int | None = 1) -> np.ndarray:
        """Return each row's log-odds. Where `threads` is None, every core is used."""
        with _SELECTION_LOCK, self._blas_pools.limit(limits=get_thread_limit(threads)):
            return score_sentences(self.selector, batch)

    def _answer_batch(
        self, options: ReadingOptions, batch: Batch
    ) -> tuple[Batch, list[list[Answer]]]:
        results = read_batch(self.readers, batch, self.score_sentences(batch), options)
        return batch, [build_answers(batch, *result, options) for result in results]


@cached(LRUCache(4), key=lambda load_id, arguments: load_id, lock=ForkSafeLock())
def load_cached_pipeline(load_id: uuid.UUID, arguments: dict[str, Any]) -> Pipeline:
    """Return `Pipeline.load(**arguments)`, loaded once in this process for each `load_id`.

    The id keeps a worker from reusing a model whose directory has since been trained again.
    """
    return Pipeline.load(**arguments)
