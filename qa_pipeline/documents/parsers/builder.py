"""The document builder that all parsers share: heading paths, the title, FAQ entries, contents."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..document import Block, BlockKind, Document, Markup, Part
from ..normalization import extract_plain_text
from .conventions import CONTENTS_TITLE, UPPER_CASE_LEVEL, is_question, normalize_entry

MAX_LABEL_LENGTH = 200
# A title may follow this many blocks, such as a slogan or a date.
MAX_BLOCKS_BEFORE_TITLE = 2
_EXTENSIBLE_KINDS = (BlockKind.LIST, BlockKind.DEFINITION)
_KINDS_WITH_PARTS = (*_EXTENSIBLE_KINDS, BlockKind.TABLE_ROW)
_QUESTION_PREFIX = re.compile(r"(?:Q\d*[:.]|Question ?\d*:)[*_]*\s+.*\?", re.DOTALL)
_FAQ_PREFIX = re.compile(r"(?:Q|A|Question|Answer)\d*[:.][*_]*\s+(?=\w)")


@dataclass(slots=True)
class _PendingBlock:
    kind: BlockKind
    parts: list[Part]
    level: int = 0


def format_label(text: str) -> str:
    """Return plain text as a heading or a column header: shortened, and without a pilcrow."""
    return text[:MAX_LABEL_LENGTH].rstrip(" ¶:")


class DocumentBuilder:
    """Collects blocks in document order. A part that is None has no visible text and is ignored."""

    def __init__(self) -> None:
        self._blocks: list[_PendingBlock] = []
        self._is_list_open = False

    def _add_block(self, kind: BlockKind, parts: Iterable[Part | None], level: int = 0) -> None:
        if visible_parts := [part for part in parts if part]:
            self._blocks.append(_PendingBlock(kind, visible_parts, level))
            self._is_list_open = kind is BlockKind.LIST

    def add_heading(self, part: Part | None, level: int) -> None:
        """Add a heading, which ends every section whose level is `level` or higher."""
        self._add_block(BlockKind.HEADING, [part], level)

    def add_paragraph(self, part: Part | None) -> None:
        """Add a paragraph."""
        self._add_block(BlockKind.PARAGRAPH, [part])

    def add_code(self, part: Part | None) -> None:
        """Add a code block."""
        self._add_block(BlockKind.CODE, [part])

    def add_row(self, cells: Iterable[Part | None]) -> None:
        """Add a table row, whose cells are labelled with their headers."""
        self._add_block(BlockKind.TABLE_ROW, cells)

    def add_definition(self, term: Part | None, description: Part | None) -> None:
        """Add a definition, or a paragraph if `term` or `description` is None."""
        kind = BlockKind.DEFINITION if term and description else BlockKind.PARAGRAPH
        self._add_block(kind, [term, description])

    def add_item(self, part: Part | None) -> None:
        """Add a labelled item to the open list, or start a list."""
        if part and self._is_list_open:
            self._blocks[-1].parts.append(part)
        else:
            self._add_block(BlockKind.LIST, [part])

    def extend_block(self, part: Part | None) -> None:
        """Extend a list's last item or a definition over `part`, or else add a paragraph."""
        if part and self._blocks and self._blocks[-1].kind in _EXTENSIBLE_KINDS:
            items = self._blocks[-1].parts
            items[-1] = items[-1]._replace(end=part.end)
        else:
            self.add_paragraph(part)

    def close_list(self) -> None:
        """Make the next item start a new list."""
        self._is_list_open = False

    def build_document(self, base: Document) -> Document:
        """Return `base` with the collected blocks, and with a title if it has none.

        `base.markup` holds the markup inside parts. The text between parts, such as list markers
        and cell separators, becomes markup too.
        """
        pending = list(_join_faq_entries(base.text, _drop_contents(base, self._blocks)))
        blocks: list[Block] = []
        levels: list[int] = []
        path: tuple[str, ...] = ()
        for block in pending:
            start = block.parts[0].start
            end = block.parts[-1].end
            if block.kind is BlockKind.HEADING:
                levels = [level for level in levels if level < block.level]
                path = (*path[: len(levels)], format_label(extract_plain_text(base, start, end)))
                levels.append(block.level)
            parts = tuple(block.parts) if block.kind in _KINDS_WITH_PARTS else ()
            blocks.append(Block(block.kind, start, end, path, base.get_page(start), parts))
        title = base.title or _find_title(pending, blocks)
        return replace(base, blocks=blocks, markup=_merge_markup(base, pending), title=title)


