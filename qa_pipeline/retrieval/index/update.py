"""Build an index, or bring it up to date with its files."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...documents.document import Document
from ...documents.rendering import render_passage
from ...errors import InputError
from ...io.documents import list_document_files, read_document
from ...limits import MAX_INDEX_CHARACTERS, check_size
from ...progress import Progress, ignore_progress
from ...storage import PathLike, is_index
from ..bm25 import Bm25Index
from ..passages import get_lexical_text, list_passages, sort_documents
from ..vectors import VectorIndex, compute_text_digest
from .file import Arrays, CorruptIndexError, lock_index, open_index_file, write_index_file
from .manifest import Manifest, compute_embedder_id, compute_parser_id
from .sources import Changes, FileState, Source, compare_states, find_sources, read_file_state
from .stored import DocumentRecord, StoredIndex, pack_index

_log = logging.getLogger(__name__)


class IndexSummary(NamedTuple):
    """The size of an index after an update, and the files that differed before it."""

    document_count: int
    passage_count: int
    changes: Changes
    skipped_files: list[str]


class _IndexBuilder:
    """Collects documents, each copied from the `previous` index or newly parsed.

    A passage's row is its position in the passages of `previous` followed by the new ones.
    """

    def __init__(self, previous: StoredIndex | None) -> None:
        self._known_vectors = [previous.vectors] if previous and previous.vectors else []
        is_reusable = previous and previous.manifest.parser_id == compute_parser_id()
        self._previous = previous if is_reusable and self._known_vectors else None
        names = self._previous.manifest.list_document_names() if self._previous else []
        self._previous_ids = {name: document_id for document_id, name in enumerate(names)}
        self._digests = self._known_vectors[0].list_digests() if self._previous else []
        self._rendered_texts: dict[bytes, str] = {}
        self._lexical_texts: list[str] = []
        self._records: list[DocumentRecord] = []
        self._row_ranges: list[range] = []
        self.character_count = 0

    def copy_document(self, name: str, state: FileState) -> bool:
        """Add the stored document `name` if `state` has its digest, and return whether it has."""
        document_id = self._previous_ids.get(name)
        if document_id is None or not self._previous:
            return False
        if self._previous.manifest.files[name].digest != state.digest:
            return False
        self._records.append(record := self._previous.read_record(document_id))
        self._row_ranges.append(range(*self._previous.passage_ranges[document_id]))
        self.character_count += len(record.decode_text())
        return True

    def add_document(self, document: Document) -> None:
        passages = list_passages(document)
        self._records.append(DocumentRecord.encode(document, passages))
        self._row_ranges.append(range(len(self._digests), len(self._digests) + len(passages)))
        self.character_count += len(document.text)
        for rendered in map(render_passage, passages):
            self._digests.append(digest := compute_text_digest(text := rendered.text))
            self._rendered_texts[digest] = text
            self._lexical_texts.append(get_lexical_text(rendered))

    def count_passages(self) -> int:
        return sum(map(len, self._row_ranges))

    def build_arrays(self, manifest: Manifest, threads: int | None, progress: Progress) -> Arrays:
        rows: list[int] = []
        passage_ranges = np.zeros((len(self._records), 2), np.int64)
        texts = [record.text for record in self._records]
        for document_id in sort_documents(texts, manifest.list_document_names()):
            passage_ranges[document_id] = len(rows), len(rows) + len(self._row_ranges[document_id])
            rows += self._row_ranges[document_id]
        parts = [self._previous.bm25] if self._previous else []
        bm25 = Bm25Index.merge_indexes(
            [*parts, Bm25Index.from_texts(self._lexical_texts)], np.array(rows)
        )
        self._lexical_texts.clear()
        digests = [self._digests[row] for row in rows]
        vectors = VectorIndex.from_texts(
            digests, self._rendered_texts, self._known_vectors, threads, progress
        )
        return pack_index(manifest, self._records, passage_ranges, bm25, vectors)


def _check_source_path(path: Path) -> None:
    if is_index(path):
        raise InputError(f"cannot index {path}: it is an index, so give its source files")
    if not (path.is_dir() or path.is_file()):
        cause = "it is not a regular file" if path.exists() else "No such file or directory"
        raise InputError(f"cannot index {path}: {cause}")


def _open_previous_index(directory: Path, is_required: bool) -> StoredIndex | None:
    if not (is_required or is_index(directory)):
        return None
    try:
        file = open_index_file(directory)
        file.verify_checksums()
        return StoredIndex(file)
    except CorruptIndexError as error:
        if is_required:
            raise
        _log.warning("Rebuilding the index %s, which is corrupt: %s", directory, error.__cause__)
        return None


def _find_stored_sources(directory: Path, manifest: Manifest) -> dict[str, Path]:
    sources = manifest.sources
    paths = find_sources(directory, sources, manifest.files)
    if not paths:
        raise InputError(
            f"cannot update the index {directory}: its source {sources[0].absolute_path} is not "
            "here, so give the paths to index"
        )
    return {source.name: path for source, path in paths.items()}


def _list_files(sources: Iterable[Source]) -> dict[str, tuple[Path, bool]]:
    """Return, under each file's name, its path and whether it is a source itself."""
    files: dict[str, tuple[Path, bool]] = {}
    for source in sources:
        for path, is_named in list_document_files([source.absolute_path]).items():
            name = source.get_file_name(source.absolute_path, path)
            if is_named or name not in files:
                files[name] = path, is_named
    return files


