"""HTML, on selectolax."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

lazy from selectolax.lexbor import LexborHTMLParser, LexborNode

from ..document import Document
from . import conventions
from .builder import format_label
from .html_source import LINE_COMMENT, annotate_lines, is_furniture
from .writer import Cell, DocumentWriter, LocatedText

_HEADING_TAGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_LIST_TAGS = frozenset(["ul", "ol", "menu"])
_BLOCK_TAGS = (
    _HEADING_TAGS
    | _LIST_TAGS
    | frozenset(
        """address article aside blockquote body caption center dd details div dl dt fieldset
        figcaption figure footer form header hgroup hr legend li main p pre section summary table
        tbody td tfoot th thead tr""".split()
    )
)
_BOLD_TAGS = frozenset(["b", "strong"])
_CODE_TAGS = frozenset(["code", "tt", "kbd", "samp"])
_LINK_SEPARATORS = re.compile(r"[\s|>»›/·•\[\]]*")


class _TextBuffer:
    """The inline content of one block."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._source_lines: list[tuple[int, int]] = []
        self._length = 0
        self._separator = ""
        self.is_bold = True
        self.is_code = True
        self.unlinked_text: list[str] = []
        self.link_targets: list[str] = []

    def __bool__(self) -> bool:
        return self._length > 0

    def add_separator(self, separator: str) -> None:
        if self._length and self._separator != "\n":
            self._separator = separator

    def add_suffix(self, suffix: str) -> None:
        self._separator = ""
        self.add_text(suffix, 0, is_preformatted=False)

    def add_text(self, text: str, line: int, is_preformatted: bool) -> None:
        content = text if is_preformatted else " ".join(text.split())
        if not is_preformatted and text[:1].isspace():
            self.add_separator(" ")
        if content:
            self._length += len(self._separator)
            if line and (not self._source_lines or self._source_lines[-1][1] != line):
                self._source_lines.append((self._length, line))
            self._pieces += self._separator, content
            self._length += len(content)
            self._separator = " " if not is_preformatted and text[-1].isspace() else ""

    def get_text(self) -> LocatedText:
        text = LocatedText("".join(self._pieces))
        text.source_lines = self._source_lines
        return text


@dataclass(slots=True)
class _OpenList:
    next_number: int | None
    # The label of the current item, until its first paragraph has been written.
    label: str = ""


def _get_integer(node: LexborNode, attribute: str, default: int) -> int:
    value = (node.attrs.get(attribute) or "").strip()
    return int(value) if value.isdecimal() and len(value) < 7 else default


def _iterate_children(node: LexborNode, *tags: str) -> Iterator[LexborNode]:
    return (child for child in node.iter() if child.tag in tags)


