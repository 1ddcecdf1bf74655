"""Markdown's block structure, from markdown-it's tokens and their line ranges."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

lazy from markdown_it import MarkdownIt, rules_block
lazy from markdown_it.rules_block import StateBlock
lazy from markdown_it.token import Token

from .conventions import is_prose
from .embedded_html import add_html_blocks
from .inline import InlineScanner
from .layout import LayoutParser, skip_checkbox
from .pagination import Range
from .source import Line, TextSource, mask_ranges, split_lines

# Containers that are nested more deeply are read as paragraphs.
MAX_NESTING = 24
SIGNATURE = re.compile(
    r"^(?: {0,3}+(?:#{1,6} +\S|> ?[^>\s]|<(?:[a-z][a-z0-9]*[ >]|!--)|\[[^\]\n]+\]: +\S+ *$|~~~+\w)"
    r"|[ \t]*+(?:```(?!`*+ *\n *\n)|(?=[^\n|]*+\|)[ |:]*+-[-|: ]*+$))|\n *\n~~~ *\n *\S",
    re.MULTILINE,
)
_FRONT_MATTER = re.compile(
    r"\n?(---|\+\+\+) *\n(?=[\w-]+ ?[:=])(?:.*\n){1,200}?(?:\1|\.\.\.) *$", re.M
)
_FRONT_MATTER_MARKUP = re.compile(
    r"^(?:[ \ufeff]*(?:---|\+\+\+|\.\.\.)|title ?[:=].*)", re.MULTILINE
)
_FRONT_MATTER_TITLE = re.compile(r"^title ?[:=] *[\"']?(\w.*)", re.MULTILINE)
_QUOTE_MARKER = re.compile(r"[ \t]*>(?: ?\[![A-Z]+\])?")
_ITEM_MARKER = re.compile(r"[ \t]*(?:[-*+]|\d+[.)])")
_ATX_HEADING = re.compile(r"\s*#+")
_HEADING_ID = re.compile(r"\{#[\w-]+\}\Z")
_CELL_SEPARATOR = re.compile(r"(?<!\\)\|")
_ANCHOR_LINK = re.compile(r"[*_]*\[[^\n]+\]\(#[^)\s]*\)[*_]*")
_CONTAINER_FENCE = re.compile(r":::.*|(?:!!!|\?\?\?) \w+.*|\{%.*%\}|\[\[?_?TOC_?\]\]?")


def _parse_deep_nesting(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Parse a paragraph where markdown-it, at its own nesting limit, would drop the text."""
    return state.level > MAX_NESTING and rules_block.paragraph(state, first, end, silent)


