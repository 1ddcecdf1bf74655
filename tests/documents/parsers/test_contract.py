"""What every parser must do."""

import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qa_pipeline.documents.parsers.html import parse_html
from qa_pipeline.documents.parsers.pdf import parse_pdf
from qa_pipeline.documents.parsers.text import parse_text
from qa_pipeline.documents.parsers.word import parse_word
from qa_pipeline.errors import InputError

PARAGRAPH = (
    "Every visitor signs the register at the gate and wears a badge until leaving. The badge "
    "must be returned to the guard, who keeps a record of it for 90 days."
)
STEPS = ["Open the portal.", "Choose Reset.", "Follow the link."]
FORMATS = ["CSV", "JSON", "Parquet"]
TABLE = [["Plan", "Users", "Projects"], ["Basic", "5", "20"], ["Pro", "50", "200"]]
CONTENT = [
    ("h1", "Depot Handbook"),
    ("h2", "Visitors"),
    ("p", PARAGRAPH),
    ("h2", "Accounts"),
    ("p", "To reset your password:"),
    ("ol", STEPS),
    ("p", "These formats are supported:"),
    ("ul", FORMATS),
    ("h3", "Plans"),
    ("table", TABLE),
    ("p", "Restart the service:"),
    ("pre", "systemctl restart app"),
    ("p", "Who approves leave?"),
    ("p", "Your line manager."),
]
EXPECTED_BLOCKS = [
    "heading: Depot Handbook",
    "heading: Visitors",
    f"paragraph: {PARAGRAPH}",
    "heading: Accounts",
    "paragraph: To reset your password:",
    "list: 1. Open the portal. | 2. Choose Reset. | 3. Follow the link.",
    "paragraph: These formats are supported:",
    "list: - CSV | - JSON | - Parquet",
    "heading: Plans",
    "table_row: Plan=Basic | Users=5 | Projects=20",
    "table_row: Plan=Pro | Users=50 | Projects=200",
    "paragraph: Restart the service:",
    "code: systemctl restart app",
    "definition: Who approves leave? | Your line manager.",
]


def format_items(tag, items):
    return [
        f"{number}. {item}" if tag == "ol" else f"- {item}" for number, item in enumerate(items, 1)
    ]


def format_markdown(tag, value):
    if tag == "table":
        return "\n".join(f"| {' | '.join(row)} |" for row in [value[0], ["-"] * 3, *value[1:]])
    if tag in ("ol", "ul"):
        return "\n".join(format_items(tag, value))
    if tag == "pre":
        return f"```sh\n{value}\n```"
    return textwrap.fill(value) if tag == "p" else f"{'#' * int(tag[1])} {value}"


def format_plain_text(tag, value):
    if tag == "table":
        return "\n".join("".join(cell.ljust(10) for cell in row) for row in value)
    if tag == "pre":
        return f"    {value}"
    if tag[0] == "h":
        return f"{value}\n{'=-~'[int(tag[1]) - 1] * len(value)}"
    return format_markdown(tag, value)


def format_html(tag, value):
    if tag == "table":
        value = "".join("<tr><td>" + "<td>".join(row) for row in value)
    elif tag in ("ol", "ul"):
        value = "".join(f"<li>{item}" for item in value)
    return f"<{tag}>{value}</{tag}>"


def add_word_content(document):
    for tag, value in CONTENT:
        if tag == "table":
            table = document.add_table(0, 3)
            for row in value:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
        elif tag in ("ol", "ul"):
            for item in value:
                document.add_paragraph(item, "List Number" if tag == "ol" else "List Bullet")
        elif tag == "pre":
            document.add_paragraph().add_run(value).font.name = "Consolas"
        else:
            document.add_paragraph(value, None if tag == "p" else f"Heading {tag[1]}")


def lay_out_page():
    y = 60
    for tag, value in CONTENT:
        style = (
            ("code",) if tag == "pre" else ("bold", 22 - 3 * int(tag[1])) if tag[0] == "h" else ()
        )
        if tag == "table":
            rows = value
        else:
            lines = format_items(tag, value) if tag in ("ol", "ul") else textwrap.wrap(value, 90)
            rows = [[line] for line in lines]
        y += 14
        for row in rows:
            y += 12
            yield from ((72 + 100 * column, y, cell, *style) for column, cell in enumerate(row))


