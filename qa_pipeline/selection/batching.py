"""From (question, context) pairs to batches: parse, retrieve and render."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from cachetools import LRUCache, cached

from ..concurrency import ForkSafeLock
from ..documents.document import Block, BlockKind, Document
from ..documents.normalization import normalize_question
from ..documents.passages import group_passages
from ..documents.rendering import RenderedPassage, render_verbatim
from ..errors import InputError, label_item_errors
from ..retrieval.collection import MAX_SIZE_WITHOUT_RETRIEVAL, Collection
from ..retrieval.retriever import retrieve_passages
from ..text.questions import shorten_question
from ..text.validation import check_question, check_text
from ..text.words import normalize_whitespace
from .batch import Batch, Query

type Context = str | os.PathLike[str] | Collection
type Pairs = Iterable[Sequence[Any]]

MAX_QUESTIONS_PER_BATCH = 256
MAX_CHARACTERS_PER_BATCH = 500_000
# In characters. A short text's cache entry holds the analyses of all its sentences.
SHORT_TEXT_CACHE_SIZE = 200_000
LONG_TEXT_CACHE_SIZE = 4_000_000
_BLANK_LINE_FREE_RUN = re.compile(r"\S(?:[^\S\r\n]*+(?:\r\n?+|\n)?+[^\S\r\n]*+\S++)*+\S*")


def to_collection(context: Context | None) -> Collection | None:
    if isinstance(context, os.PathLike):
        return Collection.read(context)
    return context if context is None or isinstance(context, Collection) else Collection(context)


def prepare_question(question: object) -> str:
    """Return a caller's question as the models see it."""
    return shorten_question(normalize_question(check_question(question)))


def _cache_by_length[Result](
    prepare: Callable[[str], Result], max_length: int
) -> Callable[[str], Result]:
    """Cache `prepare` for recent texts up to a total length, and for one text of any length."""
    cache: LRUCache[str, tuple[Result, int]] = LRUCache(max_length, lambda entry: entry[1])

    @cached(cache, key=lambda text: text, lock=ForkSafeLock())
    def get_entry(text: str) -> tuple[Result, int]:
        return prepare(text), min(len(text), max_length)

    return lambda text: get_entry(text)[0]


def _render_unparsed(text: str) -> list[RenderedPassage]:
    runs = _BLANK_LINE_FREE_RUN.finditer(text)
    document = Document(None, text, [Block(BlockKind.PARAGRAPH, *run.span()) for run in runs])
    return [render_verbatim(passage) for passage in group_passages(document)]


class BatchBuilder:
    """Builds batches, and caches its work on recent strings.

    Args:
        threads: The most threads that embedding may use.
        is_verbatim: Whether a string and its question reach the reader whole and unparsed.
    """

    def __init__(self, threads: int | None = None, is_verbatim: bool = False) -> None:
        self._threads = threads
        self._is_verbatim = is_verbatim
        self._parse_short_text = _cache_by_length(Collection, SHORT_TEXT_CACHE_SIZE)
        self._parse_long_text = _cache_by_length(Collection, LONG_TEXT_CACHE_SIZE)
        self._render_unparsed = _cache_by_length(_render_unparsed, SHORT_TEXT_CACHE_SIZE)

    def get_collection(self, context: object) -> Collection:
        """Return a context as a collection. A path is read again, as its files may have changed."""
        if isinstance(context, Collection):
            return context
        if isinstance(context, os.PathLike):
            return Collection.read(context)
        text = check_text("context", context)
        is_short = len(text) <= MAX_SIZE_WITHOUT_RETRIEVAL
        return self._parse_short_text(text) if is_short else self._parse_long_text(text)

    def _build_query(self, question: object, context: object, retrieves: bool) -> Query:
        if self._is_verbatim and isinstance(context, str):
            question = normalize_whitespace(check_question(question))
            return Query(question, self._render_unparsed(check_text("context", context)))
        question = prepare_question(question)
        collection = self.get_collection(context)
        if not (retrieves and collection.needs_retrieval):
            return Query(question, collection.render_passages(range(len(collection.passages))))
        retrieval = retrieve_passages(collection, question, self._threads)
        passages = collection.render_passages(retrieval.passage_ids.tolist())
        return Query(question, passages, retrieval)

    def iterate_batches(self, pairs: Pairs, retrieves: bool = False) -> Iterator[Batch]:
        """Yield batches in order and in bounded memory.

        With `retrieves`, a large context contributes only its retrieved passages.
        """
        read_path = lru_cache(4)(Collection.read)
        queries: list[Query] = []
        character_count = 0
        for index, pair in enumerate(pairs):
            with label_item_errors(index):
                if not isinstance(pair, tuple | list) or len(pair) != 2:
                    raise InputError(f"expected a (question, context) pair; got {pair!r:.60}")
                question, context = pair
                if isinstance(context, os.PathLike):
                    context = read_path(os.fspath(context))
                queries.append(query := self._build_query(question, context, retrieves))
            character_count += len(query.question) + query.count_characters()
            is_full = len(queries) == MAX_QUESTIONS_PER_BATCH
            if is_full or character_count >= MAX_CHARACTERS_PER_BATCH:
                yield Batch(queries)
                queries = []
                character_count = 0
        if queries:
            yield Batch(queries)


def iterate_batches(pairs: Pairs, retrieves: bool = False) -> Iterator[Batch]:
    return BatchBuilder().iterate_batches(pairs, retrieves)
