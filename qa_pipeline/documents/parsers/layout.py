"""The structure of plain text, inferred from indentation, line lengths and punctuation."""

import re
from collections.abc import Callable

from ..document import Part
from . import conventions
from .columns import (
    CELL_SEPARATOR,
    GRID_CHARACTERS,
    find_table_end,
    parse_aligned_table,
    parse_grid_table,
)
from .conventions import (
    FIELD,
    LIST_MARKER,
    MAX_TERM_LENGTH,
    MAX_TERM_LINES,
    OPTION,
    SECTION_NUMBER,
    ends_sentence,
    is_prose,
    is_term,
    is_title,
)
from .source import Line, TextSource

# In characters. A longer line without closing punctuation was wrapped.
MIN_WRAPPED_LENGTH = 49
# A title above a longer indented text is a heading, not a term.
MAX_DESCRIPTION_LENGTH = 2500
MIN_SECTION_LENGTH = 200
_ADORNMENT = re.compile(r"([-=~^\"'`#*+_.:─━═])\1{2,}|(?:[-*_] ){2,}[-*_]")
_CLAUSE_TAIL = re.compile(r"\w+[.,;]")
_LOWER_CASE_FIELD = re.compile(r"[\w.-]{1,30}:\s")
# A term of six characters leaves one space before a description at a manual page's indentation.
_TIGHT_TERM = re.compile(r"[a-z-]\S{5} [A-Z][a-z]")
_PROMPT = re.compile(r"(?:\$|>>>) [^\d\s]")
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*|__[A-Z][^_]+__")
_CLAUSE_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?\s+[A-Z]")
_ELEMENT_SYMBOL = re.compile(r"(?<![a-z])[A-Z][a-z]?\Z")
_CHECKBOX = re.compile(r"\[[ xX]\]\s+(?=\S)")

type Rule = Callable[[int], int | None]


def skip_checkbox(line: Line) -> Line:
    """Return the first line of a list item without its checkbox."""
    checkbox = _CHECKBOX.match(line.text)
    return line.drop_prefix(checkbox.end()) if checkbox else line


