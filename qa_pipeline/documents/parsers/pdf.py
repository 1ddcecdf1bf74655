"""PDF, on pypdfium2."""

import threading
from contextlib import closing

lazy import pypdfium2

from ...errors import InputError
from ...limits import MAX_DOCUMENT_CHARACTERS, check_size
from ..document import Document
from .pdf_blocks import PdfBlockReader
from .pdf_lines import arrange_lines, find_body_size
from .pdf_text import Fragment, PageReader
from .writer import DocumentWriter

MAX_PAGES = 10_000
_PDFIUM_LOCK = threading.Lock()  # PDFium is not thread-safe, even across documents.


def _read_pages(content: bytes, name: str) -> list[list[Fragment]]:
    pages = []
    character_count = 0
    with _PDFIUM_LOCK, closing(pypdfium2.PdfDocument(content)) as pdf:
        check_size(name, len(pdf), MAX_PAGES, "pages")
        for page in pdf:
            with closing(page), closing(page.get_textpage()) as text_page:
                character_count += text_page.count_chars()
                check_size(name, character_count, MAX_DOCUMENT_CHARACTERS)
                pages.append(PageReader(text_page).read_fragments())
    return pages


def parse_pdf(content: bytes, name: str) -> Document:
    """Extract the text of a PDF, and infer its blocks from fonts and positions.

    Args:
        content: The file.
        name: The document's name.

    Returns:
        A document whose pages count from the file's first page, whatever is printed on them.

    Raises:
        InputError: The file is scanned, encrypted, damaged or longer than MAX_PAGES.
    """
    try:
        pages = _read_pages(content, name)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InputError(f"{name} is encrypted: save a copy without a password") from error
        raise InputError(f"{name} is damaged, or is not a PDF") from error
    if not any(pages):
        raise InputError(f"{name} has no text layer: if it is scanned, run OCR on it first")
    body_size = find_body_size([fragment for page in pages for fragment in page])
    writer = DocumentWriter(name)
    PdfBlockReader(arrange_lines(pages, body_size), body_size, writer).write_blocks()
    return writer.build_document(has_pages=True)
