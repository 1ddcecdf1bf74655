"""reStructuredText: directives, literal blocks, tables and inline markup."""

import re
from itertools import pairwise

from ..document import Markup
from .columns import RULE
from .conventions import LIST_MARKER
from .layout import LayoutParser, Rule
from .pagination import Range
from .source import Line

_SIGNATURE = re.compile(
    r"^[ \t]*+\.\. (?:[\w:-]+::(?:\s|$)|_[^\n]+:)|:[a-z]+:`[^`\n]+`|>`_|\w:: *\n *\n[ \t]+\S",
    re.MULTILINE,
)
_DIRECTIVE = re.compile(r"\.\. +(?P<name>[\w:-]+?)::(?:\s+|\Z)")
_FOOTNOTE = re.compile(r"\.\. +\[[^\]]+\]\s+(?=\S)")
_FIELD = re.compile(r":(?P<name>[^:`]+):(?:\s+|\Z)")
_CODE_DIRECTIVES = frozenset(
    "code code-block sourcecode parsed-literal doctest testcode testoutput math prompt".split()
)
_HIDDEN_DIRECTIVES = frozenset(
    """image figure toctree contents index include literalinclude raw highlight meta module
    currentmodule sectionauthor moduleauthor sectnum role default-role testsetup testcleanup
    program only container table tabularcolumns""".split()
)
# Their arguments are hidden, but their bodies are text.
_CONTAINER_DIRECTIVES = frozenset("figure only container table".split())
_ADMONITIONS = frozenset(
    """note warning tip hint important caution danger error attention admonition seealso topic
    sidebar rubric epigraph glossary""".split()
)
_SIMPLE_BORDER = re.compile(r"=+(?: +=+)+")
_INLINE = re.compile(
    r"(?<![\w`*\\])(?:``(?P<literal>\S.{0,500}?)``(?!`)"
    r"|(?::[\w:+-]{1,40}:)?`[~!]?(?P<interpreted>[^`\s][^`]{0,500}?)(?:\s<[^`<>]{1,500}>)?`_{0,2}"
    r"|\*\*(?P<strong>[^*\s][^*]{0,500})(?<=\S)\*\*"
    r"|\*(?P<emphasis>[^*\s][^*]{0,500})(?<=\S)\*"
    r"|(?P<reference>[^\W_]{1,60})_(?![^\s.,;:)]))(?!\w)"
    r"|\s\[(?:\d+|#\w*|\*)\]_|\\(?=[*`_|])|(?<=\S:):\Z|\s::\Z",
    re.DOTALL,
)


def find_rst_markup(content: str) -> list[Markup]:
    """Return the inline markup in the text of one block."""
    markup: list[Markup] = []
    if any(map(content.__contains__, ("`", "*", "_", "::"))):
        for match in _INLINE.finditer(content):
            start, end = match.span(match.lastgroup) if match.lastgroup else (match.end(),) * 2
            ranges = ((match.start(), start), (end, match.end()))
            markup += (Markup(low, high) for low, high in ranges if low < high)
    return markup


