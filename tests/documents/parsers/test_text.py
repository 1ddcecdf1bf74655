import pytest

from qa_pipeline.documents.normalization import extract_plain_text
from qa_pipeline.documents.parsers.text import parse_text

MANUAL_PAGE = """\
PUMP(8)                  System Manager's Manual                  PUMP(8)

NAME
       pump - move water

OPTIONS
       The  options  below apply to every pump that is connected to the con‐
       troller.

   Limits
       -r, --rate=<litres>
              Sets the rate.

              The default is 40.

       quiet  Prints nothing.

       A typical call is

           pump --rate=20 /dev/tank0

                              March 2020                          PUMP(8)
"""
RESTRUCTURED_TEXT = """\
=====
Pumps
=====

.. _setup:

Setup
-----

Run :command:`pump` with ``--rate``, as `the guide <https://example.org>`_ says::

    pump --rate 20

.. note:: Wear *dry* gloves.

.. code-block:: ini
   :linenos:

   rate = 20

.. image:: pump.png

rate
    The volume in a minute.

=====  =====
Model  Rate
=====  =====
P1     20
=====  =====

+-------+-------+
| Valve | Size  |
+=======+=======+
| V2    | 15 mm |
+-------+-------+

.. list-table::
   :header-rows: 1

   * - Hose
     - Length
   * - H3
     - 9 m
"""
MARKDOWN_CASES = {
    "table with an empty cell": (
        "| **Size** | Depth | Load |\n|:--|--|--:|\n| Small | | 5 \\| 6 |",
        ["table_row: Size=Small | Load=5 | 6"],
    ),
    "nested list": (
        "# Kit\n- tent\n  1. poles\n  2. pegs\n\n     Ten of them.\n- [x] rate: the flow",
        ["heading: Kit", "list: - tent | 1. poles | 2. pegs Ten of them. | - rate: the flow"],
    ),
    "code in a list": (
        "1. Stop it:\n   ```sh\n   pump stop\n   ```\n2. Wait.",
        ["list: 1. Stop it:", "code: pump stop", "list: 2. Wait."],
    ),
    "unclosed fence": ("~~~sh\necho *a*", ["code: echo *a*"]),
    "quote": ("> [!NOTE]\n> The tank\n> is full.", ["paragraph: The tank is full."]),
    "heading": (
        "## The `rate` [flag](#x) {#rate} ##\nText.",
        ["heading: The rate flag", "paragraph: Text."],
    ),
    "bold line": (
        "# A\n\n**Limits**\n\nTen.",
        ["heading: A", "heading: Limits", "paragraph: Ten."],
    ),
    "reference link": (
        "See [the plan][1].\n\n[1]: https://example.org",
        ["paragraph: See the plan."],
    ),
    "badge and comment": (
        "[![CI](ci.svg)](https://example.org)\n\n<!-- lint\n\noff -->\n\nText.",
        ["paragraph: Text."],
    ),
    "HTML blocks": (
        '<h1 align="center">Pump</h1>\n\n<table>\n<tr><th>Key</th><th>Value</th></tr>\n\n'
        "<tr><td>rate</td><td><b>20</b></td></tr></table>\n\nText.",
        ["heading: Pump", "table_row: Key=rate | Value=20", "paragraph: Text."],
    ),
    "contents links": (
        "# A\n- [B](#b)\n- [C](#c)\n- [D](#d)\n\nText.",
        ["heading: A", "paragraph: Text."],
    ),
    "paragraph above a rule": (
        "# A\nThe tank is full.\n---\nText.",
        ["heading: A", "paragraph: The tank is full.", "paragraph: Text."],
    ),
}
PLAIN_TEXT_CASES = {
    "title line": (
        "Ferry history\nIt began in 1931.",
        ["heading: Ferry history", "paragraph: It began in 1931."],
    ),
    "numbered headings": (
        "1. Scope\n\nIt applies to all.\n\n1.1 Staff\nThey sign in.",
        [
            "heading: 1. Scope",
            "paragraph: It applies to all.",
            "heading: 1.1 Staff",
            "paragraph: They sign in.",
        ],
    ),
    "upper-case heading": (
        "SAFETY\n    Wear a helmet in the yard.",
        ["heading: SAFETY", "paragraph: Wear a helmet in the yard."],
    ),
    "bullets": (
        "Bring:\r- a tent\r  and pegs\r• rope",
        ["paragraph: Bring:", "list: - a tent and pegs | - rope"],
    ),
    "steps": ("1. Open the lid\n2) Fill the tank", ["list: 1. Open the lid | 2. Fill the tank"]),
    "fields": (
        "From: ann\nSubject: the ferry",
        ["paragraph: From: ann", "paragraph: Subject: the ferry"],
    ),
    "chat": (
        "ann: is it up?\nbo: not yet",
        ["paragraph: ann: is it up?", "paragraph: bo: not yet"],
    ),
    "chat question": (
        "Ann: Is it up?\nBo: No.",
        ["paragraph: Ann: Is it up?", "paragraph: Bo: No."],
    ),
    "no punctuation": (
        "no full stop here\n\nnor here",
        ["paragraph: no full stop here", "paragraph: nor here"],
    ),
    "same-line definition": (
        "Rate    Sets the flow of the pump.  The de‐\n        fault is 40.",
        ["definition: Rate | Sets the flow of the pump. The default is 40."],
    ),
    "options": (
        "-q  be quiet\n-v  say more",
        ["definition: -q | be quiet", "definition: -v | say more"],
    ),
    "FAQ": (
        "Who locks up?\nThe guard.\nWho opens?\nThe cook.\n\nQ: When?\nA: At six.",
        [
            "definition: Who locks up? | The guard.",
            "definition: Who opens? | The cook.",
            "definition: When? | At six.",
        ],
    ),
    "numbered FAQ": (
        "1. Is it safe?\n\n   Yes.\n\n2. Is it free?\n\n   No.",
        ["definition: Is it safe? | Yes.", "definition: Is it free? | No."],
    ),
    "aligned table": (
        "part     allowed size\n----     ------------\nbolt     8 mm or\n         10 mm",
        ["table_row: part=bolt | allowed size=8 mm or 10 mm"],
    ),
    "tab-separated table": (
        "Bay\tDoors\tLoad\nA\t2\t9 t",
        ["table_row: Bay=A | Doors=2 | Load=9 t"],
    ),
    "contents with leaders": (
        "Contents\n\nCare ...... 2\nLoad ...... 5\n\nLoad\n\nIt carries 80 kg.",
        ["heading: Load", "paragraph: It carries 80 kg."],
    ),
    "contents without leaders": (
        "Contents\n\n1. Care\n2. Load\n\nCARE\n\nOil it.\n\nLOAD\n\nIt carries 80 kg.",
        ["heading: CARE", "paragraph: Oil it.", "heading: LOAD", "paragraph: It carries 80 kg."],
    ),
    "prices with leaders": (
        "Soup ...... 7\nTea ...... 2",
        ["definition: Soup | 7", "definition: Tea | 2"],
    ),
    "page break": (
        "It was built by the Lake\n\fDistrict Trust in 2011.",
        ["paragraph: It was built by the Lake District Trust in 2011."],
    ),
    "running footer": (
        "It is signed by the\n\nYard Rules    Page 2 of 9\n\f\nnight guard.",
        ["paragraph: It is signed by the night guard."],
    ),
    "footer without a form feed": (
        "It is signed by the\n\nPage 2 of 9\n\nnight guard.",
        ["paragraph: It is signed by the night guard."],
    ),
    "running header": (
        "Yard Rules\n\nCheck the pres-\n\n1\n\fYard Rules\n\nsure daily.\n\n2\n",
        ["paragraph: Check the pressure daily."],
    ),
}
CASES = MARKDOWN_CASES | PLAIN_TEXT_CASES


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_recognizes_structure(text, expected, describe_blocks, check_contract):
    document = parse_text(text)
    assert describe_blocks(document) == expected
    check_contract(document)


