"""A sentence's kind of block, and the question words in its heading, anchor and passage."""

import numpy as np

from ...documents.document import BlockKind
from ...documents.rendering import get_name_words
from ...text.lexicon import encode_word_records
from ..batch import Batch
from ..matches import WordArray, WordMatches

_KINDS = list(BlockKind)


def _find_in_headings(batch: Batch, matches: WordMatches) -> tuple[np.ndarray, np.ndarray]:
    """Return whether each cell's word is in the prefix or file name, and in the last heading."""
    paths = [
        f"{rendered.prefix} {get_name_words(rendered.passage.document)}"
        for rendered in batch.passages
    ]
    last_headings = ["".join(rendered.passage.headings[-1:]) for rendered in batch.passages]
    in_path, in_last = (
        matches.count_in_texts(WordArray(encode_word_records(texts)), batch.row_passage) > 0
        for texts in (paths, last_headings)
    )
    return in_path, in_last


def _find_in_anchors(batch: Batch, matches: WordMatches) -> np.ndarray:
    anchors = np.array([-1 if s.anchor is None else s.anchor for s in batch.sentences])
    row_anchor = anchors[batch.row_sentence]
    anchor_rows = batch.row_candidate.searchsorted(batch.row_candidate) + row_anchor
    distances = np.where(row_anchor < 0, 0, anchor_rows - np.arange(len(batch)))[matches.cell_row]
    return matches.is_found[np.arange(len(distances)) + distances] & (distances != 0)


def _find_in_passages(batch: Batch, matches: WordMatches) -> np.ndarray:
    is_first = np.diff(batch.row_candidate[matches.cell_row], prepend=-1) != 0
    is_first |= np.diff(matches.cell_word, prepend=-1) != 0
    groups = np.cumsum(is_first) - 1
    return np.bincount(groups, matches.is_found)[groups] > 0


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    matches = batch.get_or_compute(WordMatches)
    kinds = np.array([_KINDS.index(sentence.block.kind) for sentence in batch.sentences])
    kinds = kinds[batch.row_sentence]
    in_path, in_last_heading = _find_in_headings(batch, matches)
    in_anchor = _find_in_anchors(batch, matches)
    in_context = matches.is_found | in_path | in_anchor
    in_passage = _find_in_passages(batch, matches) | in_path
    idf = matches.idf * matches.is_content
    is_in_any_path = np.bincount(matches.cell_word, in_path, len(idf)) > 0
    introduces = batch.shift_rows(np.isin(kinds, [_KINDS.index(BlockKind.LIST)]), 1)
    return {
        **{f"is_{kind}": kinds == index for index, kind in enumerate(_KINDS)},
        "before_list": introduces,
        "heading": matches.compute_share(in_path, idf),
        "last_heading": matches.compute_share(in_last_heading, idf),
        "heading_missed": matches.compute_share(~in_passage, idf * is_in_any_path),
        "beyond_heading": matches.compute_share(matches.is_found & ~in_path, idf),
        "anchor": matches.compute_share(in_anchor, idf),
        "in_context": matches.compute_share(in_context, idf),
        "in_passage": matches.compute_share(in_passage, idf),
    }
