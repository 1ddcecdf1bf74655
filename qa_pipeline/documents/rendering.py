"""What the models see of a passage, with a map back to the source.

Retrieval, selection, reading and training all call `render_passage`.
"""

from bisect import bisect_right
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import PurePath
from typing import Any, NamedTuple

from ..text.sentences import SentenceTokenizer, find_joined_sentences, limit_sentence_length
from .document import Block, BlockKind, Document
from .normalization import (
    collapse_whitespace,
    extract_plain_text,
    extract_visible_text,
    fold_upper_case,
    normalize_question,
    normalize_unicode,
)
from .offsets import Edit, MappedText
from .passages import Passage, Segment

MAX_PREFIX_HEADINGS = 2
MAX_PREFIX_PART_LENGTH = 80
# In characters. A longer list item is split into its sentences.
MAX_ITEM_LENGTH = 300
_CLOSING_PUNCTUATION = (".", "!", "?", ":")
_INTRODUCED_KINDS = (BlockKind.LIST, BlockKind.CODE)


class Sentence(NamedTuple):
    """A sentence, list item, table row or code block: the unit of selection.

    Attributes:
        text: The rendered text, which is `mapped.text` from `offset` on, apart from its case.
        block: The block that holds it.
        anchor: The index in its passage of the sentence that it needs in order to make sense: the
            introduction of a list or code block, or the start of a definition. Otherwise None.
    """

    text: str
    block: Block
    anchor: int | None
    mapped: MappedText
    offset: int

    def to_source(self, start: int = 0, end: int | None = None) -> tuple[int, int]:
        """Return the range in the document of `text[start:end]`. It is empty for a label alone."""
        end = len(self.text) if end is None else end
        return self.mapped.to_source(self.offset + start, self.offset + end)

    def from_source(self, offset: int) -> int:
        """Return the offset in `text` of an offset in the document, clipped to `text`."""
        return min(max(self.mapped.from_source(offset) - self.offset, 0), len(self.text))


@dataclass(eq=False)
class RenderedPassage:
    """A passage's `prefix` ("Title > Section:", or "") and the rendering of each segment.

    `analyses` caches per-sentence results, such as tokens, under the function that computes them.
    """

    passage: Passage
    prefix: str
    segments: list[MappedText]
    analyses: dict[Hashable, Any] = field(default_factory=dict)
    is_verbatim: bool = False

    @property
    def text(self) -> str:
        """The prefix and every segment, in one line."""
        return " ".join(filter(None, [self.prefix, *(mapped.text for mapped in self.segments)]))

    @cached_property
    def sentences(self) -> list[Sentence]:
        sentences: list[Sentence] = []
        for segment, mapped in zip(self.passage.segments, self.segments, strict=True):
            block = segment.block
            is_folded = not self.is_verbatim and block.kind is not BlockKind.CODE
            text = fold_upper_case(mapped.text) if is_folded else mapped.text
            for start, end in self._split_segment(segment, mapped):
                anchor = _find_anchor(sentences, block)
                sentences.append(Sentence(text[start:end], block, anchor, mapped, start))
        return sentences

    def find_sentence(self, offset: int) -> int:
        """Return the index of the last sentence that starts at or before a document offset."""
        index = bisect_right(self.sentences, offset, key=lambda sentence: sentence.to_source()[0])
        return max(index - 1, 0)

    def _split_segment(self, segment: Segment, mapped: MappedText) -> Iterator[tuple[int, int]]:
        block = segment.block
        is_long_item = block.kind is BlockKind.LIST and len(mapped.text) > MAX_ITEM_LENGTH
        if block.kind is BlockKind.PARAGRAPH:
            joins = [] if self.is_verbatim else _find_joins(self.passage.document, mapped)
            return SentenceTokenizer().span_tokenize(mapped.text, boundaries=joins)
        if block.kind is BlockKind.DEFINITION or is_long_item:
            # A term or an item's number stays with the sentence after it.
            start = segment.start if is_long_item else max(block.parts[-1].start, segment.start)
            return SentenceTokenizer().span_tokenize(mapped.text, mapped.from_source(start))
        return limit_sentence_length(mapped.text, 0, len(mapped.text))