@pytest.mark.parametrize(
    "text",
    [
        "Its first captain was Noor\nHaddad. A bridge replaced it.",
        "It began in 1931. Its first captain was Noor\r\nHaddad of Tyre.",
        "The ferry was sold to the\nHarbour Board in 1950. It sank.",
        "The ferry carried some\n300 people a day.",
        "In a letter to the harbour board in the spring, Noor\nHaddad wrote: never again.",
        "The number of passengers was\n412. A bridge replaced it.",
        "Free O\n2 reacts with iron to form Fe\n3O\n4. It is black.",
        "Several  variables  are set by the daemon when it starts, and\nothers.  They  are listed.",
        "1. FC Lindau is a club.",
        "2*3*4 is 24, a_b_c < d, and *.log or /a/*/b/*/c match [1] or f[i](x).",
        "Pass <name> to __init__ at AT&T, as in \\\\host\\share, `one' and `two'.",
    ],
)
def test_prose_is_one_paragraph_and_loses_no_character(text, describe_blocks):
    assert describe_blocks(parse_text(text)) == [f"paragraph: {' '.join(text.split())}"]


def test_inline_markup_is_invisible():
    text = "**Use** _the_ `a*b` [pump *now*](https://example.org/a_(b) 'Tip')<br>&amp; <i>\\*</i>."
    assert extract_plain_text(parse_text(text), 0, len(text)) == "Use the a*b pump now & *."


