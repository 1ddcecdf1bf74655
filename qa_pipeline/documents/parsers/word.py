"""Word documents (.docx), on python-docx."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

lazy import docx
lazy from docx.oxml import parse_xml

from ...errors import InputError
from ...limits import check_size
from ..document import Document
from . import conventions
from .word_styles import (
    Element,
    Formatting,
    ListNumbering,
    StyleSheet,
    W,
    get_number,
    get_value,
    is_enabled,
)
from .writer import Cell, DocumentWriter

MAX_UNPACKED_BYTES = 250_000_000
_COMPOUND_FILE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SPECIAL_CHARACTERS = {
    W + "tab": "\t",
    W + "ptab": "\t",
    W + "br": "\n",
    W + "cr": "\n",
    W + "noBreakHyphen": "-",
}
_WRAPPER_TAGS = (W + "sdt", W + "sdtContent", W + "customXml", W + "ins", W + "moveTo")
_CONTENTS_STYLE = re.compile(r"(?:toc|contents|index) (?:\d|heading)|table of figures")
_TERM_STYLES = ("definition term", "list heading")
_DESCRIPTION_STYLES = ("definition", "list contents")
_NOTE_TYPES = ("footnote", "endnote")


class _Paragraph(NamedTuple):
    """`formatting` has the font properties that all of the paragraph's text shares."""

    text: str
    formatting: Formatting
    note_ids: list[tuple[str, str]]


def _iterate_content(container: Element, *tags: str) -> Iterator[Element]:
    """Yield the children with one of `tags`, looking inside content controls and insertions."""
    for child in container:
        if child.tag in tags:
            yield child
        elif child.tag in _WRAPPER_TAGS:
            gallery = get_value(child.find(f"{W}sdtPr/{W}docPartObj"), "docPartGallery")
            if gallery != "Table of Contents":
                yield from _iterate_content(child, *tags)


def _prepare_body(body: Element) -> None:
    """Remove deleted and duplicate content, and move each text box after its paragraph."""
    for element in list(body.iter(_FALLBACK, W + "del", W + "moveFrom")):
        parent = element.getparent()
        deleted = parent.getparent() if parent.tag == W + "trPr" else element
        if deleted.getparent() is not None:
            deleted.getparent().remove(deleted)
    for text_box in reversed(list(body.iter(W + "txbxContent"))):
        if (paragraph := next(text_box.iterancestors(W + "p"), None)) is not None:
            for child in reversed(text_box):
                paragraph.addnext(child)


