import csv
import gc
import json
from pathlib import Path

import openpyxl
import pandas
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from qa_pipeline import InputError
from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.io.tables.output import OutputTable
from qa_pipeline.io.tables.predictions import read_choice_predictions, read_predictions
from qa_pipeline.io.tables.table import Table
from qa_pipeline.io.tables.writing import WRITERS

RESULT_COLUMNS = ["answer", "score", "start", "end", "sentence", "error"]


def write_table(path, columns, rows):
    WRITERS[path.suffix](OutputTable(columns, rows.__iter__, {}), path)
    return path


@given(st.lists(st.sampled_from(["_x0041", "_", "x005F", "\r", "\n", "\x0c", "\0", " ", "é"])))
@example(["_x0041", "_x0041", "_"])
@example(["_x0041", "\x0c"])
def test_any_text_is_preserved_in_xlsx(tmp_path_factory, parts):
    row = ["Who?", "".join(parts) + "."]
    path = write_table(tmp_path_factory.getbasetemp() / "any.xlsx", ["question", "context"], [row])
    assert [row.cells for row in Table(path)] == [row]


def test_formulas_stay_text_in_a_spreadsheet(tmp_path):
    columns = ["formula", "@note", "change"]
    rows = [["=SUM(A1)", "#N/A", "-5"]]
    cells = openpyxl.load_workbook(write_table(tmp_path / "out.xlsx", columns, rows)).active[2]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in rows[0]]
    lines = write_table(tmp_path / "out.csv", columns, rows).read_text("utf-8-sig").splitlines()
    assert list(csv.reader(lines)) == [["formula", "'@note", "change"], ["'=SUM(A1)", "#N/A", "-5"]]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("suffix", WRITERS)
def test_a_full_disk_raises_only_an_os_error(tmp_path, suffix):
    (path := tmp_path / f"out{suffix}").symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space left"):
        write_table(path, ["question"], [["Who?"]])
    gc.collect()


def test_any_json_value_can_be_written_to_parquet(tmp_path):
    rows = [[{}, 1, ["a"], 10**30], [{}, "x", [], 1]]
    path = write_table(tmp_path / "out.parquet", ["empty", "mixed", "tags", "large"], rows)
    empty, mixed, tags, large = pandas.read_parquet(path).iloc[0]
    assert (empty, mixed, list(tags), large) == ("{}", "1", ["a"], str(10**30))


def test_json_lines_has_null_for_numbers_that_json_lacks(tmp_path):
    path = write_table(tmp_path / "out.jsonl", ["a", "a"], [[float("nan"), float("inf")]])
    assert json.loads(path.read_text()) == {"a": None, "a_2": None}


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("has_ids", [False, True])
def test_predictions_are_matched_whatever_their_order(tmp_path, suffix, has_ids):
    records = [
        {"question": "-How cold?", "context": "It is -4 °C.", "gold": "-4 °C"},
        {"question": "Who?", "context": "Ann\ncame.", "gold": "Ann"},
        {"question": "Who?", "context": "Bo came.", "gold": ""},
        {"question": "Why?", "context": "Because.", "gold": "Because"},
    ]
    if has_ids:
        records = [{"id": f"-q{index}", **record} for index, record in enumerate(records)]
    rows = [[*record.values(), record["gold"], 0.5, 0, 1, "", None] for record in records]
    rows[3][-1] = "row 4: an error"
    path = write_table(tmp_path / f"out{suffix}", [*records[0], *RESULT_COLUMNS], rows[::-1])
    examples = read_examples(records)
    expected = dict(zip((item.id for item in examples), ["-4 °C", "Ann", ""], strict=False))
    assert read_predictions(path, examples) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,question,answer\n1,Who?,Ann", "not a predictions file"),
        ("id,prediction\n1,Ann\n1,Bo", "the id '1' has two different predictions"),
    ],
)
def test_an_unusable_predictions_table_names_the_cause(tmp_path, content, cause):
    (path := tmp_path / "out.csv").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_predictions(path, [])


@pytest.mark.parametrize("suffix", WRITERS)
def test_choice_predictions_are_read_from_every_format(tmp_path, suffix):
    columns = ["id", "question", "index", "answer", "score"]
    rows = [["0-0", "Who?", 1, "Ann", 0.9], ["0-1", "Why?", 0, "Rain", 0.6]]
    path = write_table(tmp_path / f"out{suffix}", columns, rows)
    assert read_choice_predictions(path) == {"0-0": 1, "0-1": 0}
