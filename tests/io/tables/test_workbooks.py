import zipfile
from datetime import date, timedelta

import openpyxl
import pytest

from qa_pipeline import InputError
from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.io.tables.table import Table

HEADER = ["question", "context", "answer"]
VALID_ROW = ["Who came?", "Ann came.", "Ann"]


def create_workbook(**rows_by_sheet):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in rows_by_sheet.items():
        worksheet = workbook.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    return workbook


def edit_archive(path, edits):
    """Replace text in the members of an xlsx file, and create the members that are absent."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    for name, old, new in edits:
        assert old in members.setdefault(name, "")
        members[name] = members[name].replace(old, new, 1)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "in.xlsx"


def test_a_cover_sheet_and_a_title_are_skipped(path):
    rows = [["Quiz"], [], ["code", *HEADER], [7, "When?", 1820, 1820.0, "a note"]]
    workbook = create_workbook(Cover=[["Questions"], ["Read this first"]], Quiz=rows)
    workbook["Quiz"]["A4"].number_format = "000"
    workbook.save(path)
    assert [row[:3] for row in Table(path)] == [(4, ["007", "When?", 1820, 1820, "a note"], None)]
    (example,) = read_examples(path)
    assert (example.context, example.answers[0].text) == ("1820", "1820")


def test_several_sheets_with_questions_need_a_choice(path):
    other_row = ["Where?", "In Leeds.", "Leeds"]
    workbook = create_workbook(North=[HEADER, VALID_ROW], South=[HEADER, other_row], New=[HEADER])
    workbook.save(path)
    with pytest.raises(InputError, match="sheets 'North', 'South': choose one with --sheet"):
        read_examples(path)
    with pytest.raises(InputError, match="no sheet named 'East'; found 'North', 'South', 'New'"):
        read_examples(path, sheet="East")
    assert [example.question for example in read_examples(path, sheet="south")] == ["Where?"]
    workbook["South"].sheet_state = "hidden"
    workbook.save(path)
    assert [example.question for example in read_examples(path)] == ["Who came?"]


def test_a_sheet_cannot_be_chosen_in_another_format(sample_file):
    with pytest.raises(InputError, match="only in an xlsx file"):
        read_examples(sample_file, sheet="North")


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (3.5, "0.00", "3.50"),
        (2.675, "0.00", "2.68"),
        (45000, "#,##0", "45,000"),
        (1980.5, '"$"#,##0.00', "$1,980.50"),
        (-20, '"$"#,##0_);[Red]\\("$"#,##0\\)', "($20)"),
        (-4, '0.0" °C"', "-4.0 °C"),
        (12, "#,##0.00\\ [$€-407]", "12.00 €"),
        (9.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$9.50"),
        (0.07, "0%", "7%"),
        (0.5, "0.0%", "50.0%"),
        (0.5, "#.##", ".5"),
        (7, "000", "007"),
        (1931, "General", "1931"),
    ],
)
def test_a_gold_number_is_its_displayed_text(path, value, number_format, expected):
    workbook = create_workbook(Quiz=[HEADER, ["How much?", "Some.", value]])
    workbook["Quiz"]["C2"].number_format = number_format
    workbook.save(path)
    assert read_examples(path)[0].answers[0].text == expected


@pytest.mark.parametrize(
    ("value", "number_format", "cause"),
    [
        (date(1931, 5, 1), "mmm-yy", "Excel turned the answer into a date or time"),
        (timedelta(hours=27), "[h]:mm:ss", "Excel turned the answer into a date or time"),
        (0.75, "# ?/?", "the answer has the number format # ?/?"),
        (1e6, "0.00E+00", "the answer has the number format 0.00E+00"),
        ("=1+1", "General", "the answer is a formula with no cached value"),
        ("#N/A", "General", "the answer is the error value #N/A"),
    ],
)
def test_an_unreadable_gold_answer_is_an_error_for_its_row(
    path, caplog, value, number_format, cause
):
    workbook = create_workbook(Quiz=[HEADER, ["When?", "Then.", value], VALID_ROW])
    workbook["Quiz"]["C2"].number_format = number_format
    workbook.save(path)
    assert [example.question for example in read_examples(path)] == ["Who came?"]
    assert f"row 2: {cause}" in caplog.text
    assert Table(path).error_count == 0  # The question can still be answered.


def test_a_formula_needs_a_cached_value(path):
    create_workbook(Quiz=[HEADER, VALID_ROW, ["=A2", "=B2"], ["=UPPER(A2)", "Bo came."]]).save(path)
    cached = '<c r="A4" t="str"><v>WHO CAME?</v>'
    edit_archive(path, [("xl/worksheets/sheet1.xml", '<c r="A4">', cached)])
    _, without_value, with_value = Table(path)
    assert without_value.error.startswith("the question is a formula with no cached value")
    assert with_value[:3] == (4, ["WHO CAME?", "Bo came.", None], None)


def test_escapes_in_shared_strings_are_decoded_once(path):
    create_workbook(Quiz=[HEADER, ["Which?", 0, "a"]]).save(path)
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strings = f'<sst xmlns="{namespace}"><si><t>a_x005F_x0042_b_x000D_</t></si></sst>'
    edit_archive(
        path,
        [
            ("xl/worksheets/sheet1.xml", '<c r="B2" t="n">', '<c r="B2" t="s">'),
            ("xl/strings.xml", "", strings),
            (
                "[Content_Types].xml",
                "<Override",
                '<Override PartName="/xl/strings.xml" ContentType="application/'
                'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/><Override',
            ),
        ],
    )
    assert read_examples(path)[0].context == "a_x0042_b\r"


def test_distant_cells_add_no_empty_columns_or_rows(path):
    workbook = create_workbook(Quiz=[HEADER, VALID_ROW])
    workbook["Quiz"]["XFD2"] = "a note"
    workbook["Quiz"]["XFC1000000"].number_format = "0.0"
    workbook.save(path)
    assert [row.cells for row in Table(path)] == [[*VALID_ROW, "a note"]]
