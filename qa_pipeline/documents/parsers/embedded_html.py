"""HTML blocks inside Markdown. They are parsed in place, as an HTML parser reports no offsets."""

import re

from .layout import LayoutParser
from .pagination import Range
from .source import TextSource, split_lines

_BLOCK_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(?P<element>script|style|svg|table|pre)\b[^<>]*>(?P<content>.*?)"
    r"(?:</(?P=element)\s*>|\Z)|<!doctype[^<>]*>|<(?P<slash>/?)(?P<name>h[1-6]|p|div|li|[uod]l|d[td]"
    r"|summary|details|blockquote|center|section|html|head|body|title)(?=[\s/>])[^<>]*>",
    re.DOTALL | re.IGNORECASE,
)
_TABLE_TAG = re.compile(r"<(/?)(t[rdh]|thead|tbody|tfoot)(?=[\s>])[^<>]*>", re.IGNORECASE)


def _add_table(source: TextSource, start: int, end: int) -> None:
    rows: list[list[Range]] = [[]]
    has_header = False
    tags = list(_TABLE_TAG.finditer(source.masked, start, end))
    for tag, cell_end in zip(tags, [*(tag.start() for tag in tags[1:]), end], strict=False):
        name = tag[0].startswith("</") or tag[2].lower()
        if name == "tr" and rows[-1]:
            rows.append([])
        elif name in ("td", "th"):
            has_header = name == "th" if len(rows) == 1 else has_header
            rows[-1].append((tag.end(), cell_end))
    if rows[0]:
        source.add_table(rows.pop(0) if has_header else (), rows)
    else:
        source.builder.add_paragraph(source.scan_part(start, end))


def add_html_blocks(layout: LayoutParser, start: int, end: int, last_table_end: int) -> int:
    """Add the blocks in a range of HTML, and return where they end.

    A table may end after `end`, since a blank line ends an HTML block in Markdown.
    `last_table_end` is the offset of the document's last `</table>`, or -1.
    """
    source = layout.source
    builder = source.builder
    name = ""
    number: int | None = None
    while start < end:
        tag = _BLOCK_TAG.search(source.masked, start, end)
        text_end = tag.start() if tag else end
        if name[1:].isdecimal():
            builder.add_heading(source.scan_part(start, text_end), int(name[1]))
        elif name == "li":
            number = None if number is None else number + 1
            builder.add_item(source.scan_part(start, text_end, f"{number}." if number else "-"))
        elif "<" in source.masked[start:text_end]:
            builder.add_paragraph(source.scan_part(start, text_end))
        elif lines := split_lines(source.masked, start, text_end):
            layout.parse_lines(lines)
        if not tag:
            return end
        element = (tag["element"] or "").lower()
        if element == "table":
            if tag.start() < last_table_end:
                tag = _BLOCK_TAG.match(source.masked, tag.start()) or tag
            _add_table(source, *tag.span("content"))
        elif element == "pre":
            builder.add_code(source.scan_part(*tag.span("content")))
        name = "" if tag["slash"] else (tag["name"] or "").lower()
        if name in ("ol", "ul"):
            number = 0 if name == "ol" else None
        start = tag.end()
    return start
