"""Documents, prepared once for any number of questions."""

import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
from cachetools import LRUCache

from ..concurrency import ForkSafeLock
from ..documents.document import Document
from ..documents.parsers.text import parse_text
from ..documents.passages import Passage
from ..documents.rendering import RenderedPassage, render_passage
from ..errors import InputError
from ..limits import MAX_DOCUMENT_CHARACTERS, check_size
from ..progress import Progress, ignore_progress
from ..storage import PathLike, is_index
from .passages import get_lexical_text, list_passages, sort_documents
lazy from ..io.documents import read_documents
lazy from .bm25 import Bm25Index
lazy from .index.stored import StoredIndex, load_index
lazy from .index.update import update_index
lazy from .vectors import VectorIndex, compute_text_digest

# In characters. Every passage of a collection up to this size goes to the selector.
MAX_SIZE_WITHOUT_RETRIEVAL = 6000
RENDERING_CACHE_SIZE = 2000

type Texts = str | Iterable[str] | Mapping[str, str]


def _name_texts(texts: Texts) -> dict[str | None, str]:
    if isinstance(texts, str):
        return {None: texts}
    if not isinstance(texts, Iterable):
        raise InputError(f"expected texts; got {texts!r:.60}. Files go to Collection.read")
    items = texts.items() if isinstance(texts, Mapping) else enumerate(texts)
    named = {name if name is None else str(name): text for name, text in items}
    for name, text in named.items():
        if not isinstance(text, str):
            raise InputError(f"the text {name} must be a string; got {type(text).__name__}")
    return named


def _merge_documents(indexes: Sequence[StoredIndex], documents: list[Document]) -> list[Document]:
    """Return the documents in `indexes` and `documents`, with one for each name."""
    character_count = sum(index.manifest.character_count for index in indexes)
    character_count += sum(len(document.text) for document in documents)
    check_size("an index together with other paths", character_count, MAX_DOCUMENT_CHARACTERS)
    merged: dict[str | None, Document] = {}
    for document in chain(*(index.documents for index in indexes), documents):
        if merged.setdefault(document.name, document).text != document.text:
            raise InputError(f"two different documents have the name {document.name}")
    return list(merged.values())