def _parse_table(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Emit one token for a table, where markdown-it emits three without offsets for each cell."""
    if not _has_pipe(state, first) or not rules_block.table(state, first, end, True):
        return False
    if not silent:
        state.line = first + 2
        while state.line < end and _has_pipe(state, state.line):
            if state.sCount[state.line] < state.blkIndent:
                break
            state.line += 1
        state.push("table", "table", 0).map = [first, state.line]
    return True


def _has_pipe(state: StateBlock, line: int) -> bool:
    return state.src.find("|", state.bMarks[line], state.eMarks[line]) >= 0


def _parse_plain_line(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Parse the commonest paragraph, one line that starts with a letter, without other rules."""
    start = state.bMarks[first] + state.tShift[first]
    is_alone = first + 1 >= state.lineMax or state.isEmpty(first + 1)
    if not (is_alone and state.src[start : start + 1].isalpha()) or state.is_code_block(first):
        return False
    return rules_block.paragraph(state, first, end, silent)


@cache
def _create_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING}).enable("table")
    parser.block.ruler.at("table", _parse_table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.before("table", "plain_line", _parse_plain_line)
    parser.block.ruler.before("table", "deep_nesting", _parse_deep_nesting)
    return parser


def mask_front_matter(masked: str) -> tuple[str, str]:
    """Return `masked` without its front matter's delimiters and title line, and that title."""
    if not (front_matter := _FRONT_MATTER.match(masked)):
        return masked, ""
    title = _FRONT_MATTER_TITLE.search(front_matter[0])
    ranges = [line.span() for line in _FRONT_MATTER_MARKUP.finditer(masked, 0, front_matter.end())]
    return mask_ranges(masked, ranges), title[1].rstrip("\"' ") if title else ""


class MarkdownParser:
    """Parses one document. Paragraphs pass through the rules of plain text.

    The arguments are those of `TextSource`.
    """

    def __init__(self, text: str, masked: str, hidden: Sequence[Range]):
        environment: dict[str, Any] = {}
        state = StateBlock(masked, _create_parser(), environment, [])
        self._line_starts = list(state.bMarks)
        self._line_ends = state.eMarks
        state.md.block.tokenize(state, 0, state.lineMax)
        self._tokens = state.tokens
        quote_markers = self._skip_container_markers(masked)
        masked = mask_ranges(masked, quote_markers)
        scanner = InlineScanner(masked, True, environment)
        self.source = TextSource(
            text, masked, sorted([*hidden, *quote_markers]), scanner.find_markup
        )
        self._builder = self.source.builder
        has_headings = any(token.type == "heading_open" for token in self._tokens)
        self._layout = LayoutParser(self.source, infers_headings=not has_headings)
        self._paragraph_lines: list[Line] = []
        self._item_label = ""
        self._html_end = -1
        self._last_table_end = masked.rfind("</table>")
        self._list_numbers: list[int | None] = []

    def _skip_container_markers(self, masked: str) -> list[Range]:
        """Move each line's start past its quote and list markers, and return the quote markers."""
        markers = []
        for token in self._tokens:
            if token.map and token.type in ("blockquote_open", "list_item_open"):
                is_quote = token.type == "blockquote_open"
                pattern = _QUOTE_MARKER if is_quote else _ITEM_MARKER
                for line in range(*token.map) if is_quote else token.map[:1]:
                    if marker := pattern.match(masked, self._line_starts[line]):
                        self._line_starts[line] = marker.end()
                        if is_quote:
                            markers.append(marker.span())
        return sorted(markers)

    def _get_range(self, first: int, end: int) -> Range:
        start = max(self._line_starts[first], self._html_end)
        return start, max(start, self._line_ends[end - 1])

    def parse_blocks(self) -> None:
        """Add the document's blocks to `source.builder`."""
        index = 0
        while index < len(self._tokens):
            index = self._parse_token(index) or index + 1
        self._flush_paragraphs(has_more=False)

    def _flush_paragraphs(self, has_more: bool = True) -> None:
        if self._paragraph_lines:
            self._layout.parse_lines(self._paragraph_lines, has_more)
            self._paragraph_lines = []

    def _parse_token(self, index: int) -> int | None:
        """Handle the token at `index`, and return the next index if it handled later tokens too."""
        token = self._tokens[index]
        first, end = token.map or (0, 0)
        if token.map and self._line_ends[end - 1] <= self._html_end:
            return self._find_closing_token(index) + 1 if token.nesting else None
        if token.type == "paragraph_open":
            self._add_paragraph(*self._get_range(first, end))
            return index + 3
        self._flush_paragraphs()
        match token.type:
            case "heading_open":
                self._add_heading(token, first, end)
                return index + 3
            case "fence":
                line_count = token.content.count("\n") + (token.content[-1:] not in ("\n", ""))
                if line_count:
                    self._add_code(*self._get_range(first + 1, min(first + 1 + line_count, end)))
            case "html_block" | "code_block" if token.type == "html_block" or (
                self._tokens[index - 1].type == "html_block" and token.content.lstrip()[:1] == "<"
            ):
                start, stop = self._get_range(first, end)
                self._html_end = add_html_blocks(self._layout, start, stop, self._last_table_end)
            case "code_block" if is_prose(token.content.strip()):
                self._add_paragraph(*self._get_range(first, end))
            case "code_block":
                self._add_code(*self._get_range(first, end))
            case "table":
                rows = [self._split_row(line) for line in range(first + 2, end)]
                self.source.add_table(self._split_row(first), rows)
            case "bullet_list_open" | "ordered_list_open":
                if not self._list_numbers:
                    self._builder.close_list()
                    if contents_end := self._find_contents_end(index):
                        return contents_end
                is_ordered = token.type == "ordered_list_open"
                self._list_numbers.append(int(token.attrs.get("start", 1)) if is_ordered else None)
            case "bullet_list_close" | "ordered_list_close":
                self._list_numbers.pop()
                self._item_label = ""
            case "list_item_open":
                number = self._list_numbers[-1]
                self._item_label = "-" if number is None else f"{number}."
                self._list_numbers[-1] = None if number is None else number + 1
        return None

    def _find_closing_token(self, index: int) -> int:
        level = self._tokens[index].level
        index += 1
        while self._tokens[index].level > level:
            index += 1
        return index

    def _find_contents_end(self, index: int) -> int | None:
        """Return the index after a list whose items are all links to sections of the document."""
        end = self._find_closing_token(index)
        tokens = self._tokens[index:end]
        items = [token.content for token in tokens if token.content or token.type == "table"]
        return end + 1 if len(items) > 2 and all(map(_ANCHOR_LINK.fullmatch, items)) else None

    def _add_paragraph(self, start: int, end: int) -> None:
        lines = split_lines(self.source.masked, start, end)
        if not lines:
            return
        if not self._list_numbers:
            self._paragraph_lines += _drop_container_fences(lines)
        elif self._item_label:
            part = self.source.scan_part(skip_checkbox(lines[0]).start, end, self._item_label)
            self._builder.add_item(part)
            self._item_label = "" if part else self._item_label
        else:
            self._builder.extend_block(self.source.scan_part(start, end))

    def _add_code(self, start: int, end: int) -> None:
        self._builder.add_code(self.source.scan_part(start, end, is_code=True))

    def _add_heading(self, token: Token, first: int, end: int) -> None:
        is_underlined = token.markup in ("=", "-")
        start, stop = self._get_range(first, end - is_underlined)
        content = self.source.masked[start:stop].rstrip()
        if is_underlined and (end - first > 2 or (is_prose(content) and content.endswith("."))):
            self._add_paragraph(start, stop)  # A paragraph above a thematic break.
            return
        if not is_underlined and (marker := _ATX_HEADING.match(content)):
            start += marker.end()
            content = content[marker.end() :]
            if content.rstrip("#").endswith(" "):
                content = content.rstrip("#").rstrip()
        length = len(_HEADING_ID.sub("", content))
        self._builder.add_heading(self.source.scan_part(start, start + length), int(token.tag[1]))

    def _split_row(self, line: int) -> list[Range]:
        start, end = self._get_range(line, line + 1)
        masked = self.source.masked
        separators = [match.start() for match in _CELL_SEPARATOR.finditer(masked, start, end)]
        cells = list(
            zip([start, *(offset + 1 for offset in separators)], [*separators, end], strict=True)
        )
        return cells if masked[slice(*cells[0])].strip() else cells[1:]


def _drop_container_fences(lines: list[Line]) -> list[Line]:
    """Drop the lines that open and close admonitions and templates in Markdown's dialects."""
    kept = []
    follows_fence = False
    for line in lines:
        is_fence = bool(_CONTAINER_FENCE.fullmatch(line.text))
        if not is_fence:
            kept.append(line._replace(follows_blank=True) if follows_fence else line)
        follows_fence = is_fence
    return kept
