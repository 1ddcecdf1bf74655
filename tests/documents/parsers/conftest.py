import io

import docx
import pytest

from qa_pipeline.documents.document import BlockKind
from qa_pipeline.documents.normalization import extract_plain_text
from qa_pipeline.documents.passages import group_passages
from qa_pipeline.documents.rendering import render_passage

FONTS = {"regular": "Helvetica", "bold": "Helvetica-Bold", "code": "Courier"}


@pytest.fixture(scope="session")
def describe_blocks():
    """Return a function that gives each block as "kind: its text, with parts joined by ' | '"."""

    def describe_block(document, block):
        texts = []
        for part in block.parts or [block]:
            label = getattr(part, "label", "")
            separator = "=" if block.kind is BlockKind.TABLE_ROW else " "
            text = extract_plain_text(document, part.start, part.end)
            texts.append(f"{label}{separator}{text}" if label else text)
        return f"{block.kind}: {' | '.join(texts)}"

    return lambda document: [describe_block(document, block) for block in document.blocks]


@pytest.fixture(scope="session")
def check_contract():
    """Return a function that asserts what `Document` promises of every parser's result."""

    def check_document(document):
        text = document.text
        ranges = [part for block in document.blocks for part in block.parts or [block]]
        for sequence in (document.blocks, ranges, document.markup):
            offsets = [offset for item in sequence for offset in (item.start, item.end)]
            assert offsets == sorted(offsets)
            assert all(0 <= item.start < item.end <= len(text) for item in sequence)
        assert all(
            text[part.start : part.end] == text[part.start : part.end].strip() for part in ranges
        )
        assert bool(document.blocks) == bool(text.strip())
        for block in document.blocks:
            assert block.page == document.get_page(block.start)
            assert block.kind is not BlockKind.DEFINITION or len(block.parts) == 2
        for passage in group_passages(document):
            for sentence in render_passage(passage).sentences:
                for index, character in enumerate(sentence.text):
                    start, end = sentence.to_source(index, index + 1)
                    assert passage.start <= start <= end <= passage.end
                    source = text[start:end]
                    if len(source) == 1 and source.isascii() and source.isalnum():
                        assert source.lower() == character.lower()

    return check_document


@pytest.fixture(scope="session")
def create_pdf():
    """Return a function that makes a PDF from pages of (x, y, text[, font[, size]]) tuples.

    `y` is measured downward from the top of a page of 612 by 792 points.
    """

    def draw_text(x, y, text, font="regular", size=10):
        encoded = text.encode("windows-1252").hex()
        return f"BT /{font} {size} Tf {x} {792 - y} Td <{encoded}> Tj ET"

    def create_file(pages, trailer="", transform=""):
        fonts = " ".join(
            f"/{key} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
            for key, name in FONTS.items()
        )
        references = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
        objects = [
            "<< /Type /Catalog /Pages 2 0 R >>",
            f"<< /Type /Pages /Kids [{references}] /Count {len(pages)} /MediaBox [0 0 792 792] >>",
        ]
        for page in pages:
            stream = "\n".join([transform, *(draw_text(*item) for item in page)])
            objects += [
                f"<< /Type /Page /Parent 2 0 R /Resources << /Font << {fonts} >> >>"
                f" /Contents {len(objects) + 2} 0 R >>",
                f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
            ]
        content = "%PDF-1.4\n"
        table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
        for number, body in enumerate(objects, 1):
            table += f"{len(content):010} 00000 n \n"
            content += f"{number} 0 obj\n{body}\nendobj\n"
        table += f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\n"
        return f"{content}{table}startxref\n{len(content)}\n%%EOF\n".encode()

    return create_file


@pytest.fixture(scope="session")
def create_docx():
    """Return a function that makes a .docx file, given a function that adds its content."""

    def create_file(add_content):
        document = docx.Document()
        add_content(document)
        file = io.BytesIO()
        document.save(file)
        return file.getvalue()

    return create_file