class Collection:
    """Texts to ask questions of. It serves as the context of a question.

    Attributes:
        texts: Each document's text under its name, which is an answer's `source`.
        documents: The parsed documents.
        passages: All their passages. A passage's id is its index here, whatever the order in which
            the documents were given.

    For a stored index, the three are read-only views that decode an item when it is accessed.
    """

    texts: Mapping[str | None, str]
    documents: Sequence[Document]
    passages: Sequence[Passage]

    def __init__(self, texts: Texts) -> None:
        """Parse texts as Markdown or plain text.

        Args:
            texts: One text, whose name is None; a list of texts, named by their indices; or a
                mapping from names to texts.

        Raises:
            InputError: If a text is not a string, or all are blank or together over the limit.
        """
        named = _name_texts(texts)
        check_size("the collection", sum(map(len, named.values())), MAX_DOCUMENT_CHARACTERS)
        self._add_documents([parse_text(text, name) for name, text in named.items()])

    @classmethod
    def from_documents(cls, documents: Iterable[Document]) -> Self:
        """Return a collection of parsed documents, whose names must be distinct."""
        collection = cls.__new__(cls)
        collection._add_documents(list(documents))
        return collection

    @classmethod
    def read(cls, *paths: PathLike) -> Self:
        """Read files, the documents anywhere under directories, and stored indexes.

        A single index is opened as by `load`. Together with other paths, it is read into memory.

        Raises:
            InputError: If a named file or index cannot be read, an index is out of date, or a
                directory has no document. An unreadable file in a directory is logged and left out.
        """
        index_paths = dict.fromkeys(Path(path).expanduser() for path in paths if is_index(path))
        file_paths = [path for path in paths if not is_index(path)]
        if not index_paths:
            return cls.from_documents(read_documents(paths))
        indexes = list(map(load_index, index_paths))
        if len(indexes) == 1 and not file_paths:
            return cls._from_index(*indexes)
        collection = cls.from_documents(_merge_documents(indexes, read_documents(file_paths)))
        collection._known_vectors = [index.vectors for index in indexes if index.vectors]
        return collection

    @classmethod
    def index(
        cls,
        paths: PathLike | Iterable[PathLike],
        directory: PathLike,
        *,
        threads: int | None = None,
        progress: Progress = ignore_progress,
    ) -> Self:
        """Build a stored index, or bring it up to date, and return it loaded.

        Only added and changed files are parsed, and only new passages are embedded. If the call
        fails or is interrupted, the earlier index is unchanged.

        Args:
            paths: A file or directory, or several. They replace those that the index has; an empty
                list keeps those.
            directory: The index. It must be missing, empty or an index.
            threads: The most threads that embedding may use. Default: one for each core.
            progress: A function that is called with the task, the items finished and their total.

        Raises:
            InputError: If `read` would for `paths`, the text is over an index's limit, or
                `directory` cannot be written.
        """
        paths = [paths] if isinstance(paths, str | os.PathLike) else paths
        update_index(paths, directory, threads, progress)
        return cls.load(directory, check_sources=False)

    @classmethod
    def load(cls, directory: PathLike, *, check_sources: bool = True) -> Self:
        """Open a stored index, memory-mapped. Later updates do not affect the result.

        Args:
            directory: The index.
            check_sources: Whether to compare the index with its source files. If none of them is
                present, a warning is logged and the index is used.

        Raises:
            InputError: If the index is missing, corrupt or from a newer release, or source files
                have been added, changed or removed. The message names those.
        """
        return cls._from_index(load_index(Path(directory).expanduser(), check_sources))

    @classmethod
    def _from_index(cls, index: StoredIndex) -> Self:
        collection = cls.__new__(cls)
        collection.documents = index.documents
        collection.texts = index.texts
        collection.passages = index.passages
        collection._prepare_retrieval(index.manifest.character_count, index)
        return collection

    def _add_documents(self, documents: list[Document]) -> None:
        self.documents = documents
        self.texts = {document.name: document.text for document in documents}
        texts = [document.text for document in documents]
        order = sort_documents(texts, [document.name for document in documents])
        self.passages = [passage for index in order for passage in list_passages(documents[index])]
        if not self.passages:
            raise InputError("the collection is blank")
        self._prepare_retrieval(sum(map(len, texts)))

    def _prepare_retrieval(self, character_count: int, index: StoredIndex | None = None) -> None:
        self.needs_retrieval = character_count > MAX_SIZE_WITHOUT_RETRIEVAL
        # A long string is mostly asked too few questions to repay the time to embed it.
        self.uses_embeddings = self.needs_retrieval and list(self.texts) != [None]
        self._renderings: LRUCache[int, RenderedPassage] = LRUCache(RENDERING_CACHE_SIZE)
        self._stored_index = index
        self._bm25 = index.bm25 if index else None
        self._vectors = index.vectors if index else None
        self._known_vectors: list[VectorIndex] = []
        self._lock = ForkSafeLock()
        if self.needs_retrieval:
            self.get_bm25_index()

    def __reduce__(self) -> tuple[Any, ...]:
        index = self._stored_index
        state = None if index and index.vectors else {"_vectors": self._vectors}
        if index:
            return self._from_index, (index,), state
        return self.from_documents, (self.documents,), state

    def render_passages(self, passage_ids: Iterable[int]) -> list[RenderedPassage]:
        """Return the passages' renderings, which keep their analyses for later questions."""
        with self._lock:
            return [
                self._renderings.get(passage_id)
                or self._renderings.setdefault(
                    passage_id, render_passage(self.passages[passage_id])
                )
                for passage_id in passage_ids
            ]

    def get_bm25_index(self) -> Bm25Index:
        """Return the index of each passage's text, heading path and file name."""
        with self._lock:
            if self._bm25 is None:
                renderings = map(render_passage, self.passages)
                self._bm25 = Bm25Index.from_texts(map(get_lexical_text, renderings))
            return self._bm25

    def get_vector_index(
        self, threads: int | None = None, progress: Progress = ignore_progress
    ) -> VectorIndex:
        """Return the passages' embeddings. The first call computes those that are not stored."""
        with self._lock:
            if self._vectors is None:
                texts = [render_passage(passage).text for passage in self.passages]
                digests = list(map(compute_text_digest, texts))
                texts_by_digest = dict(zip(digests, texts, strict=True))
                self._vectors = VectorIndex.from_texts(
                    digests, texts_by_digest, self._known_vectors, threads, progress
                )
            return self._vectors

    def get_embeddings(
        self, threads: int | None = None, progress: Progress = ignore_progress
    ) -> np.ndarray:
        """Return a unit vector for each passage, from `get_vector_index`."""
        return self.get_vector_index(threads, progress).vectors