def test_manual_page(describe_blocks):
    document = parse_text(MANUAL_PAGE)
    assert document.title == "pump"
    assert describe_blocks(document) == [
        "heading: NAME",
        "paragraph: pump - move water",
        "heading: OPTIONS",
        "paragraph: The options below apply to every pump that is connected to the controller.",
        "heading: Limits",
        "definition: -r, --rate=<litres> | Sets the rate. The default is 40.",
        "definition: quiet | Prints nothing.",
        "paragraph: A typical call is",
        "code: pump --rate=20 /dev/tank0",
    ]
    assert document.blocks[-1].headings == ("OPTIONS", "Limits")


def test_restructured_text(describe_blocks):
    assert describe_blocks(parse_text(RESTRUCTURED_TEXT)) == [
        "heading: Pumps",
        "heading: Setup",
        "paragraph: Run pump with --rate, as the guide says:",
        "code: pump --rate 20",
        "paragraph: Wear dry gloves.",
        "code: rate = 20",
        "definition: rate | The volume in a minute.",
        "table_row: Model=P1 | Rate=20",
        "table_row: Valve=V2 | Size=15 mm",
        "table_row: Hose=H3 | Length=9 m",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# Pumps\n\n## Rate\n\nText.", "Pumps"),
        ("\ufeff# Pumps\n\nText.", "Pumps"),
        ("# Pumps\n\nText.\n\n# Valves\n\nText.", ""),
        ('---\ntitle: "Yard rules"\ntags: [a]\n---\n# Pumps\n\nText.', "Yard rules"),
        ("Yard Rules\n\nPumps\n\nThey run all day.", "Yard Rules"),
    ],
)
def test_title(text, expected):
    assert parse_text(text).title == expected


def test_body_lines_that_count_up_with_the_pages_are_not_running_lines(describe_blocks):
    pages = [f"Chapter {number}\n\nGate {number} is open.\n" for number in (1, 2, 3)]
    assert len(describe_blocks(parse_text("\f".join(pages)))) == 6


def test_form_feeds_number_the_pages():
    document = parse_text("It starts.\n\fIt goes on.\n\f\fIt ends.")
    assert [block.page for block in document.blocks] == [1, 2, 4]


@pytest.mark.parametrize("unit", ["*", "[", "> ", "- ", "<a ", "`a ", "Pump 7 started. "])
def test_repeated_markup_does_not_hide_the_text_after_it(unit):
    document = parse_text(f"# Log\n\n{unit * 5000}x\n\nThe tank is full.")
    assert document.text[document.blocks[-1].start :] == "The tank is full."


@pytest.mark.parametrize("text", ["---", "<!-- a -->", "![a](b.png)", "```\n```", "#"])
def test_text_that_is_only_markup_is_a_paragraph(text, describe_blocks):
    assert describe_blocks(parse_text(text)) == [f"paragraph: {' '.join(text.split())}"]
