"""Group a document's blocks into passages, the unit of retrieval."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ..text.sentences import SentenceTokenizer
from .document import Block, BlockKind, Document, Part

# In characters. A passage exceeds TARGET_LENGTH only to keep a block, or a block and its
# introduction, together.
TARGET_LENGTH = 650
MAX_LENGTH = 1500


class Segment(NamedTuple):
    """A block, one item of a list, or a slice of either that is longer than MAX_LENGTH."""

    block: Block
    start: int
    end: int
    label: str = ""


@dataclass(frozen=True, eq=False, slots=True)
class Passage:
    """Consecutive segments under one heading. `index` counts the document's passages from 0."""

    document: Document
    index: int
    segments: tuple[Segment, ...]

    @property
    def start(self) -> int:
        return self.segments[0].start

    @property
    def end(self) -> int:
        return self.segments[-1].end

    @property
    def text(self) -> str:
        return self.document.text[self.start : self.end]

    @property
    def headings(self) -> tuple[str, ...]:
        return self.segments[-1].block.headings

    def continues_section(self, previous: Passage) -> bool:
        """Return whether this passage directly follows `previous` under the same heading."""
        is_next = self.document is previous.document and self.index == previous.index + 1
        return is_next and self.headings == previous.headings


def _find_cut(text: str, block: Block, start: int) -> int:
    """Return where the next slice starts: at a cell, a line of code or a sentence."""
    low = start + TARGET_LENGTH
    high = start + MAX_LENGTH
    if block.kind is BlockKind.TABLE_ROW:
        cuts = [part.start for part in block.get_parts(low, high)]
    elif block.kind is BlockKind.CODE:
        cuts = [text.find("\n", low, high) + 1]
    else:
        spans = SentenceTokenizer().span_tokenize(text[start:high])
        cuts = [start + sentence_start for sentence_start, _ in spans]
    return next((cut for cut in cuts if cut >= low), text.rfind(" ", low, high) + 1 or high)


def _split_block(text: str, block: Block) -> Iterator[Segment]:
    is_list = block.kind is BlockKind.LIST
    for start, end, label in block.parts if is_list else [Part(block.start, block.end)]:
        while end - start > MAX_LENGTH:
            cut = _find_cut(text, block, start)
            if length := len(text[start:cut].rstrip()):
                yield Segment(block, start, start + length, label)
            start = cut
            label = ""
        yield Segment(block, start, end, label)


def _belong_together(text: str, previous: Segment, segment: Segment) -> bool:
    if segment.block is previous.block:
        return segment.block.kind is BlockKind.LIST
    if previous.block.kind is BlockKind.HEADING:
        return True
    needs_introduction = segment.block.kind in (BlockKind.LIST, BlockKind.CODE)
    is_paragraph = previous.block.kind is BlockKind.PARAGRAPH
    return (needs_introduction and is_paragraph) or text[previous.end - 1] == ":"


def _group_section(text: str, segments: list[Segment]) -> Iterator[list[Segment]]:
    """Split segments into chains that belong together, then join the short chains."""
    chains = [[segments[0]]]
    for segment in segments[1:]:
        chain = chains[-1]
        is_after_heading = len(chain) == 1 and chain[0].block.kind is BlockKind.HEADING
        fits = is_after_heading or segment.end - chain[0].start <= MAX_LENGTH
        if fits and _belong_together(text, chain[-1], segment):
            chain.append(segment)
        else:
            chains.append([segment])
    group = chains[0]
    for chain in chains[1:]:
        if chain[-1].end - group[0].start <= TARGET_LENGTH:
            group += chain
        else:
            yield group
            group = chain
    yield group


def group_passages(document: Document) -> list[Passage]:
    """Return the passages that together hold every block of `document`, in order."""
    passages: list[Passage] = []
    for _, blocks in groupby(document.blocks, key=lambda block: block.headings):
        segments = [segment for block in blocks for segment in _split_block(document.text, block)]
        for group in _group_section(document.text, segments):
            passages.append(Passage(document, len(passages), tuple(group)))
    return passages
