"""The blocks of a PDF, inferred from the fonts and positions of its lines."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from . import conventions
from .columns import RULE
from .conventions import LIST_MARKER, ends_sentence
from .pagination import continues_across_pages
from .pdf_lines import PdfLine
from .pdf_tables import PdfRow, find_table, is_preformatted_table
from .writer import Cell, DocumentWriter

# As multiples of a font size.
HEADING_SIZE = 1.12
FOOTNOTE_SIZE = 0.93
MIN_INDENT = 0.6
DEFAULT_SPACING = 1.2
_WORD = re.compile(r"[^\W\d]{3}|\A[^\W\d]+\Z")


def _find_spacing(lines: Sequence[PdfLine]) -> float:
    """Return the usual distance between the baselines of a paragraph, in font sizes."""
    ratios = Counter(
        round(line.gap / line.size, 2)
        for previous, line in pairwise(lines)
        if line.gap and line.text[0].islower() and previous.slack < 10 * line.size
        if len(previous.cells) == 1 and not (line.is_monospace or ends_sentence(previous.text))
    )
    return ratios.most_common(1)[0][0] if ratios else DEFAULT_SPACING


class PdfBlockReader:
    """Writes the blocks in `lines`. Each rule returns the index after its block, or None."""

    def __init__(self, lines: list[PdfLine], body_size: float, writer: DocumentWriter):
        self._lines = lines
        self._body_size = body_size
        self._writer = writer
        self._page = 1
        self._table_search_end = 0
        self._item_left: float | None = None
        prose = [line for line in lines if ends_sentence(line.text) and line.text[0].isalpha()]
        if prose and sum(line.is_monospace for line in prose) > 0.8 * len(prose):
            for line in lines:  # The body font is monospace, so it does not indicate code.
                line.is_monospace = False
        self._spacing = _find_spacing(lines)
        self._move_footnotes()

    def _move_footnotes(self) -> None:
        """Move small print at the end of a page after the paragraph that it interrupts."""
        lines = self._lines
        for index in range(1, len(lines)):
            if lines[index].page <= lines[index - 1].page or self._is_small(lines[index]):
                continue
            first = index
            while first and self._is_small(lines[first - 1]) and index - first < 20:
                first -= 1
            if 0 < first < index and self._continues_paragraph(
                lines[first - 1], lines[index], False
            ):
                end = self._find_paragraph_end(index)
                if lines[end - 1].page == lines[index].page:
                    lines[first:end] = lines[index:end] + lines[first:index]

    def _is_small(self, line: PdfLine) -> bool:
        return line.size < FOOTNOTE_SIZE * self._body_size and not line.is_monospace

    def _start_page(self, page: int) -> str:
        """Return the form feeds that lead to `page`."""
        form_feeds = "\f" * (page - self._page)
        self._page = max(page, self._page)
        return form_feeds

    def _join_lines(self, first: int, end: int) -> str:
        return "\n".join(self._start_page(line.page) + line.text for line in self._lines[first:end])

    def write_blocks(self) -> None:
        """Write every line as part of a block."""
        index = 0
        while index < len(self._lines):
            line = self._lines[index]
            if self._item_left is not None and line.left < self._item_left + MIN_INDENT * line.size:
                self._item_left = None
            index = (
                self._read_table(index)
                or self._read_heading(index)
                or self._read_definition(index)
                or self._read_code(index)
                or self._read_paragraph(index)
            )

    def _is_indented(self, index: int, left: float) -> bool:
        if index >= len(self._lines):
            return False
        return self._lines[index].left > left + MIN_INDENT * self._lines[index].size

    def _is_full(self, line: PdfLine, following: PdfLine) -> bool:
        """Return whether the first word of `following` would not have fitted on `line`."""
        word_length = len(following.text.split(maxsplit=1)[0])
        is_long = len(line.text) > 20
        return is_long and line.slack < (0.6 * word_length + 2) * line.size

    def _is_adjacent(self, previous: PdfLine, line: PdfLine, is_wrapped: bool) -> bool:
        """Return whether two lines have the font size and the spacing of one paragraph."""
        size = max(line.size, previous.size)
        if min(line.size, previous.size) < (0.75 if is_wrapped else 0.86) * size:
            return False
        if self._is_large(line) != self._is_large(previous):
            return False
        tolerance = 1.35 if is_wrapped else 1.12
        return line.gap is None or line.gap <= (tolerance * self._spacing + 0.1) * size

    def _continues_paragraph(self, previous: PdfLine, line: PdfLine, is_first: bool) -> bool:
        """Return whether `line` is in the paragraph of `previous`, which may be its first line."""
        is_full = self._is_full(previous, line)
        is_closed = ends_sentence(previous.text)
        is_item = bool(LIST_MARKER.match(previous.text))
        is_outdented = line.left < previous.left - MIN_INDENT * line.size
        is_wrapped = is_full and not is_closed
        if not self._is_adjacent(previous, line, is_wrapped and not is_item and not line.is_bold):
            return False
        if LIST_MARKER.match(line.text):
            is_ambiguous = line.text[0] not in conventions.BULLETS and not is_item
            return is_wrapped and is_ambiguous and not is_outdented
        if is_wrapped and line.text[0].islower() and not line.is_monospace:
            return True
        if (line.is_bold, line.is_monospace) != (previous.is_bold, previous.is_monospace):
            return is_wrapped and not is_outdented and line.gap is not None
        if line.left > previous.left + MIN_INDENT * line.size:
            return is_first and (is_wrapped or (is_item and (is_full or not is_closed)))
        if is_outdented and (is_item or not (is_first and is_full)):
            return False
        if line.gap is None:
            return continues_across_pages(previous.text, line.text)
        if is_closed:
            return is_full and not (is_first and conventions.is_question(previous.text))
        if is_full:
            return True
        if conventions.FIELD.match(line.text) or len(line.cells) > 1:
            return False
        return line.text[0].islower() or not conventions.is_phrase(previous.text)

    def _find_paragraph_end(self, first: int) -> int:
        end = first + 1
        while end < len(self._lines):
            if not self._continues_paragraph(
                self._lines[end - 1], self._lines[end], end == first + 1
            ):
                break
            end += 1
        return end

    def _find_rows(self, index: int) -> tuple[list[PdfRow], int]:
        """Return the rows of a table or of hanging definitions at `index`, and the next index."""
        line = self._lines[index]
        if len(line.cells) < 2 or self._is_large(line) or index < self._table_search_end:
            return [], index
        rows, end = find_table(self._lines, index, self._spacing)
        lines = self._lines[index:end]
        first, second = line.cells[:2]
        if sum(len(line.cells) > 1 for line in lines) > 1 and len(rows) > 1:
            # Justified prose has wide spaces too, but its cells start with any word.
            is_found = len(lines) > 2 or line.slack > line.size or not lines[1].text[0].islower()
            if all(line.is_monospace for line in lines):
                is_found = is_preformatted_table(rows, lines)
        else:
            is_clear = len(lines) > 1 or second.left - first.right > 1.5 * line.size
            is_term = len(line.cells) == 2 and conventions.is_term(first.text)
            is_found = is_clear and is_term and not second.is_monospace
        if is_found and not (
            LIST_MARKER.match(first.text) and first.text[0] in conventions.BULLETS
        ):
            return rows, end
        self._table_search_end = end if end > index + 2 else 0
        return [], index

    def _read_table(self, index: int) -> int | None:
        rows, end = self._find_rows(index)
        if not rows:
            return None
        table = []
        for row in rows:
            texts = row.get_texts()
            texts[0] = self._start_page(row.page) + texts[0]
            is_bold = [all(fragment.is_bold for fragment in cell) for cell in row.cells]
            table.append(list(map(Cell, texts, is_bold, strict=True)))
        if end > index + 1 and RULE.fullmatch(self._lines[index + 1].text):
            table[0] = [cell._replace(is_header=True) for cell in table[0]]
        is_header = all(cell.is_header for cell in table[0]) and len(table) > 1
        if (
            len(table[0]) > 2
            or is_header
            or conventions.is_header_row([row.get_texts() for row in rows])
        ):
            self._writer.add_table(table)
        else:
            for term, description in table:
                self._writer.add_definition(term.text, description.text)
        return end

    def _is_large(self, line: PdfLine) -> bool:
        return line.size >= HEADING_SIZE * self._body_size

    def _find_heading_end(self, index: int) -> int | None:
        line = self._lines[index]
        is_large = self._is_large(line)
        is_plain = line.text.isupper() or conventions.SECTION_NUMBER.match(line.text)
        if not (is_large or line.is_bold or (is_plain and not line.is_monospace)):
            return None
        end = index + 1
        while end < min(len(self._lines), index + 4):
            previous, following = self._lines[end - 1 : end + 1]
            is_same_font = (
                abs(following.size - line.size) < 0.1 and following.is_bold == line.is_bold
            )
            if not (is_same_font and following.gap and following.gap < 1.5 * line.size):
                break
            if not (is_large or self._continues_paragraph(previous, following, end == index + 1)):
                break
            end += 1
        text = " ".join(line.text for line in self._lines[index:end])
        if len(text) > conventions.MAX_HEADING_LENGTH or not _WORD.search(text):
            return None
        if is_large:
            return None if text.endswith(".") and conventions.is_prose(text) else end
        is_item = LIST_MARKER.match(text) and not (line.is_bold and text[0].isdigit())
        if is_item or self._is_small(line) or conventions.FIELD.match(text):
            return None
        if line.is_monospace:  # The name of a function or an element, above its description.
            return end if end < len(self._lines) and not self._lines[end].is_monospace else None
        is_numbered = line.is_bold and conventions.SECTION_NUMBER.match(text) and text[-1] != "."
        return end if is_numbered or conventions.is_title(text) else None

    def _read_heading(self, index: int) -> int | None:
        end = self._find_heading_end(index)
        line = self._lines[index]
        if not end:
            return None
        is_term = "_" in line.text or self._is_indented(index, 0) or not line.text.isupper()
        is_numbered = conventions.SECTION_NUMBER.match(line.text)
        if is_term and not (self._is_large(line) or is_numbered) and self._find_term_end(index):
            return None
        level = conventions.compute_font_level(line.size, line.text)
        self._writer.add_heading(self._join_lines(index, end), level)
        return end

    def _find_term_end(self, index: int) -> int | None:
        """Return the index of the indented description under the terms that start at `index`."""
        left = self._lines[index].left
        for end in range(index + 1, min(index + 1 + conventions.MAX_TERM_LINES, len(self._lines))):
            term, line = self._lines[end - 1 : end + 1]
            if not conventions.is_term(term.text) or LIST_MARKER.match(term.text):
                return None
            if self._is_indented(end, left):
                is_text = not (
                    line.is_monospace
                    or LIST_MARKER.match(line.text)
                    or (line.cells[1:] and self._find_rows(end)[0])
                )
                is_first_line = end + 1 < len(self._lines) and not self._is_indented(end + 1, left)
                is_first_line = is_first_line and self._find_paragraph_end(end) > end + 1
                is_near = line.left - left < 8 * line.size and not self._is_large(line)
                return end if is_text and is_near and not is_first_line else None
            is_same_font = (line.is_bold, line.is_monospace) == (term.is_bold, term.is_monospace)
            is_adjacent = line.gap and line.gap < 1.25 * self._spacing * line.size
            if not (is_same_font and is_adjacent) or line.left < left - 1:
                return None
        return None

    def _read_definition(self, index: int) -> int | None:
        if not (term_end := self._find_term_end(index)):
            return None
        end = term_end + 1
        while self._is_indented(end, self._lines[index].left) and not self._is_large(
            self._lines[end]
        ):
            end += 1
        self._writer.add_definition(
            self._join_lines(index, term_end), self._join_lines(term_end, end)
        )
        return end

    def _read_code(self, index: int) -> int | None:
        end = index
        while end < len(self._lines) and self._lines[end].is_monospace:
            line = self._lines[end]
            is_separate = line.gap is None or line.gap > 1.5 * self._spacing * line.size
            if end > index and (self._find_heading_end(end) or self._find_rows(end)[0]):
                break
            if end > index and is_separate and self._find_term_end(end):
                break
            end += 1
        if end == index or (end == index + 1 and self._find_paragraph_end(index) > end):
            return None
        lines = self._lines[index:end]
        if LIST_MARKER.match(lines[0].text) and lines[0].text[0] in conventions.BULLETS:
            return None
        left = min(line.left for line in lines)
        indents = (" " * min(round((line.left - left) / (0.6 * line.size)), 80) for line in lines)
        self._writer.add_code(
            "\n".join(
                self._start_page(line.page) + indent + line.text
                for indent, line in zip(indents, lines, strict=True)
            )
        )
        return end

    def _read_paragraph(self, index: int) -> int:
        line = self._lines[index]
        end = self._find_paragraph_end(index)
        if LIST_MARKER.match(line.text):
            self._item_left = line.left if self._item_left is None else self._item_left
            self._writer.add_paragraph(self._join_lines(index, end))
        elif self._item_left is not None:
            self._writer.extend_block(self._join_lines(index, end))
        else:
            self._writer.add_paragraph(self._join_lines(index, end))
            if self._lines[end - 1].text.endswith(":"):
                return self._read_unmarked_items(end, self._lines[end - 1].left)
        return end

    def _read_unmarked_items(self, index: int, left: float) -> int:
        """Read indented paragraphs as a list whose bullets are drawn as shapes, not as text."""
        starts = [index]
        while self._is_indented(starts[-1], left):
            line = self._lines[starts[-1]]
            if line.is_monospace or line.cells[1:] or LIST_MARKER.match(line.text):
                break
            end = self._find_paragraph_end(starts[-1])
            if (
                self._is_large(line)
                or self._find_term_end(starts[-1])
                or not self._is_indented(end - 1, left)
            ):
                break
            starts.append(end)
        if len(starts) < 3:
            return index
        for first, end in pairwise(starts):
            self._writer.add_item(self._join_lines(first, end), "-")
        return starts[-1]
