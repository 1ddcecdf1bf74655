import pytest

from qa_pipeline.documents.parsers.html import parse_html
from qa_pipeline.errors import InputError

CASES = {
    "inline elements": (
        "<p>A <a href='x'>b</a><em>c</em>\n &lt;d&gt;<br>e",
        ["paragraph: A bc <d> e"],
    ),
    "furniture": (
        "<header>Acme</header><nav>Home</nav><script>a = '<p>b'</script><style>p {}</style>"
        "<div class='sidebar'><a href='x'>Shop</a></div><p hidden>Old<p>Text.<footer>©</footer>",
        ["paragraph: Text."],
    ),
    "main element": ("<div>Offers</div><main>Text.</main>", ["paragraph: Text."]),
    "section named like furniture": (
        "<div id='menu'><p>Soup is 7.</div>",
        ["paragraph: Soup is 7."],
    ),
    "contents links": ("<ul><li><a href='#a'>A</a></ul><p>Text.", ["paragraph: Text."]),
    "anchor in a heading": ("<h2>Rate<a href='#rate'>¶</a></h2>", ["heading: Rate"]),
    "bold line": ("<p><b>Limits</b><br>Ten a day.", ["heading: Limits", "paragraph: Ten a day."]),
    "definitions": (
        "<dl><dt>-r<dt>--rate<dd><p>The flow.<p>Default: 40.<dt>-q<dd>Quiet.</dl>",
        ["definition: -r, --rate | The flow. Default: 40.", "definition: -q | Quiet."],
    ),
    "collapsible FAQ": (
        "<details><summary>Is it free?</summary>No.</details>",
        ["definition: Is it free? | No."],
    ),
    "nested list": (
        "<ol start=3><li><p>Stop.<p>Wait.<ul><li>Check</ul><li>Go.</ol>",
        ["list: 3. Stop. Wait. | - Check | 4. Go."],
    ),
    "spans": (
        "<table><tr><th rowspan=2>Bay<th colspan=2>Load<tr><th>Min<th>Max"
        "<tr><td rowspan=2>A<td>1<td>9<tr><td>2<td>8</table>",
        [
            "table_row: Bay=A | Load Min=1 | Load Max=9",
            "table_row: Bay=A | Load Min=2 | Load Max=8",
        ],
    ),
    "row headers": (
        "<table><tr><th>Owner<td>Ann<tr><th>Site<td>Leeds</table>",
        ["table_row: Owner | Ann", "table_row: Site | Leeds"],
    ),
    "layout table": (
        "<table><tr><td><h2>Rate</h2><p>Forty.<td>Note.<tr><td>End.</table>",
        ["heading: Rate", "paragraph: Forty.", "paragraph: Note.", "paragraph: End."],
    ),
    "deep nesting": ("<div>" * 2000 + "Text.", ["paragraph: Text."]),
}


@pytest.mark.parametrize(("html", "expected"), CASES.values(), ids=CASES)
def test_recognizes_structure(html, expected, describe_blocks, check_contract):
    document = parse_html(html, "page.html")
    assert describe_blocks(document) == expected
    check_contract(document)


def test_preformatted_text_keeps_its_whitespace():
    assert parse_html("<pre>if a:\n    <b>b</b>  # c</pre>", "a").text == "if a:\n    b  # c"


def test_reports_the_title_and_the_lines_of_the_file():
    html = (
        "<title>Yard\nrules</title><script>\n</script>\r\n<p title='a >\nb'>One\ntwo</p>\n"
        "<!-- x\n--><table><tr><td>a<td>b\n<tr><td>three<td>c</table><pre>\nd\n  four</pre>"
    )
    document = parse_html(html, "page.html")
    words = ["One", "two", "three", "four"]
    assert document.title == "Yard rules"
    assert [document.get_line(document.text.index(word)) for word in words] == [5, 6, 9, 11]


@pytest.mark.parametrize(
    ("html", "message"),
    [("<script>run()</script>", "has no text"), ("<div>" * 6000, "5,000 nested elements")],
    ids=["no text", "too deep"],
)
def test_errors_name_the_file(html, message):
    with pytest.raises(InputError, match=f"^page.html .*{message}"):
        parse_html(html, "page.html")
