"""Strings and text files: Markdown, reStructuredText, manual pages and plain text."""

import re
from collections.abc import Sequence

from ..document import Block, BlockKind, Document
from . import markdown, restructuredtext
from .inline import InlineScanner, has_markup_character
from .layout import LayoutParser
from .manual import ManualParser, find_manual_name, find_overstrikes
from .pagination import Range, find_page_starts, remove_page_breaks
from .source import TextSource, split_lines

_LINE_BREAKS = "\n\r\f\u2028\u2029"
_OTHER_LINE_BREAK = re.compile(r"[\r\f\u2028\u2029]|\A\ufeff")


def _create_paragraph_document(text: str, name: str | None) -> Document:
    end = len(text.rstrip())
    start = len(text) - len(text.lstrip())
    return Document(name, text, [Block(BlockKind.PARAGRAPH, start, end)] if end else [])


def _normalize_line_breaks(text: str) -> str:
    """Return `text` at the same length, with a line feed for every line break."""
    if any(map(text.__contains__, _LINE_BREAKS[1:] + "\ufeff")):
        return _OTHER_LINE_BREAK.sub("\n", text.replace("\r\n", " \n"))
    return text


def _parse_lines(
    text: str, name: str, masked: str, hidden: Sequence[Range]
) -> tuple[TextSource, str]:
    """Parse `text` in the dialect that its name or content shows. Return the source and title."""
    name = name.lower().removesuffix(".gz")
    body, title = markdown.mask_front_matter(masked)
    is_markdown = name.endswith((".md", ".markdown")) or body is not masked
    parser: LayoutParser
    if not is_markdown and (title := find_manual_name(masked)):
        source = TextSource(text, masked, hidden, find_overstrikes)
        parser = ManualParser(source, infers_headings=False)
    elif not is_markdown and (name.endswith(".rst") or restructuredtext.is_rst(masked)):
        source = TextSource(text, masked, hidden, restructuredtext.find_rst_markup)
        parser = restructuredtext.RestructuredTextParser(source, infers_headings=False)
    elif is_markdown or markdown.SIGNATURE.search(masked):
        markdown_parser = markdown.MarkdownParser(text, body, hidden)
        markdown_parser.parse_blocks()
        return markdown_parser.source, title
    else:
        source = TextSource(text, masked, hidden, InlineScanner(masked, False).find_markup)
        parser = LayoutParser(source)
    parser.parse_lines(split_lines(masked, 0, len(masked)))
    return source, title


def parse_text(text: str, name: str | None = None) -> Document:
    """Parse a string as Markdown, reStructuredText, a manual page or plain text.

    Args:
        text: Any string. A single line is one paragraph, unless it is a Markdown heading.
        name: The document's name. The suffixes .md, .markdown and .rst select a syntax, which is
            otherwise detected from `text`.

    Returns:
        A document whose text is `text`, unchanged. It has a block unless `text` is blank.
    """
    content = text.strip()
    is_paragraph = not any(map(content.__contains__, _LINE_BREAKS)) and content[:1] != "#"
    if is_paragraph and not has_markup_character(content):
        return _create_paragraph_document(text, name)
    page_starts = find_page_starts(text)
    if is_paragraph:
        source = TextSource(text, text, (), InlineScanner(text, False).find_markup)
        source.builder.add_paragraph(source.scan_part(0, len(text)))
        title = ""
    else:
        masked, hidden = remove_page_breaks(_normalize_line_breaks(text), page_starts)
        source, title = _parse_lines(text, name or "", masked, hidden)
    base = Document(name, text, (), source.markup, title, page_starts)
    document = source.builder.build_document(base)
    return document if document.blocks else _create_paragraph_document(text, name)