class _WordReader:
    def __init__(self, content: bytes, writer: DocumentWriter):
        document = docx.Document(io.BytesIO(content))
        parts = {
            relationship.reltype.rpartition("/")[2]: relationship.target_part
            for relationship in document.part.rels.values()
            if not relationship.is_external
        }
        self._writer = writer
        self._body = document.element.body
        self._styles = StyleSheet(document.styles.element)
        self._numbering = ListNumbering(getattr(parts.get("numbering"), "element", None))
        self._notes = {
            (note_type, note.get(W + "id")): note
            for note_type in _NOTE_TYPES
            if f"{note_type}s" in parts
            for note in parse_xml(parts[f"{note_type}s"].blob)
        }
        self._pending_notes: list[Element] = []
        self._code_lines: list[str] = []
        self._term = ""
        self._list_id = 0
        self._body_formatting = Formatting()

    def _read_paragraph(self, element: Element) -> _Paragraph:
        formatting = self._styles.get_paragraph_formatting(element)
        pieces = []
        fonts = set()
        note_ids = []
        for run in element.iter(W + "r", _MATH + "r"):
            font = formatting
            for child in run:
                tag = child.tag
                if tag == W + "rPr":
                    font = self._styles.get_run_formatting(child, formatting)
                    if font.is_hidden:
                        break
                elif tag in (W + "t", _MATH + "t"):
                    pieces.append(child.text or "")
                    if pieces[-1].strip():
                        fonts.add(font)
                elif tag in _SPECIAL_CHARACTERS:
                    pieces.append(_SPECIAL_CHARACTERS[tag])
                elif tag in (W + "footnoteReference", W + "endnoteReference"):
                    note_ids.append((tag[len(W) : -len("Reference")], child.get(W + "id")))
        if fonts and fonts != {formatting}:
            formatting = formatting._replace(
                size=min(font.size for font in fonts),
                is_bold=all(font.is_bold for font in fonts),
                is_monospace=all(font.is_monospace for font in fonts),
            )
        return _Paragraph("".join(pieces), formatting, note_ids)

    def read_body(self) -> None:
        _prepare_body(self._body)
        blocks = list(self._read_blocks(self._body))
        lengths: Counter[tuple[int, bool]] = Counter()
        for block in blocks:
            if isinstance(block, _Paragraph) and conventions.ends_sentence(block.text):
                lengths[block.formatting.size, block.formatting.is_monospace] += len(block.text)
        if lengths:
            size, is_monospace = lengths.most_common(1)[0][0]
            self._body_formatting = Formatting(size=size, is_monospace=is_monospace)
        for block in blocks:
            if isinstance(block, _Paragraph):
                self._write_paragraph(block)
            else:
                self._flush_pending()
                self._writer.add_table(block)
        self._flush_pending()
        self._write_notes()

    def _read_blocks(self, container: Element) -> Iterator[_Paragraph | list[list[Cell]]]:
        for element in _iterate_content(container, W + "p", W + "tbl"):
            if element.tag == W + "p":
                yield self._read_paragraph(element)
                continue
            rows = [
                (row, list(_iterate_content(row, W + "tc")))
                for row in _iterate_content(element, W + "tr")
            ]
            if len(rows) > 1 and any(len(cells) > 1 for _, cells in rows):
                yield self._read_table(element, rows)
            else:  # The table is only a frame or a layout.
                for cell in (cell for _, cells in rows for cell in cells):
                    yield from self._read_blocks(cell)

    def _read_table(
        self, table: Element, rows: list[tuple[Element, list[Element]]]
    ) -> list[list[Cell]]:
        result: list[list[Cell]] = []
        merge_origins: dict[int, tuple[int, int]] = {}
        for row, elements in rows:
            row_properties = row.find(W + "trPr")
            is_header = is_enabled(get_value(row_properties, "tblHeader"))
            is_header |= not result and self._styles.has_header_row(table)
            column = get_number(row_properties, "gridBefore", 0)
            cells = [Cell("", column_span=column)] if column else []
            for element in elements:
                properties = element.find(W + "tcPr")
                span = get_number(properties, "gridSpan", 1) or 1
                is_merged = get_value(properties, "vMerge") in ("1", "continue")
                if is_merged and column in merge_origins:
                    row_index, cell_index = merge_origins[column]
                    origin = result[row_index][cell_index]
                    result[row_index][cell_index] = origin._replace(row_span=origin.row_span + 1)
                else:
                    merge_origins[column] = (len(result), len(cells))
                    paragraphs = [self._read_paragraph(child) for child in element.iter(W + "p")]
                    visible = [paragraph for paragraph in paragraphs if paragraph.text.strip()]
                    is_bold = all(paragraph.formatting.is_bold for paragraph in visible)
                    text = "\n".join(paragraph.text for paragraph in visible)
                    cells.append(Cell(text, is_header or is_bold, span))
                column += span
            result.append(cells or [Cell("")])
        return result

    def _flush_pending(self) -> None:
        if self._code_lines:
            self._writer.add_code("\n".join(self._code_lines))
            self._code_lines = []
        if self._term:
            self._writer.add_paragraph(self._term)
            self._term = ""

    def _write_notes(self) -> None:
        """Write the footnotes and endnotes of the section that is ending."""
        for note in self._pending_notes:
            for element in note.iter(W + "p"):
                self._writer.add_paragraph(self._read_paragraph(element).text)
        self._pending_notes = []

    def _infer_heading_level(self, text: str, formatting: Formatting) -> int | None:
        """Return the level of a paragraph that only its font makes a heading."""
        is_larger = formatting.size >= 1.15 * self._body_formatting.size
        is_marked = is_larger or formatting.is_bold or text.isupper()
        if not (is_marked and conventions.is_title(text)) or formatting.style_name == "caption":
            return None
        if (formatting.list_id and not formatting.is_bold) or conventions.FIELD.match(text):
            return None
        return conventions.compute_font_level(formatting.size / 2, text)

    def _write_paragraph(self, paragraph: _Paragraph) -> None:
        formatting = paragraph.formatting
        text = paragraph.text.strip()
        level = formatting.heading_level
        is_code = formatting.is_monospace and not self._body_formatting.is_monospace
        if (is_code and level is None and not formatting.list_id) or (
            self._code_lines and not text
        ):
            self._code_lines.append(paragraph.text)
            return
        if not text or _CONTENTS_STYLE.fullmatch(formatting.style_name):
            return
        is_description = formatting.style_name in _DESCRIPTION_STYLES
        if is_description and self._term:
            self._writer.add_definition(self._term, text)
            self._term = ""
            return
        self._flush_pending()
        label = ""
        if formatting.list_id:
            label = self._numbering.advance_label(formatting.list_id, formatting.list_level)
        is_term = formatting.style_name in _TERM_STYLES
        if level is None and label != "-" and not is_term:
            level = self._infer_heading_level(text, formatting)
        is_indented = formatting.indent > 0 or formatting.style_name.startswith("list")
        if level is not None and len(text) <= conventions.MAX_HEADING_LENGTH:
            self._write_notes()
            self._writer.add_heading(text, level)
        elif label:
            if formatting.list_id != self._list_id and label == "1." and not formatting.list_level:
                self._writer.close_list()
            self._writer.add_item(text, label)
        elif is_term:
            self._term = text
        elif is_description or (self._list_id and is_indented):
            self._writer.extend_block(text)
        else:
            for line in re.split(r"\n\s*\n", text):
                self._writer.add_paragraph(line)
        self._list_id = formatting.list_id if label else self._list_id * is_indented
        notes = (self._notes.pop(note_id, None) for note_id in paragraph.note_ids)
        self._pending_notes += (note for note in notes if note is not None)


def parse_word(content: bytes, name: str) -> Document:
    """Extract the text of a Word document, with tracked changes accepted.

    Args:
        content: The .docx file.
        name: The document's name.

    Raises:
        InputError: The file is encrypted, damaged, without text or over MAX_UNPACKED_BYTES.
    """
    if content.startswith(_COMPOUND_FILE_SIGNATURE):
        raise InputError(f"{name} is encrypted, or in the .doc format: save it as a plain .docx")
    writer = DocumentWriter(name)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked_size = sum(member.file_size for member in archive.infolist())
        check_size(name, unpacked_size, MAX_UNPACKED_BYTES, "unpacked bytes")
        _WordReader(content, writer).read_body()
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib, lxml and python-docx share no exception type.
        raise InputError(f"{name} is damaged, or is not a Word document") from error
    return writer.build_document()