class _HtmlReader:
    """Traverses the tree without recursion, and writes a block at each block boundary."""

    def __init__(self, writer: DocumentWriter):
        self._writer = writer
        self._buffer = _TextBuffer()
        self._line = 0
        self._bold_depth = 0
        self._code_depth = 0
        self._link_depth = 0
        self._lists: list[_OpenList] = []
        self._term = _TextBuffer()
        # For each open `dd`, whether its definition has been written and can be extended.
        self._descriptions: list[bool] = []

    def _traverse_tree(self, root: LexborNode, is_flat: bool = False) -> None:
        """Read the children of `root`. With `is_flat`, a block only adds line breaks."""
        stack: list[tuple[str, LexborNode | None]] = []
        preformatted_depth = int(root.tag == "pre")
        node = root.first_child
        while node is not None or stack:
            if node is None:
                tag, node = stack.pop()
                preformatted_depth -= tag == "pre"
                self._leave_element(tag, is_flat)
                continue
            tag = node.tag or ""
            if tag == "-text":
                self._add_text(node.text_content or "", preformatted_depth > 0)
            elif tag == "-comment":
                number = (node.comment_content or "").removeprefix(LINE_COMMENT)
                if number != node.comment_content and number.isdecimal():
                    self._line = int(number[:9])
            elif not is_furniture(node, tag) and self._enter_element(node, tag, is_flat):
                stack.append((tag, node.next))
                preformatted_depth += tag == "pre"
                node = node.first_child
                continue
            node = node.next

    def _add_text(self, text: str, is_preformatted: bool) -> None:
        buffer = self._buffer
        buffer.add_text(text, self._line, is_preformatted)
        if not text.isspace():
            buffer.is_bold &= self._bold_depth > 0
            buffer.is_code &= self._code_depth > 0
            if not self._link_depth:
                buffer.unlinked_text.append(text)

    def _read_flat(self, node: LexborNode) -> _TextBuffer:
        self._traverse_tree(node, is_flat=True)
        buffer = self._buffer
        self._buffer = _TextBuffer()
        return buffer

    def _enter_element(self, node: LexborNode, tag: str, is_flat: bool) -> bool:
        """Start an element, and return whether its children remain to be read."""
        if tag not in _BLOCK_TAGS:
            if tag == "br":
                self._break_line(node, is_flat)
            elif tag == "a":
                self._link_depth += 1
                self._buffer.link_targets.append(node.attrs.get("href") or "")
            self._bold_depth += tag in _BOLD_TAGS
            self._code_depth += tag in _CODE_TAGS
            return True
        if is_flat:
            self._buffer.add_separator("\n")
            return True
        self._flush_text()
        if tag in _HEADING_TAGS:
            self._flush_term()
            self._writer.add_heading(self._read_flat(node).get_text(), int(tag[1]))
        elif tag == "dt":
            if self._term:  # Several terms share one description.
                self._buffer = self._term
                self._buffer.add_suffix(", ")
            self._term = self._read_flat(node)
        elif tag == "pre" and self._is_in_description():
            self._write_paragraph(self._read_flat(node))
        elif tag == "pre":
            self._flush_term()
            self._writer.add_code(self._read_flat(node).get_text())
        elif not (tag == "table" and self._read_table(node)):
            self._open_container(node, tag)
            return True
        return False

    def _break_line(self, node: LexborNode, is_flat: bool) -> None:
        """End the paragraph at a second `br`, or where the next line is a block of its own."""
        following = node.next
        while following is not None and (following.is_comment_node or following.is_empty_text_node):
            following = following.next
        text = (following.text_content or "").lstrip() if following is not None else ""
        is_block = conventions.LIST_MARKER.match(text) or conventions.FIELD.match(text)
        is_double = following is not None and following.tag == "br"
        if not (is_flat or self._code_depth) and (is_double or is_block or self._buffer.is_bold):
            self._flush_text()
        else:
            self._buffer.add_separator("\n")

    def _open_container(self, node: LexborNode, tag: str) -> None:
        if tag in _LIST_TAGS:
            if not self._lists:
                self._writer.close_list()
            self._lists.append(_OpenList(_get_integer(node, "start", 1) if tag == "ol" else None))
        elif tag == "li" and self._lists:
            open_list = self._lists[-1]
            open_list.label = "-"
            if open_list.next_number is not None:
                number = _get_integer(node, "value", open_list.next_number)
                open_list.label = f"{number}."
                open_list.next_number = number + 1
        elif tag == "dd":
            # The answer to a question keeps its lists and code as blocks.
            self._descriptions.append(not self._term.get_text().endswith("?"))
        elif tag == "dl":
            self._flush_term()

    def _leave_element(self, tag: str, is_flat: bool) -> None:
        if tag not in _BLOCK_TAGS:
            self._bold_depth -= tag in _BOLD_TAGS
            self._code_depth -= tag in _CODE_TAGS
            self._link_depth -= tag == "a"
        elif is_flat:
            self._buffer.add_separator("\n")
        else:
            self._flush_text()
            if tag in _LIST_TAGS:
                self._lists.pop()
            elif tag in ("dd", "dl"):
                self._flush_term()
                if tag == "dd":
                    self._descriptions.pop()

    def _is_in_description(self) -> bool:
        return bool(self._descriptions) and self._descriptions[-1]

    def _flush_term(self) -> None:
        if self._term:
            self._writer.add_paragraph(self._term.get_text())
            self._term = _TextBuffer()

    def _flush_text(self) -> None:
        buffer = self._buffer
        self._buffer = _TextBuffer()
        if buffer and not _is_navigation(buffer, is_item=bool(self._lists)):
            self._write_paragraph(buffer)

    def _write_paragraph(self, buffer: _TextBuffer) -> None:
        text = buffer.get_text()
        label = self._lists[-1].label if self._lists else ""
        if self._term:
            self._writer.add_definition(self._term.get_text(), text)
            self._term = _TextBuffer()
        elif self._is_in_description() or (self._lists and not label):
            self._writer.extend_block(text)
        elif label:
            self._writer.add_item(text, label)
        elif buffer.is_code:
            self._writer.add_code(text)
        elif buffer.is_bold and conventions.is_title(text):
            self._writer.add_heading(text, conventions.TITLE_LINE_LEVEL)
        else:
            self._writer.add_paragraph(text)
        if label:
            self._lists[-1].label = ""

    def _read_table(self, table: LexborNode) -> bool:
        """Write a table of data and return True, or return False for one that is only layout."""
        rows = [
            (section.tag == "thead", list(_iterate_children(row, "td", "th")))
            for section in _iterate_children(table, "thead", "tbody", "tfoot")
            for row in _iterate_children(section, "tr")
        ]
        if len(rows) < 2 or all(len(cells) < 2 for _, cells in rows):
            return False
        if table.attrs.get("role") == "presentation" or table.css_first("td :is(table, h1, h2)"):
            return False
        self._flush_term()
        for caption in _iterate_children(table, "caption"):
            self._writer.add_paragraph(self._read_flat(caption).get_text())
        self._writer.add_table(
            [[self._read_cell(cell, is_head) for cell in cells] for is_head, cells in rows]
        )
        return True

    def _read_cell(self, node: LexborNode, is_head: bool) -> Cell:
        buffer = self._read_flat(node)
        spans = (_get_integer(node, name, 1) or 1 for name in ("colspan", "rowspan"))
        return Cell(buffer.get_text(), is_head or node.tag == "th" or buffer.is_bold, *spans)

    def read_content(self, root: LexborNode) -> None:
        self._traverse_tree(root)
        self._flush_text()
        self._flush_term()


def _is_navigation(buffer: _TextBuffer, is_item: bool) -> bool:
    """Return whether a block is a row of links, or only a link to a part of the same page."""
    targets = [target for target in buffer.link_targets if target]
    if not targets or not _LINK_SEPARATORS.fullmatch("".join(buffer.unlinked_text)):
        return False
    is_contents_entry = targets[0].startswith("#") and not buffer.get_text().endswith("?")
    return len(targets) > 2 or (is_contents_entry and (is_item or not buffer.is_bold))


def parse_html(html: str, name: str) -> Document:
    """Extract the main content of an HTML page.

    Args:
        html: The decoded page.
        name: The document's name.

    Returns:
        A document with the page's visible text, and the source line of each part of it.

    Raises:
        InputError: The page has no text, or its elements are nested too deeply.
    """
    tree = LexborHTMLParser(annotate_lines(html, name))
    writer = DocumentWriter(name)
    main = tree.css("main:not([hidden]), [role=main]")
    root = main[0] if len(main) == 1 and main[0].text(strip=True) else tree.body
    if root is not None:
        _HtmlReader(writer).read_content(root)
    title = tree.css_first("head > title")
    return writer.build_document(format_label(" ".join(title.text().split())) if title else "")
