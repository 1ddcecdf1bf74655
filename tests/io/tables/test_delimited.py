import csv
import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_pipeline import InputError
from qa_pipeline.io.tables import quoting
from qa_pipeline.io.tables.table import Table

HEADER = ["code", "question", "context", "answer"]
ROWS = [
    ["007", "Who runs the café?", 'It is "small", and old.\nZoë Roth runs the café.', "Zoë Roth"],
    ["NA", "When did it open?", "The mill opened in 1820; it is shut.", "1820"],
]


def format_csv(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


CLEAN = format_csv([HEADER, *ROWS])
VARIANTS = {
    "semicolons": format_csv([HEADER, *ROWS], ";").encode(),
    "separator hint": ("sep=;\n" + format_csv([HEADER, *ROWS], ";")).encode(),
    "header case": format_csv([["Code", " QUESTION ", "Context", "Answer"], *ROWS]).encode(),
    "title": format_csv([["Questions", "", ""], [], HEADER, *ROWS]).encode(),
    "metadata": format_csv([["Questions:", "2"], ["Ready?", "yes"], HEADER, *ROWS]).encode(),
    "empty rows": format_csv([HEADER, [], ROWS[0], ["", " ", "", ""], ROWS[1], []]).encode(),
    "trailing separators": format_csv([[*row, "", ""] for row in (HEADER, *ROWS)]).encode(),
    "two encodings": CLEAN.encode().replace("ë Roth r".encode(), "ë Roth r".encode("cp1252")),
    "two-line header": CLEAN.replace("code", '"my\ncode"').encode(),
    "concatenated": b"".join(format_csv([HEADER, row]).encode("utf-8-sig") for row in ROWS),
    "spaces after commas": "\n".join(
        ", ".join(format_csv([[cell]]).rstrip() for cell in row) for row in (HEADER, *ROWS)
    ).encode(),
    "carriage returns": CLEAN.replace("\r\n", "\r").encode(),
    **{encoding: CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")},
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("is_compressed", [False, True])
def test_a_variant_reads_as_the_clean_file(tmp_path, variant, is_compressed):
    path = tmp_path / ("IN.CSV.gz" if is_compressed else "in.csv")
    path.write_bytes(gzip.compress(VARIANTS[variant]) if is_compressed else VARIANTS[variant])
    assert [row.cells for row in Table(path)] == ROWS


@given(st.lists(st.text(' ,;\t"\r\nxé1'), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_cell_is_preserved(tmp_path_factory, notes, separator):
    rows = [["Who?", "Ann.", note] for note in notes]
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(format_csv([["question", "context", "note"], *rows], separator).encode())
    assert [row.cells for row in Table(path)] == rows


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "context",
    [
        "Owner: Ida Roth\nMill\tLeeds",
        "It opened.\nWhen it opened, people came.\nWhen 1,000 came, it shut.",
        "He asked, why?\nNobody knew, did they?",
        "Parts:\n1,bolt\n2,nut",
    ],
)
@pytest.mark.parametrize("step", [1, -1], ids=["question first", "context first"])
def test_a_valid_multiline_cell_stays_one_row(tmp_path, separator, context, step):
    rows = [["question", "context"][::step], ["Who?", context][::step]]
    (path := tmp_path / "in.csv").write_text(format_csv(rows, separator), newline="")
    assert [(row.cells, row.error) for row in Table(path)] == [(rows[1], None)]


@pytest.mark.parametrize(
    "content",
    [
        "Questions,\nNo,Question\n1,{0}\n2,{1}",
        "Questions\n\nquestion\n{0}\n{1}",
        "Questions:,2\nOwner:,Ida\nquestion,note\n{0},a\n{1},b",
        "kind,question\nquestion,{0}\nquery,{1}",
        "question,kind,format\n{0},faq,pdf\n{1},query,text",
        "question,kind,format\n{0},query,text\n{1},faq,pdf",
    ],
)
@pytest.mark.parametrize("questions", [["Who?", "When?"], ["default port", "retry limit"]])
def test_the_header_is_neither_a_title_nor_a_data_row(tmp_path, content, questions):
    (path := tmp_path / "in.csv").write_text(content.format(*questions))
    table = Table(path, needs_context=False)
    assert [table.get_text(row, "question") for row in table] == questions


@pytest.mark.parametrize(
    "bad_context",
    [
        '"It shut.',
        '"It said "shut" on the door."',
        '"It shut.\nIts owner, Ida Roth, said "goodbye" to all.\nIt fell, sadly, in 1990."',
        '"It shut.\nIts owner, Ida Roth, left.',
    ],
)
@pytest.mark.parametrize("last_context", ['It is 12"', '"It is long, and thin."', "It is long."])
@pytest.mark.parametrize("questions", [["Where is it?", "How long?"], ["site", "pipe length"]])
def test_a_stray_quote_affects_only_its_own_row(tmp_path, bad_context, last_context, questions):
    lines = ["id,question,context", f"1,What happened?,{bad_context}"]
    lines += [f"2,{questions[0]},It is in Leeds.", f"3,{questions[1]},{last_context}"]
    (path := tmp_path / "in.csv").write_text("\n".join(lines))
    bad_row, *rows = Table(path)
    assert (bad_row.number, bad_row.cells[:2]) == (2, ["1", "What happened?"])
    assert bad_row.error.startswith("a quote is not closed, or not doubled")
    assert [(row.cells, row.error) for row in rows] == [
        (cells, None) for cells in csv.reader(lines[2:])
    ]
    assert rows[0].number == 3 + bad_context.count("\n")


def test_quotes_in_an_unquoted_tsv_file_are_text(tmp_path):
    (path := tmp_path / "in.tsv").write_text('question\tcontext\nWho?\t"Stop.\nWhen?\tIt is 12"')
    assert [row.cells for row in Table(path)] == [["Who?", '"Stop.'], ["When?", 'It is 12"']]


@pytest.mark.parametrize("line", ['x","y', 'Who?,"', '"', 'Who?,""x"'])
def test_each_line_is_parsed_a_bounded_number_of_times(tmp_path, monkeypatch, line):
    parsed_lines = []
    create_reader = csv.reader

    def create_counting_reader(lines, **options):
        return create_reader((parsed_lines.append(text) or text for text in lines), **options)

    monkeypatch.setattr(quoting.csv, "reader", create_counting_reader)
    (path := tmp_path / "in.csv").write_text("question,context\nWho?,Ann.\n" + f"{line}\n" * 3001)
    assert next(iter(Table(path))).cells == ["Who?", "Ann."]
    assert len(parsed_lines) < 4 * 3001


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "frage,context\nWho?,Ann.", "no column named question; found frage, context"),
        ("a.csv", "question,story\nWho?,Ann.", "no column named context"),
        ("a.csv", "question,Question,context\na,b,c", "two columns named question"),
        ("a.csv", "question,context\n", "holds no questions"),
        ("a.csv", "question,context\n,Ann.", "row 2: the question is blank"),
        ("a.csv", "question,context" + ",x" * 6000, "limit of 5,000 columns"),
        ("a.csv", "q\0u\0", "is not text"),
        ("a.xlsx", "text", "as an xlsx workbook"),
        ("a.parquet", "text", "as a Parquet file"),
        ("a.docx", "text", "must end in one of"),
    ],
)
def test_an_unusable_file_names_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        Table(tmp_path / name)
