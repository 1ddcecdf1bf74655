import textwrap

import pytest

from qa_pipeline.documents.parsers import pdf
from qa_pipeline.errors import InputError

FIRST = (
    "Every visitor signs the register at the gate and wears a badge until leaving the site, "
    "and the badge goes back to the guard, who keeps a record of it for ninety days."
)
SECOND = (
    "Drivers stay in their cabs while a trailer is loaded, unless the bay supervisor asks them "
    "to check the straps, and they hand in their keys before any work begins."
)


def lay_out_lines(x, y, text, width=90):
    return [(x, y + 12 * index, line) for index, line in enumerate(textwrap.wrap(text, width))]


LEFT_COLUMN = lay_out_lines(72, 100, FIRST, 40)
RIGHT_COLUMN = lay_out_lines(290, 100, SECOND, 40)
CASES = {
    "two columns": (LEFT_COLUMN + RIGHT_COLUMN, [f"paragraph: {FIRST}", f"paragraph: {SECOND}"]),
    "two columns drawn line by line": (
        sorted(LEFT_COLUMN + RIGHT_COLUMN, key=lambda item: item[1]),
        [f"paragraph: {FIRST}", f"paragraph: {SECOND}"],
    ),
    "hyphen": (
        [(72, 100, "The pres-"), (72, 112, "sure is 6 bar.")],
        ["paragraph: The pressure is 6 bar."],
    ),
    "bold heading": (
        [(72, 100, "Visitors", "bold"), *lay_out_lines(72, 112, FIRST)],
        ["heading: Visitors", f"paragraph: {FIRST}"],
    ),
    "hanging bullets": (
        [(72, 100, "•"), *lay_out_lines(90, 100, FIRST), (72, 124, "•"), (90, 124, "Park here")],
        [f"list: - {FIRST} | - Park here"],
    ),
    "bullets drawn as shapes": (
        [(72, 100, "Bring:"), (100, 120, "Boots"), (100, 132, "Gloves")],
        ["paragraph: Bring:", "list: - Boots | - Gloves"],
    ),
    "indented definition": (
        [(72, 100, "--badge", "code"), *lay_out_lines(100, 112, FIRST), (100, 150, "It is on.")],
        [f"definition: --badge | {FIRST} It is on."],
    ),
    "hanging definition": (
        [(72, 100, "Badge", "bold"), *lay_out_lines(140, 100, FIRST, 70)],
        [f"definition: Badge | {FIRST}"],
    ),
    "wrapped and empty cells": (
        [
            *[(72, 100, "Role"), (200, 100, "Duty"), (330, 100, "Hours")],
            *[(72, 112, "Fire"), (72, 124, "Warden"), (200, 112, "Counts"), (200, 124, "staff")],
            *[(330, 112, "8"), (72, 136, "Clerk"), (330, 136, "4"), (72, 148, "Pay varies.")],
        ],
        [
            "table_row: Role=Fire Warden | Duty=Counts staff | Hours=8",
            "table_row: Role=Clerk | Hours=4",
            "paragraph: Pay varies.",
        ],
    ),
    "contents": (
        [
            (72, 80, "Contents"),
            (72, 100, "Gate ........ 2"),
            (72, 112, "Bay ........ 3"),
            (72, 200, "Text."),
        ],
        ["paragraph: Text."],
    ),
}


@pytest.mark.parametrize(("page", "expected"), CASES.values(), ids=CASES)
def test_recognizes_structure(page, expected, create_pdf, describe_blocks, check_contract):
    document = pdf.parse_pdf(create_pdf([page]), "a.pdf")
    assert describe_blocks(document) == expected
    check_contract(document)


def test_reads_a_rotated_page(create_pdf, describe_blocks):
    content = create_pdf([lay_out_lines(72, 100, FIRST)], transform="0 1 -1 0 792 0 cm")
    assert describe_blocks(pdf.parse_pdf(content, "a.pdf")) == [f"paragraph: {FIRST}"]


def test_a_paragraph_continues_across_running_lines(create_pdf, describe_blocks):
    lines = textwrap.wrap(FIRST, 90)
    bodies = [[(72, 700, lines[0])], [(72, 100, lines[1])], [], [(72, 100, "It ends.")]]
    pages = [
        body and [(72, 40, "Yard Rules"), *body, (72, 760, f"Acme Ltd, sheet {number}")]
        for number, body in enumerate(bodies, 1)
    ]
    document = pdf.parse_pdf(create_pdf(pages), "a.pdf")
    assert describe_blocks(document) == [f"paragraph: {FIRST}", "paragraph: It ends."]
    words = ["Every", "ninety", "ends"]
    assert [document.get_page(document.text.index(word)) for word in words] == [1, 2, 4]
    assert document.get_line(0) is None


def test_a_table_keeps_its_header_across_pages(create_pdf, describe_blocks):
    def lay_out_page(*row):
        rows = enumerate([("Bay", "Doors", "Load"), row])
        return [
            (72 + 99 * x, 99 + 14 * y, cell) for y, cells in rows for x, cell in enumerate(cells)
        ]

    content = create_pdf([lay_out_page("North", "2", "9 t"), lay_out_page("South", "7", "4 t")])
    document = pdf.parse_pdf(content, "a.pdf")
    assert describe_blocks(document)[1] == "table_row: Bay=South | Doors=7 | Load=4 t"
    assert [block.page for block in document.blocks] == [1, 2]


def test_errors_name_the_file(create_pdf, monkeypatch):
    monkeypatch.setattr(pdf, "MAX_PAGES", 2)
    page = [(72, 100, "Text.")]
    key = "00" * 32
    encryption = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >>"
    contents = {
        "has no text layer": create_pdf([[]]),
        "is encrypted": create_pdf([page], f"{encryption} /ID [<00> <00>]"),
        "is damaged": create_pdf([page])[:60],
        "is over the limit of 2 pages": create_pdf([page] * 3),
    }
    for message, content in contents.items():
        with pytest.raises(InputError, match=f"^a.pdf {message}"):
            pdf.parse_pdf(content, "a.pdf")