def _find_joins(document: Document, mapped: MappedText) -> list[int]:
    """Return where sentences are joined without a space, except inside inline code."""
    return [
        offset
        for offset in find_joined_sentences(mapped.text)
        if not document.text.count("`", mapped.origin, mapped.to_source(offset, offset + 1)[0]) % 2
    ]


def _find_anchor(earlier: list[Sentence], block: Block) -> int | None:
    if not earlier:
        return None
    previous = earlier[-1]
    if previous.block is block:
        if previous.anchor is None and block.kind is BlockKind.DEFINITION:
            return len(earlier) - 1
        return previous.anchor
    is_prose = previous.block.kind not in (BlockKind.HEADING, BlockKind.TABLE_ROW, BlockKind.CODE)
    return len(earlier) - 1 if is_prose and block.kind in _INTRODUCED_KINDS else None


def _label_cells(text: str, segment: Segment) -> Iterator[Edit]:
    """Yield the edits that make a row read `Header: cell; Header: cell.`."""
    position = segment.start
    separator = ""
    for start, end, header in segment.block.get_parts(segment.start, segment.end):
        label = f"{separator}{header}: " if header else separator
        yield Edit(position, max(start, position), label)
        position = min(end, segment.end)
        separator = "; "
    if not text.endswith(_CLOSING_PUNCTUATION, 0, position):
        yield Edit(position, segment.end, ".")


def _label_segment(text: str, segment: Segment) -> Iterator[Edit]:
    block, start, end, label = segment
    match block.kind:
        case BlockKind.LIST if label:
            yield Edit(start, start, f"{label} ")
        case BlockKind.TABLE_ROW:
            yield from _label_cells(text, segment)
        case BlockKind.CODE:
            yield from (Edit(start, start, "`"), Edit(end, end, "`"))
        case BlockKind.DEFINITION:
            for term, description in pairwise(block.parts):
                if start <= term.end and description.start <= end:
                    is_closed = text.endswith(":", 0, term.end)
                    yield Edit(term.end, description.start, " " if is_closed else ": ")


def _render_segment(document: Document, segment: Segment) -> MappedText:
    labels = _label_segment(document.text, segment)
    is_code = segment.block.kind is BlockKind.CODE
    visible = extract_visible_text(document, segment.start, segment.end, labels, is_code)
    return normalize_unicode(visible)


def get_name_words(document: Document) -> str:
    """Return the document's file name as words, or "" for a text that has only a number."""
    if document.name is None or document.name.isdecimal():
        return ""
    stem = PurePath(document.name.removesuffix(".gz")).stem
    return stem.replace("_", " ").replace("-", " ")


def _render_prefix(passage: Passage) -> str:
    document = passage.document
    title = document.title or get_name_words(document)
    headings = [heading for heading in passage.headings if heading.lower() != title.lower()]
    parts = [title, *headings[-MAX_PREFIX_HEADINGS:]]
    block, start, _, _ = passage.segments[0]
    if block.kind is BlockKind.DEFINITION and start > block.parts[0].end:
        parts.append(extract_plain_text(document, block.parts[0].start, block.parts[0].end))
    path = " > ".join(part[:MAX_PREFIX_PART_LENGTH].rstrip(": ") for part in parts if part)
    return path and f"{normalize_question(path)}:"


def render_passage(passage: Passage) -> RenderedPassage:
    """Render a passage.

    Markup is dropped, line-end hyphens are joined, the text is put in NFKC, and text that is mostly
    capitals in lower case. A table row reads `Header: cell; Header: cell.`, a definition
    `Term: text`, a list item `- text` or `2. text`, and a code block is enclosed in backticks.
    """
    segments = [_render_segment(passage.document, segment) for segment in passage.segments]
    return RenderedPassage(passage, _render_prefix(passage), segments)


def render_verbatim(passage: Passage) -> RenderedPassage:
    """Render a passage with no prefix and no change but to its whitespace."""
    text = passage.document.text
    segments = [
        collapse_whitespace(MappedText(text[start:end], start))
        for _, start, end, _ in passage.segments
    ]
    return RenderedPassage(passage, "", segments, is_verbatim=True)