class RestructuredTextParser(LayoutParser):
    """Adds the explicit constructs of reStructuredText to the rules of plain text."""

    def get_rules(self) -> list[Rule]:
        return [
            self._parse_literal_block,
            self._parse_explicit_markup,
            self._parse_field,
            self._parse_simple_table,
            *super().get_rules(),
        ]

    def starts_block(self, first: int, index: int, is_item: bool) -> bool:
        text = self.lines[index].text
        is_explicit = text.startswith(".. ") or _FIELD.match(text)
        return bool(is_explicit) or super().starts_block(first, index, is_item)

    def _parse_literal_block(self, index: int) -> int | None:
        if self.lines[index].text == "::":
            return index + 1
        previous = self.lines[index - 1]
        if not index or not previous.text.endswith("::") or previous.text.startswith(".. "):
            return None
        end = self.find_dedent(index, previous.indent)
        self.builder.add_code(self.scan_lines(index, end, is_code=True))
        return end if end > index else None

    def _parse_field(self, index: int) -> int | None:
        line = self.lines[index]
        if not (field := _FIELD.match(line.text)):
            return None
        end = self.find_dedent(index + 1, line.indent)
        term = self.source.scan_part(line.start + 1, line.start + field.end("name"))
        description = self.source.scan_part(line.start + field.end(), self.lines[end - 1].end)
        self.builder.add_definition(term, description)
        return end

    def _parse_explicit_markup(self, index: int) -> int | None:
        line = self.lines[index]
        if not line.text.startswith(".. ") and line.text != "..":
            return None
        directive = _DIRECTIVE.match(line.text)
        name = directive["name"].lower() if directive else ""
        body = index + 1
        while (option := self.get_adjacent_line(body)) and _FIELD.match(option.text):
            body = self._skip_option(body)
        if name in _CODE_DIRECTIVES:
            end = self.find_dedent(body, line.indent)
            self.builder.add_code(self.scan_lines(body, end, is_code=True))
            return end
        if name == "list-table":
            end = self.find_dedent(body, line.indent)
            has_header = any("header-rows" in option.text for option in self.lines[index:body])
            rows = _split_list_table(self.lines[body:end])
            self.source.add_table(rows.pop(0) if has_header and rows else (), rows)
            return end
        prefix = directive or _FOOTNOTE.match(line.text)
        if not prefix or name in _HIDDEN_DIRECTIVES - _CONTAINER_DIRECTIVES:
            return self.find_dedent(index + 1, line.indent)
        self.prose_indent = None
        if name in _CONTAINER_DIRECTIVES or prefix.end() == len(line.text):
            return body
        if name.startswith(("version", "deprecated")):
            self.lines[index] = line.drop_prefix(3)
        else:
            self.lines[index] = line.drop_prefix(prefix.end())
        if not name or name in _ADMONITIONS or name.startswith(("version", "deprecated")):
            return self.parse_paragraph(index)
        # Any other directive describes an object, such as a function or an option.
        term = self.scan_lines(index, index + 1)
        end = body
        while end < len(self.lines) and self.lines[end].indent > line.indent:
            if self.lines[end].text.startswith(".. ") or self.lines[end - 1].text.endswith("::"):
                break
            end += 1
        self.builder.add_definition(term, self.scan_lines(body, end))
        return end

    def _parse_simple_table(self, index: int) -> int | None:
        border = self.lines[index]
        if not _SIMPLE_BORDER.fullmatch(border.text):
            return None
        columns = [border.indent + run.start() for run in re.finditer("=+", border.text)]
        header: list[Range] = []
        rows: list[list[Range]] = []
        end = index + 1
        while end < len(self.lines):
            line = self.lines[end]
            end += 1
            if _SIMPLE_BORDER.fullmatch(line.text):
                if header or not rows or not self.get_adjacent_line(end):
                    break
                header = rows.pop()
                rows.clear()
            elif rows and line.indent >= columns[-1]:
                rows[-1][-1] = (rows[-1][-1][0], line.end)
            elif not RULE.fullmatch(line.text):
                offsets = [line.start + max(column - line.indent, 0) for column in columns]
                rows.append(
                    list(pairwise(min(offset, line.end) for offset in [*offsets, line.end]))
                )
        self.source.add_table(header, rows)
        return end

    def _skip_option(self, index: int) -> int:
        indent = self.lines[index].indent
        index += 1
        while (line := self.get_adjacent_line(index)) and line.indent > indent:
            index += 1
        return index


def _split_list_table(lines: list[Line]) -> list[list[Range]]:
    rows: list[list[Range]] = []
    cell_indent = 0
    for line in lines:
        if line.indent == lines[0].indent and (marker := LIST_MARKER.match(line.text)):
            rows.append([])
            line = line.drop_prefix(marker.end())
            cell_indent = line.indent
        if rows and line.indent == cell_indent:
            rows[-1].append((line.start + 1, line.end))
        elif rows and rows[-1]:
            rows[-1][-1] = (rows[-1][-1][0], line.end)
    return rows


def is_rst(text: str) -> bool:
    """Return whether `text` has a construct that only reStructuredText has, and no code fence."""
    has_hint = any(map(text.__contains__, (".. ", ":`", ">`_", "::")))
    return has_hint and "\n```" not in text and bool(_SIGNATURE.search(text))