class LayoutParser:
    """Adds the blocks in a sequence of lines to a source's builder.

    Each rule takes the index of a line. If a block of its kind starts there, it adds the block and
    returns the index after it.

    Args:
        source: The text.
        infers_headings: Whether a short line can be a heading without being marked as one.
    """

    # Whether one space can separate a term from its description.
    has_tight_definitions = False

    def __init__(self, source: TextSource, infers_headings: bool = True):
        self.source = source
        self.builder = source.builder
        self.infers_headings = infers_headings
        self.lines: list[Line] = []
        self._adornment_levels: dict[tuple[str, bool], int] = {}
        self._reset_state()

    def _reset_state(self) -> None:
        self.prose_indent: int | None = None
        self._table_search_end = 0
        self._list_indent: int | None = None
        self._has_more = False

    def get_rules(self) -> list[Rule]:
        """Return the rules in order of precedence."""
        return [
            self._parse_grid_table,
            self._parse_adorned_heading,
            self._skip_contents_entry,
            self._parse_numbered_heading,
            self._parse_item,
            self._parse_table,
            self._parse_definition,
            self._parse_code,
            self._parse_title_line,
        ]

    def parse_lines(self, lines: list[Line], has_more: bool = False) -> None:
        """Add the blocks in `lines`. `has_more` says that other content follows them."""
        self._reset_state()
        self.lines = lines
        self._has_more = has_more
        rules = self.get_rules()
        index = 0
        while index < len(lines):
            line = lines[index]
            if self._list_indent is not None and (
                line.indent <= self._list_indent and not LIST_MARKER.match(line.text)
            ):
                self._list_indent = None
                self.builder.close_list()
            for rule in rules:
                if end := rule(index):
                    break
            else:
                end = self.parse_paragraph(index)
            index = end

    def scan_lines(
        self, first: int, end: int, label: str = "", is_code: bool = False
    ) -> Part | None:
        """Return the visible part of `lines[first:end]`."""
        if first >= end:
            return None
        return self.source.scan_part(
            self.lines[first].start, self.lines[end - 1].end, label, is_code
        )

    def get_adjacent_line(self, index: int) -> Line | None:
        """Return the line at `index`, unless a blank line precedes it or the text has ended."""
        if index < len(self.lines) and not self.lines[index].follows_blank:
            return self.lines[index]
        return None

    def find_dedent(self, index: int, indent: int) -> int:
        """Return the index of the first line from `index` on that is indented at most `indent`."""
        while index < len(self.lines) and self.lines[index].indent > indent:
            index += 1
        return index

    def _get_sample(self, index: int) -> str:
        """Return the line at `index` with a few adjacent lines that are indented as much."""
        texts = [self.lines[index].text]
        while len(texts) < 5 and (line := self.get_adjacent_line(index + len(texts))):
            if line.indent < self.lines[index].indent:
                break
            texts.append(line.text)
        return " ".join(texts)

    def add_heading(self, index: int, level: int) -> None:
        self.builder.add_heading(self.scan_lines(index, index + 1), level)
        self.prose_indent = None

    def _is_underlined(self, index: int) -> bool:
        underline = self.get_adjacent_line(index + 1)
        if not underline or not _ADORNMENT.fullmatch(underline.text):
            return False
        text = self.lines[index].text
        fits = abs(len(underline.text) - len(text)) <= 2 and " " not in underline.text
        return any(map(str.isalnum, text)) and (fits or conventions.is_phrase(text))

    def _parse_adorned_heading(self, index: int) -> int | None:
        is_overlined = bool(_ADORNMENT.fullmatch(self.lines[index].text))
        if is_overlined:
            if not (self.get_adjacent_line(index + 1) and self._is_underlined(index + 1)):
                return index + 1
            index += 1
        elif not self._is_underlined(index):
            return None
        if len(CELL_SEPARATOR.findall(self.lines[index].text)) > (
            1 if SECTION_NUMBER.match(self.lines[index].text) else 0
        ):
            return index if is_overlined else None  # The header of a table.
        style = (self.lines[index + 1].text[0], is_overlined)
        levels = self._adornment_levels
        self.add_heading(index, levels.setdefault(style, min(len(levels) + 1, 9)))
        return index + 2

    def _skip_contents_entry(self, index: int) -> int | None:
        """Skip entries with dot leaders, unless they are a list of values such as prices."""
        end = index
        while end < len(self.lines) and conventions.is_contents_entry(self.lines[end].text):
            end += 1
        if end == index:
            return None
        entries = self.lines[index:end]
        is_titled = index and conventions.CONTENTS_TITLE.fullmatch(self.lines[index - 1].text)
        if not is_titled and not conventions.are_page_references([line.text for line in entries]):
            for line in entries:
                label_length, value_start = conventions.split_leader(line.text)
                term = self.source.scan_part(line.start, line.start + label_length)
                value = self.source.scan_part(line.start + value_start, line.end)
                self.builder.add_definition(term, value)
        return end

    def _precedes_body(self, index: int) -> bool:
        """Return whether the line at `index` is followed by the start of a section's text."""
        if index + 1 == len(self.lines):
            return self._has_more
        following = self.lines[index + 1]
        if following.follows_blank:
            return True
        if following.text[0].islower() or _CLAUSE_TAIL.match(following.text):
            return False
        text = self.lines[index].text
        if _splits_formula(text, following.text):
            return False
        if len(text) >= MIN_WRAPPED_LENGTH and not (text.isupper() or SECTION_NUMBER.match(text)):
            return False
        is_structured = LIST_MARKER.match(following.text) or CELL_SEPARATOR.search(following.text)
        return bool(is_structured) or not conventions.is_phrase(following.text)

    def _is_introduced(self, index: int) -> bool:
        return index > 0 and self.lines[index - 1].text.endswith(":")

    def _is_item(self, index: int) -> bool:
        """Return whether a numbered line is an item of a list, as opposed to a heading."""
        line = self.lines[index]
        if not LIST_MARKER.match(line.text) or line.text.isupper():
            return False
        following = self.lines[min(index + 1, len(self.lines) - 1)]
        is_continued = LIST_MARKER.match(following.text) or following.indent > line.indent
        return bool(is_continued) or self._list_indent is not None or self._is_introduced(index)

    def _heads_long_text(self, index: int) -> bool:
        """Return whether a line stands alone above a paragraph that is too long for a step."""
        if self._is_introduced(index) or index + 1 == len(self.lines):
            return False
        if self.get_adjacent_line(index + 1) or LIST_MARKER.match(self.lines[index + 1].text):
            return False
        sample = self._get_sample(index + 1)
        return len(sample) >= MIN_SECTION_LENGTH and is_prose(sample)

    def _parse_numbered_heading(self, index: int) -> int | None:
        line = self.lines[index]
        number = SECTION_NUMBER.match(line.text)
        if not (number and self.infers_headings):
            return None
        title = line.text[number.end() :]
        if self._heads_long_text(index) and is_title(title.removesuffix(".")):
            self._list_indent = None
        elif not is_title(title) or self._is_item(index):
            return None
        if not self._precedes_body(index) or CELL_SEPARATOR.search(line.text, number.end()):
            return None
        depth = number["number"].count(".") + 1 if number["number"] else 0
        self.add_heading(index, conventions.UPPER_CASE_LEVEL + depth)
        return index + 1

    def _parse_title_line(self, index: int) -> int | None:
        line = self.lines[index]
        is_bold = _BOLD_LINE.fullmatch(line.text) and not self.get_adjacent_line(index + 1)
        text = line.text.strip("*_ ") if is_bold else line.text
        if not ((is_bold or self.infers_headings) and text and is_title(text)):
            return None
        if self._list_indent is not None or self._is_introduced(index) or FIELD.match(text):
            return None
        previous = self.lines[index - 1].text if index else "."
        if not (line.follows_blank or ends_sentence(previous)) or not self._precedes_body(index):
            return None
        level = conventions.UPPER_CASE_LEVEL if text.isupper() else conventions.TITLE_LINE_LEVEL
        following = [line.text for line in self.lines[index + 1 : index + 3]]
        if not is_bold and following and is_title(following[0]):
            # Consecutive short lines are a title and a heading, or else data such as an address.
            is_marked = following[0].isupper() or SECTION_NUMBER.match(following[0])
            if not is_marked and (len(following) < 2 or is_title(following[1])):
                return None
            level = level - 1 if index else 0
        self.add_heading(index, level)
        return index + 1

    def _parse_item(self, index: int) -> int | None:
        line = self.lines[index]
        marker = LIST_MARKER.match(line.text)
        if not marker:
            return None
        content = line.drop_prefix(marker.end())
        is_answered = index + 1 < len(self.lines) and not LIST_MARKER.match(
            self.lines[index + 1].text
        )
        is_first = self._list_indent is None or self.lines[index].follows_blank
        if marker["number"] and is_first and is_answered and conventions.is_question(content.text):
            self._list_indent = None
            self.builder.add_paragraph(self.source.scan_part(content.start, content.end))
            self.prose_indent = content.indent
            return index + 1
        if self._list_indent is None or line.indent < self._list_indent:
            self._list_indent = line.indent
        self.lines[index] = skip_checkbox(content)
        end = self._find_paragraph_end(index, is_item=True)
        self.builder.add_item(self.scan_lines(index, end, conventions.get_item_label(marker)))
        self.prose_indent = line.indent + marker.end()
        return end

    def _parse_grid_table(self, index: int) -> int | None:
        if self.lines[index].text[0] not in GRID_CHARACTERS:
            return None
        table = parse_grid_table(self.source.masked, self.lines, index)
        if table:
            self.source.add_table(table.header, table.rows)
        return table and table.end

    def _parse_table(self, index: int) -> int | None:
        text = self.lines[index].text
        if index < self._table_search_end or not ("  " in text or "\t" in text):
            return None
        self._table_search_end = end = find_table_end(self.lines, index, len(self.lines))
        table = parse_aligned_table(self.source.masked, self.lines, index, end)
        if table:
            self.source.add_table(table.header, table.rows)
        return table and table.end

    def _find_description_start(self, index: int) -> int | None:
        """Return the offset in a line's text of a description that follows its term."""
        line = self.lines[index]
        following = self.get_adjacent_line(index + 1)
        if following and following.indent > line.indent + 1:
            column = following.indent - line.indent
            prefix = line.text[:column]
            if len(line.text) > column and prefix.endswith(" ") and line.text[column] != " ":
                is_wrapped = line.indent + len(line.text) > MIN_WRAPPED_LENGTH + 12
                is_tight = self.has_tight_definitions or OPTION.match(prefix)
                if prefix.endswith("  ") or (is_tight and is_wrapped):
                    return column
        if self.has_tight_definitions and not following and _TIGHT_TERM.match(line.text):
            return line.text.index(" ") + 1
        separator = CELL_SEPARATOR.search(line.text, 0, MAX_TERM_LENGTH)
        if not separator or not is_term(line.text[: separator.start()].removesuffix(":")):
            return None
        is_option = bool(OPTION.match(line.text))
        is_clear = separator[0] != "  " or is_option
        if following and following.indent == line.indent:
            # Justified prose has wide spaces too, but not in the same column of two lines.
            columns = [match.end() for match in CELL_SEPARATOR.finditer(following.text)]
            is_last = not CELL_SEPARATOR.search(line.text, separator.end())
            is_aligned = is_last and columns == [separator.end()]
            is_short = len(line.text) < MIN_WRAPPED_LENGTH or "\t" in separator[0]
            is_clear = is_aligned or is_option or (is_clear and is_short)
        elif not is_clear:
            previous = self.lines[index - 1].text if index and not line.follows_blank else ""
            is_aligned = previous[separator.start() : separator.end()] == "  "
            is_clear = is_aligned or (self.has_tight_definitions and not following)
        return separator.end() if is_clear else None

    def _find_term_end(self, index: int) -> int | None:
        """Return the index of the indented description under the terms that start at `index`."""
        first = self.lines[index]
        for end in range(index + 1, min(index + 1 + MAX_TERM_LINES, len(self.lines))):
            following = self.lines[end]
            if following.indent < first.indent or not is_term(self.lines[end - 1].text):
                return None
            if following.follows_blank:
                is_heading = self.infers_headings and is_title(first.text)
                is_indented = following.indent > first.indent + 1 and not is_heading
                return end if is_indented and is_prose(self._get_sample(end)) else None
            if following.indent > first.indent + 1:
                is_description = following.text[0].isupper() or OPTION.match(first.text)
                return end if is_description or is_prose(self._get_sample(end)) else None
        return None

    def _parse_definition(self, index: int) -> int | None:
        line = self.lines[index]
        following = self.get_adjacent_line(index + 1)
        if following and following.text.startswith(": "):
            end = self.find_dedent(index + 2, following.indent)
            term = self.scan_lines(index, index + 1)
            description = self.source.scan_part(following.start + 2, self.lines[end - 1].end)
        elif column := self._find_description_start(index):
            if self._is_code(index) and not OPTION.match(line.text) and "=" in line.text:
                return None
            end = self.find_dedent(index + 1, line.indent + 1)
            term = self.source.scan_part(line.start, line.start + column)
            description = self.source.scan_part(line.start + column, self.lines[end - 1].end)
        elif term_end := self._find_term_end(index):
            end = self.find_dedent(term_end, line.indent)
            if self._is_section(index, end):
                return None
            term = self.scan_lines(index, term_end)
            description = self.scan_lines(term_end, end)
        else:
            return None
        self.builder.add_definition(term, description)
        self.prose_indent = line.indent
        return end

    def _is_section(self, index: int, end: int) -> bool:
        """Return whether the line at `index` is a heading of the indented lines up to `end`."""
        line = self.lines[index]
        if self.lines[end - 1].end - line.end > MAX_DESCRIPTION_LENGTH:
            return not OPTION.match(line.text) and not self.has_tight_definitions
        if line.indent or not self.infers_headings or not is_title(line.text):
            return False
        is_upper_case = line.text.isupper() and "_" not in line.text
        return is_upper_case or bool(LIST_MARKER.match(self.lines[index + 1].text))

    def _is_code(self, index: int) -> bool:
        line = self.lines[index]
        if _PROMPT.match(line.text) or (line.text.startswith("# ") and line.indent > 3):
            return True
        is_indented = self.prose_indent is not None and line.indent >= self.prose_indent + 2
        if not (is_indented or line.text.endswith(("{", "{}"))):
            return False
        following = self.get_adjacent_line(index + 1)
        if following and following.indent < line.indent and len(line.text) >= MIN_WRAPPED_LENGTH:
            return False  # A paragraph with an indented first line.
        is_heading = is_title(line.text) and not self._is_introduced(index)
        return not is_heading and not is_prose(self._get_sample(index))

    def _parse_code(self, index: int) -> int | None:
        if not self._is_code(index):
            return None
        indent = self.lines[index].indent
        end = index + 1
        while end < len(self.lines) and self.lines[end].indent >= indent:
            line = self.lines[end]
            if line.follows_blank and line.indent == indent and not self._is_code(end):
                break
            end += 1
        self.builder.add_code(self.scan_lines(index, end, is_code=True))
        return end

    def parse_paragraph(self, index: int) -> int:
        end = self._find_paragraph_end(index)
        if self._list_indent is None or self.lines[end - 1].indent <= self._list_indent:
            self._list_indent = None
            self.builder.add_paragraph(self.scan_lines(index, end))
        else:
            self.builder.extend_block(self.scan_lines(index, end))
        self.prose_indent = self.lines[end - 1].indent
        return end

    def _find_paragraph_end(self, first: int, is_item: bool = False) -> int:
        end = first + 1
        while self.get_adjacent_line(end) and not self.starts_block(first, end, is_item):
            end += 1
        return end

    def starts_block(self, first: int, index: int, is_item: bool) -> bool:
        """Return whether the line at `index` ends the paragraph or item that starts at `first`."""
        line = self.lines[index]
        previous = self.lines[index - 1]
        if not is_item and _splits_formula(previous.text, line.text):
            return False
        is_closed = ends_sentence(previous.text)
        # In wrapped prose, a line may happen to start with "412. " or "Haddad wrote: ".
        is_wrapped = not is_closed and (
            len(previous.text) >= MIN_WRAPPED_LENGTH or conventions.is_unfinished(previous.text)
        )
        if marker := LIST_MARKER.match(line.text):
            if is_item or is_closed or line.text[0] in "-*" + conventions.BULLETS:
                return True
            return not is_wrapped and conventions.get_item_label(marker) in ("-", "1.", "a.", "i.")
        if _ADORNMENT.fullmatch(line.text) or conventions.is_contents_entry(line.text):
            return True
        opening = self.lines[first].text
        if _LOWER_CASE_FIELD.match(line.text) or FIELD.match(line.text):
            if not is_item and (FIELD.match(opening) or _LOWER_CASE_FIELD.match(opening)):
                return True
            if not is_wrapped and FIELD.match(line.text):
                return True
        if is_wrapped:
            return False
        if is_closed:
            if is_item and line.indent <= (self._list_indent or 0):
                return not line.text[0].islower()
            return self._starts_block_after_sentence(first, index, is_item)
        if is_item:
            return line.indent <= (self._list_indent or 0) and line.text[0].isupper()
        opens_sentence = index == first + 1 or ends_sentence(self.lines[index - 2].text)
        is_continued = line.text[0].islower() or _CLAUSE_TAIL.match(line.text)
        return opens_sentence and not is_continued and conventions.is_phrase(previous.text)

    def _starts_block_after_sentence(self, first: int, index: int, is_item: bool) -> bool:
        line = self.lines[index]
        previous = self.lines[index - 1]
        if _PROMPT.match(line.text) or _CLAUSE_NUMBER.match(line.text):
            return True
        if is_item:
            return previous.text.endswith(":") and line.indent > previous.indent + 1
        if line.indent > previous.indent + 1:
            return True
        if line.indent < previous.indent and index > first + 1:
            return True
        if previous.text.endswith(":") and CELL_SEPARATOR.search(line.text):
            return find_table_end(self.lines, index, min(index + 2, len(self.lines))) > index + 1
        if line.text[0].islower():
            return False
        if index == first + 1 and conventions.is_question(previous.text):
            return True
        if not self.get_adjacent_line(index + 1):
            return False
        if line.text[-1] == "?":
            return conventions.is_question(line.text)
        is_short = len(line.text) < MIN_WRAPPED_LENGTH and is_title(line.text)
        return is_short and self._precedes_body(index)


def _splits_formula(previous: str, following: str) -> bool:
    """Return whether a line break precedes a subscript, as in text copied from a web page."""
    is_subscript = following[0] in "23456789"
    return is_subscript and bool(_ELEMENT_SYMBOL.search(previous[-3:]))