def _find_title(pending: list[_PendingBlock], blocks: list[Block]) -> str:
    """Return the first heading if it opens the document and all others are subordinate to it."""
    indexes = [index for index, block in enumerate(pending) if block.kind is BlockKind.HEADING]
    if not indexes or indexes[0] > MAX_BLOCKS_BEFORE_TITLE:
        return ""
    level = pending[indexes[0]].level
    if indexes[0] and level >= UPPER_CASE_LEVEL and len(indexes) == 1:
        return ""
    is_sole = all(pending[index].level > level for index in indexes[1:])
    return blocks[indexes[0]].headings[0] if is_sole else ""


def _merge_markup(base: Document, blocks: list[_PendingBlock]) -> list[Markup]:
    merged: list[Markup] = []
    position = 0
    for block in blocks:
        for start, end, _ in block.parts:
            if base.text[position:start].strip():
                merged.append(Markup(position, start, " "))
            if base.markup:
                merged += base.get_markup(start, end)
            position = end
    if base.text[position:].strip():
        merged.append(Markup(position, len(base.text), " "))
    return merged


def _drop_contents(base: Document, blocks: list[_PendingBlock]) -> list[_PendingBlock]:
    """Drop a "Contents" title together with the entries under it, which repeat later headings."""

    def get_entries(block: _PendingBlock) -> list[str]:
        parts = block.parts[:1] if block.kind is BlockKind.DEFINITION else block.parts
        return [normalize_entry(extract_plain_text(base, start, end)) for start, end, _ in parts]

    is_title = [bool(CONTENTS_TITLE.fullmatch(base.text, *block.parts[0][:2])) for block in blocks]
    if not any(is_title):
        return blocks
    last_index_by_heading = {
        get_entries(block)[0]: index
        for index, block in enumerate(blocks)
        if block.kind is BlockKind.HEADING
    }
    kept: list[_PendingBlock] = []
    is_in_contents = False
    for index, block in enumerate(blocks):
        if is_in_contents:
            entries = get_entries(block)
            match_count = sum(last_index_by_heading.get(entry, 0) > index for entry in entries)
            is_in_contents = 2 * match_count >= len(entries)
            if is_in_contents or block.kind is BlockKind.HEADING:
                if kept and CONTENTS_TITLE.fullmatch(base.text, *kept[-1].parts[0][:2]):
                    kept.pop()
                if is_in_contents:
                    continue
        kept.append(block)
        is_in_contents = is_title[index] and len(block.parts) == 1
    return kept


def _strip_faq_prefix(text: str, part: Part) -> Part:
    prefix = _FAQ_PREFIX.match(text, part.start, part.end)
    return Part(prefix.end(), part.end) if prefix else part


def _join_faq_entries(text: str, blocks: Sequence[_PendingBlock]) -> Iterator[_PendingBlock]:
    """Make a definition of each paragraph that is a question and the paragraph that answers it."""
    question: _PendingBlock | None = None
    for block in blocks:
        is_paragraph = block.kind is BlockKind.PARAGRAPH
        start, end, _ = block.parts[0]
        is_labelled = _QUESTION_PREFIX.match(text, start, end)
        asks = is_paragraph and (
            is_labelled or (text[end - 1] == "?" and is_question(text[start:end]))
        )
        if question and is_paragraph and not asks:
            parts = [_strip_faq_prefix(text, part) for part in question.parts + block.parts]
            block = _PendingBlock(BlockKind.DEFINITION, parts)
        elif question:
            yield question
        question = block if asks else None
        if not asks:
            yield block
    if question:
        yield question
