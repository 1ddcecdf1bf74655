"""An open index, whose documents are decoded only when they are used."""

import json
import logging
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary, WeakValueDictionary

import msgspec
import numpy as np

from ...concurrency import ForkSafeLock
from ...documents.document import Document
from ...documents.passages import Passage, Segment
from ..bm25 import Bm25Index, Postings
from ..vectors import VectorIndex
from .file import Arrays, IndexFile, open_index_file, pack_records, translate_index_errors
from .manifest import Manifest, compute_embedder_id, compute_parser_id, encode_json
from .sources import check_source_files

RECENT_DOCUMENT_COUNT = 16
_log = logging.getLogger(__name__)

# A passage's index in its document, and the (block index, start, end, label) of each segment.
type _PassageLayout = tuple[int, list[tuple[int, int, int, str]]]


class DocumentRecord(NamedTuple):
    """A document as it is stored: its text in UTF-8, and its blocks and passages in JSON."""

    text: bytes
    structure: bytes

    @classmethod
    def encode(cls, document: Document, passages: Sequence[Passage]) -> Self:
        block_indices = {id(block): index for index, block in enumerate(document.blocks)}
        layouts = [
            (
                passage.index,
                [(block_indices[id(block)], *rest) for block, *rest in passage.segments],
            )
            for passage in passages
        ]
        fields = vars(document) | {"name": None, "text": ""}
        structure = encode_json({"document": fields, "passages": layouts})
        return cls(document.text.encode(errors="surrogatepass"), structure)

    def decode_text(self) -> str:
        return _decode_text(self.text)


def _decode_text(content: bytes) -> str:
    return content.decode(errors="surrogatepass")


def pack_index(
    manifest: Manifest,
    records: Sequence[DocumentRecord],
    passage_ranges: np.ndarray,
    bm25: Bm25Index,
    vectors: VectorIndex,
) -> Arrays:
    """Return the arrays that `StoredIndex` reads.

    `records` and `passage_ranges` have an item for each document: the latter, the id of its first
    passage and the id after its last.
    """
    return {
        **pack_records("manifest", [encode_json(manifest)]),
        **pack_records("texts", [record.text for record in records]),
        **pack_records("structures", [record.structure for record in records]),
        **pack_records("terms", ["\n".join(bm25.terms).encode()]),
        **{f"postings.{name}": values for name, values in bm25.postings._asdict().items()},
        "passage_ranges": passage_ranges,
        "embeddings": vectors.vectors,
        "embeddings.digests": vectors.digests,
        "embeddings.signs": vectors.signs,
    }


class _LazySequence[Item](Sequence[Item]):
    def __init__(self, length: int, get_item: Callable[[int], Item]) -> None:
        self._indices = range(length)
        self._get_item = get_item

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return list(map(self._get_item, self._indices[index]))
        return self._get_item(self._indices[index])


class _LazyTexts(Mapping[str | None, str]):
    def __init__(self, file: IndexFile, names: Sequence[str]) -> None:
        self._file = file
        self._document_ids: dict[str | None, int] = {name: i for i, name in enumerate(names)}

    def __len__(self) -> int:
        return len(self._document_ids)

    def __iter__(self) -> Iterator[str | None]:
        return iter(self._document_ids)

    def __getitem__(self, name: str | None) -> str:
        return _decode_text(self._file.read_record("texts", self._document_ids[name]))


class StoredIndex:
    """The content of an index file.

    Attributes:
        texts, documents, passages: As in `Collection`.
        vectors: None if another embedder computed them, as they cannot be compared with a query.
        passage_ranges: For each document, the id of its first passage and the id after its last.
    """

    def __init__(self, file: IndexFile) -> None:
        self.file = file
        arrays = file.arrays
        with translate_index_errors(file.directory):
            self.manifest = msgspec.convert(json.loads(file.read_record("manifest", 0)), Manifest)
            postings = Postings(*(arrays[f"postings.{name}"] for name in Postings._fields))
            self.bm25 = Bm25Index(file.read_record("terms", 0).decode().splitlines(), postings)
            self.vectors = None
            if self.manifest.embedder_id == compute_embedder_id():
                self.vectors = VectorIndex(
                    *(arrays[f"embeddings{part}"] for part in ("", ".digests", ".signs"))
                )
            self.passage_ranges = arrays["passage_ranges"]
        # Of the documents that start at one passage id, only the last can have any passages.
        self._documents_in_passage_order = np.lexsort(self.passage_ranges.T[::-1])
        self._first_passage_ids = self.passage_ranges[self._documents_in_passage_order, 0]
        self._names = self.manifest.list_document_names()
        self.texts = _LazyTexts(file, self._names)
        # Passages are compared by the identity of their documents, so a document is decoded again
        # only when nothing refers to it.
        self._live_documents: WeakValueDictionary[int, Document] = WeakValueDictionary()
        self._layouts: WeakKeyDictionary[Document, list[_PassageLayout]] = WeakKeyDictionary()
        self._recent_documents: deque[Document] = deque(maxlen=RECENT_DOCUMENT_COUNT)
        self._lock = ForkSafeLock()

    def __reduce__(self) -> tuple[type, tuple[IndexFile]]:
        return StoredIndex, (self.file,)

    @property
    def documents(self) -> Sequence[Document]:
        return _LazySequence(len(self._names), self._get_document)

    @property
    def passages(self) -> Sequence[Passage]:
        return _LazySequence(len(self.bm25.postings.passage_lengths), self._get_passage)

    def read_record(self, document_id: int) -> DocumentRecord:
        """Return a document in its stored form."""
        read_record = self.file.read_record
        return DocumentRecord(
            read_record("texts", document_id), read_record("structures", document_id)
        )

    def _get_document(self, document_id: int) -> Document:
        with self._lock:
            if (document := self._live_documents.get(document_id)) is None:
                record = self.read_record(document_id)
                with translate_index_errors(self.file.directory):
                    structure = json.loads(record.structure)
                    identity = {"name": self._names[document_id], "text": record.decode_text()}
                    document = msgspec.convert(structure["document"] | identity, Document)
                    self._layouts[document] = structure["passages"]
                self._live_documents[document_id] = document
                self._recent_documents.append(document)
            return document

    def _get_passage(self, passage_id: int) -> Passage:
        position = np.searchsorted(self._first_passage_ids, passage_id, "right") - 1
        document = self._get_document(int(self._documents_in_passage_order[position]))
        index, layout = self._layouts[document][passage_id - self._first_passage_ids[position]]
        segments = (Segment(document.blocks[block], *rest) for block, *rest in layout)
        return Passage(document, index, tuple(segments))


def load_index(directory: Path, check_sources: bool = True) -> StoredIndex:
    """Open the index in `directory`, as `Collection.load` describes."""
    index = StoredIndex(open_index_file(directory))
    if check_sources:
        check_source_files(directory, index.manifest.sources, index.manifest.files)
    consequence = None
    if index.vectors is None:
        consequence = "embedder, so its passages are embedded again at every load"
    elif index.manifest.parser_id != compute_parser_id():
        consequence = "parser, so answers may differ from those from its files"
    if consequence:
        _log.warning(
            "The index %s was built with another release's %s: update it with "
            "qa-pipeline index -o %s",
            *(directory, consequence, directory),
        )
    return index
