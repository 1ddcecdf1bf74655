import io
import zipfile

import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from qa_pipeline.documents.parsers import word
from qa_pipeline.errors import InputError


@pytest.fixture
def describe_content(create_docx, describe_blocks):
    return lambda add_content: describe_blocks(word.parse_word(create_docx(add_content), "a.docx"))


def append_xml(document, xml):
    document.element.body.extend(parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>"))


def format_run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_reads_links_insertions_and_controls_but_not_deletions(describe_content):
    xml = (
        f"<w:sdt><w:sdtContent><w:p>{format_run('Leave is ')}"
        "<w:del><w:r><w:delText>20</w:delText></w:r></w:del>"
        f"<w:moveFrom>{format_run('21')}</w:moveFrom><w:ins>{format_run('25')}</w:ins>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>"
        "<w:r><w:instrText>HYPERLINK x</w:instrText></w:r>"
        f"<w:hyperlink>{format_run(' days.')}</w:hyperlink></w:p></w:sdtContent></w:sdt>"
    )
    blocks = describe_content(lambda document: append_xml(document, xml))
    assert blocks == ["paragraph: Leave is 25 days."]


def test_omits_contents_and_page_headers(describe_content):
    def add_content(document):
        document.sections[0].header.paragraphs[0].text = "Acme"
        document.styles.add_style("toc 1", WD_STYLE_TYPE.PARAGRAPH)
        document.add_paragraph("Leave\t2", "toc 1")
        document.add_paragraph("Text.")

    assert describe_content(add_content) == ["paragraph: Text."]


def test_headings_come_from_derived_styles_and_bold_lines(describe_content):
    def add_content(document):
        style = document.styles.add_style("Policy", WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = document.styles["Heading 2"]
        document.add_paragraph("leave", style)
        document.add_paragraph().add_run("Sick leave").bold = True
        document.add_paragraph().add_run("Tell your manager.").bold = True

    expected = ["heading: leave", "heading: Sick leave", "paragraph: Tell your manager."]
    assert describe_content(add_content) == expected


def test_a_merged_cell_applies_to_each_of_its_rows(describe_content):
    def add_content(document):
        table = document.add_table(3, 2, "Light Grid Accent 1")
        texts = {(0, 0): "Site", (0, 1): "Lead", (1, 0): "Leeds", (1, 1): "Ann", (2, 1): "Bo"}
        table.cell(1, 0).merge(table.cell(2, 0))
        for position, text in texts.items():
            table.cell(*position).text = text

    expected = ["table_row: Site=Leeds | Lead=Ann", "table_row: Site=Leeds | Lead=Bo"]
    assert describe_content(add_content) == expected


def test_footnotes_follow_their_section(describe_content):
    def add_content(document):
        note = f'<w:footnote w:id="2"><w:p>{format_run("Except interns.")}</w:p></w:footnote>'
        blob = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
        part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, blob)
        document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
        reference = '<w:r><w:footnoteReference w:id="2"/></w:r>'
        append_xml(document, f"<w:p>{format_run('All staff vote.')}{reference}</w:p>")

    expected = ["paragraph: All staff vote.", "paragraph: Except interns."]
    assert describe_content(add_content) == expected


def create_archive(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"plain text", "is damaged"),
        (create_archive("<a>"), "is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "is encrypted"),
        (create_archive(" " * 1001), "is over the limit of 1,000 unpacked bytes"),
    ],
    ids=["not an archive", "missing parts", "encrypted", "too large"],
)
def test_errors_name_the_file(content, message, monkeypatch):
    monkeypatch.setattr(word, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match=f"^a.docx {message}"):
        word.parse_word(content, "a.docx")