@pytest.fixture(params=["markdown", "markdown with CRLF", "plain text", "html", "word", "pdf"])
def handbook(request, create_docx, create_pdf):
    def format_content(format_block):
        return "\n\n".join(format_block(*block) for block in CONTENT)

    match request.param:
        case "markdown":
            return parse_text(format_content(format_markdown), "handbook")
        case "markdown with CRLF":
            return parse_text(format_content(format_markdown).replace("\n", "\r\n"), "handbook")
        case "plain text":
            return parse_text(format_content(format_plain_text), "handbook")
        case "html":
            return parse_html(format_content(format_html), "handbook")
        case "word":
            return parse_word(create_docx(add_word_content), "handbook")
    return parse_pdf(create_pdf([list(lay_out_page())]), "handbook")


def test_every_format_gives_the_same_blocks(handbook, describe_blocks, check_contract):
    assert describe_blocks(handbook) == EXPECTED_BLOCKS
    assert (handbook.name, handbook.title) == ("handbook", "Depot Handbook")
    assert handbook.blocks[-1].headings == ("Depot Handbook", "Accounts", "Plans")
    check_contract(handbook)


def join_tokens(*tokens):
    common = ["word", "Title", "The end.", "Why?", " ", "  ", "\n", "\n\n", "\t", "\xa0", "é"]
    return st.lists(st.sampled_from([*common, *tokens]), max_size=30).map("".join)


TEXTS = join_tokens(
    *"\r\f*_`[]\\|:\u200b\ufeff",
    *["\r\n", "    ", "- ", "1. ", "• ", "# ", "> ", "```", "---", "===", "| a | b |\n|-|-|\n"],
    *["**", "](a.b)", "![", "<b>", "</b>", "<!--", "-->", "<table><tr><td>", "</table>", "&amp;"],
    *["::", ".. note:: ", "Key: ", "-v", ".... 3", "Contents", "Page 1 of 2", "NAME\n  a - b\n"],
)
HTML_TAGS = "p h2 ul ol li dl dt dd pre table tr td th b code br nav a".split()
PAGES = join_tokens(
    *(f"<{slash}{tag}>" for tag in HTML_TAGS for slash in ("", "/")),
    *["<td colspan=2>", "<td rowspan=3>", "<a href=#x>", "&lt;", "<!--", "-->", "- "],
)
PHRASES = st.sampled_from(
    ["Title", "a word", "The end.", "Why?", "•", "1.", "- item", "-v", "7", "pres-", PARAGRAPH[:80]]
)


@settings(max_examples=400)
@given(TEXTS | st.text(), st.sampled_from([None, "a.md", "a.rst"]))
def test_any_text_meets_the_contract(check_contract, text, name):
    document = parse_text(text, name)
    assert document.text == text
    check_contract(document)


@settings(max_examples=200)
@given(PAGES)
def test_any_html_meets_the_contract(check_contract, html):
    with suppress(InputError):
        check_contract(parse_html(html, "page.html"))


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(PHRASES, st.sampled_from([None, "Heading 1", "List Bullet", "List Number"])),
        min_size=1,
    )
)
def test_any_word_document_meets_the_contract(check_contract, create_docx, paragraphs):
    content = create_docx(lambda document: [document.add_paragraph(*item) for item in paragraphs])
    check_contract(parse_word(content, "file.docx"))


PDF_ITEMS = st.tuples(
    st.sampled_from([72, 90, 200, 320]),
    st.integers(5, 14).map(lambda line: 12 * line),
    PHRASES,
    st.sampled_from(["regular", "bold", "code"]),
    st.sampled_from([10, 10, 8, 14]),
)


@settings(max_examples=150)
@given(st.lists(st.lists(PDF_ITEMS, max_size=16), min_size=1, max_size=3))
def test_any_pdf_meets_the_contract(check_contract, create_pdf, pages):
    with suppress(InputError):
        document = parse_pdf(create_pdf(pages), "file.pdf")
        check_contract(document)
        assert document.blocks[-1].page <= len(pages)