def _read_files(
    sources: list[Source], stored: dict[str, FileState], builder: _IndexBuilder, progress: Progress
) -> Manifest:
    files = _list_files(sources)
    states: dict[str, FileState] = {}
    skipped_files = []
    for name, (path, is_named) in files.items():
        progress("Reading files", len(states), len(files))
        # The state is read first, so a write during parsing makes the index out of date.
        states[name] = read_file_state(path, stored.get(name))
        if not builder.copy_document(name, states[name]):
            try:
                builder.add_document(replace(read_document(path), name=name))
            except InputError as error:
                if is_named or len(files) == 1:
                    raise
                _log.warning("Skipped: %s", error)
                skipped_files.append(name)
        check_size(f"the text up to {name}", builder.character_count, MAX_INDEX_CHARACTERS)
    progress("Reading files", len(files), len(files))
    if not builder.count_passages():
        raise InputError(
            f"none of the {len(files):,} files has readable text, such as {min(files)}"
        )
    identities = compute_parser_id(), compute_embedder_id()
    return Manifest(*identities, sources, states, skipped_files, builder.character_count)


def update_index(
    paths: Iterable[PathLike],
    directory: PathLike,
    threads: int | None = None,
    progress: Progress = ignore_progress,
) -> IndexSummary:
    """Build or update the index in `directory`, as `Collection.index` describes."""
    directory = Path(directory).expanduser()
    source_paths = {str(path): path for path in (Path(path).expanduser() for path in paths)}
    for path in source_paths.values():
        _check_source_path(path)
    if not (source_paths or is_index(directory)):
        raise InputError(f"there is no index at {directory} to update: give the paths to index")
    with lock_index(directory):
        previous = _open_previous_index(directory, is_required=not source_paths)
        if previous and not source_paths:
            source_paths = _find_stored_sources(directory, previous.manifest)
        sources = [Source.from_path(name, path, directory) for name, path in source_paths.items()]
        stored_states = previous.manifest.files if previous else {}
        builder = _IndexBuilder(previous)
        manifest = _read_files(sources, stored_states, builder, progress)
        if not (previous and previous.manifest == manifest):
            write_index_file(directory, builder.build_arrays(manifest, threads, progress))
    return IndexSummary(
        len(manifest.list_document_names()),
        builder.count_passages(),
        compare_states(stored_states, manifest.files),
        manifest.skipped_files,
    )
