"""The columns and rows that `predict` and `answer_table` return."""

import json

import pandas
import pytest

from qa_pipeline import Collection, InputError, answer_table, evaluate, predict

HEADER = ["code", "question", "context", "answer"]
ROWS = [
    ["007", "Who runs the café?", 'It is "small", and old.\nZoë Roth runs the café.', "Zoë Roth"],
    ["NA", "When did it open?", "The mill opened in 1820; it is shut.", "1820"],
]
FORMATS = ["csv", "tsv", "jsonl", "parquet", "xlsx"]
RESULT_COLUMNS = ["answer", "score", "start", "end", "sentence", "error", "source", "line"]
PASSAGE_COLUMNS = ["heading", "page", "passage", "plain_text"]


def save_frame(frame, path):
    if path.suffix in (".csv", ".tsv"):
        frame.to_csv(path, index=False, sep="," if path.suffix == ".csv" else "\t")
    elif path.suffix == ".jsonl":
        frame.to_json(path, orient="records", lines=True)
    else:
        (frame.to_excel if path.suffix == ".xlsx" else frame.to_parquet)(path, index=False)
    return path


def load_frame(path):
    if path.suffix == ".jsonl":
        return pandas.DataFrame(map(json.loads, path.read_text().splitlines()))
    if path.suffix == ".parquet":
        return pandas.read_parquet(path)
    text_options = {"dtype": str, "keep_default_na": False}
    if path.suffix == ".xlsx":
        return pandas.read_excel(path, engine="openpyxl", **text_options)
    return pandas.read_csv(path, sep="," if path.suffix == ".csv" else "\t", **text_options)


@pytest.mark.parametrize("input_format", FORMATS)
@pytest.mark.parametrize("output_format", FORMATS)
def test_every_format_keeps_its_columns_and_order(qa, tmp_path, input_format, output_format):
    questions = save_frame(pandas.DataFrame(ROWS, columns=HEADER), tmp_path / f"in.{input_format}")
    predict(qa, questions, output := tmp_path / f"out.{output_format}")
    result = load_frame(output)
    assert result[HEADER].to_numpy().tolist() == ROWS
    assert result["predicted_answer"].tolist() == ["Zoë Roth", "1820"]
    assert len(list(tmp_path.iterdir())) == 2


def test_an_iterable_of_mappings_is_answered_and_scored(qa, tmp_path):
    records = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    predict(qa, iter(records), output := tmp_path / "out.json")
    assert json.loads(output.read_text()) == {"1": "Zoë Roth", "2": "1820"}
    assert evaluate(qa, iter(records)).exact_match == 100


def test_a_sheet_is_chosen_by_name(qa, tmp_path):
    with pandas.ExcelWriter(questions := tmp_path / "in.xlsx") as writer:
        for title, row in zip(("Cafe", "Mill"), ROWS, strict=True):
            pandas.DataFrame([row], columns=HEADER).to_excel(writer, sheet_name=title, index=False)
    predict(qa, questions, output := tmp_path / "out.csv", sheet="Mill")
    assert load_frame(output)["predicted_answer"].tolist() == ["1820"]


@pytest.mark.parametrize(
    ("name", "bad_line", "cause"),
    [
        ("in.csv", ",Ann came.", "row 3: the question is blank"),
        ("in.csv", "Who came?", "row 3: the context is blank"),
        ("in.csv", "Who came?,Well, Ann came.", "row 3: 3 cells under 2 columns"),
        ("in.csv", 'Who came?,"Ann came.', "row 3: a quote is not closed"),
        ("in.jsonl", "{oops", "row 2: it is not a valid JSON object"),
        ("in.jsonl", '{"question": "Who?", "context": ["Ann."]}', "row 2: the context is not text"),
    ],
)
def test_a_bad_row_is_reported_and_the_others_answered(qa, tmp_path, caplog, name, bad_line, cause):
    records = [{"question": "When?", "context": f"It opened in {year}."} for year in (1820, 1961)]
    lines = ["question,context", *(",".join(record.values()) for record in records)]
    lines = lines if name == "in.csv" else list(map(json.dumps, records))
    (tmp_path / name).write_text("\n".join([*lines[:-1], bad_line, lines[-1]]))
    assert predict(qa, tmp_path / name, tmp_path / "out.csv")[:2] == (3, 1)
    result = load_frame(tmp_path / "out.csv")
    assert result["answer"].tolist() == ["1820", "", "1961"]
    assert cause in result["error"][1]
    assert cause in caplog.text


@pytest.mark.parametrize(
    ("name", "cause"), [("o.xlsx", "row 1 has a cell"), ("o.json", "id '1'"), ("o.doc", "must end")]
)
def test_an_unsuitable_output_format_is_refused_first(qa, tmp_path, name, cause):
    records = [{"id": 1, "question": "Who?", "context": "Ann. " * 7000}] * 2
    with pytest.raises(InputError, match=cause):
        predict(qa, records, tmp_path / name)


def test_a_data_frame_keeps_its_index_and_types(qa, ferry):
    frame = pandas.DataFrame(
        {"Question": ["Who was the captain?", None, None], "Context": [ferry, ferry, None]},
        index=[9, 9, 2],
    )
    result = answer_table(qa, frame)
    pandas.testing.assert_frame_equal(result[list(frame)], frame)
    assert result["answer"].fillna("-").tolist() == ["Noor Haddad", "-", "-"]
    assert result["start"].iloc[0] == 55
    assert result["error"].iloc[1] == "row 2: the question is blank"


@pytest.mark.parametrize("output_format", FORMATS)
def test_answers_from_documents_have_their_location(qa, tmp_path, ferry, output_format):
    collection = Collection({"log.md": f"# Ferry\n\n{ferry}"})
    records = [{"question": "Who was the first captain?"}, {"question": "", "note": "blank"}]
    predict(qa, records, output := tmp_path / f"out.{output_format}", context=collection)
    for result in (
        load_frame(output),
        answer_table(qa, pandas.DataFrame(records), context=collection),
    ):
        assert list(result) == ["question", "note", *RESULT_COLUMNS, *PASSAGE_COLUMNS]
        row = result.iloc[0]
        assert (row["source"], int(row["line"]), row["heading"]) == ("log.md", 3, "Ferry")
        assert row["answer"] == row["plain_text"] == "Noor Haddad"
        assert ferry in row["passage"]


@pytest.mark.parametrize(
    ("column", "result_prefix", "passage_prefix"),
    [("Page", "", "predicted_"), ("line", "predicted_", "predicted_")],
)
def test_a_name_clash_adds_a_prefix(qa, ferry, column, result_prefix, passage_prefix):
    frame = pandas.DataFrame({"question": ["Who was the captain?"], column: [7]})
    assert list(answer_table(qa, frame, context=ferry)) == [
        *frame,
        *(result_prefix + name for name in RESULT_COLUMNS),
        *(passage_prefix + name for name in PASSAGE_COLUMNS),
    ]


def test_only_a_table_can_be_written_inside_the_documents_directory(qa, tmp_path, ferry):
    (tmp_path / "ferry.txt").write_text(ferry)
    with pytest.raises(InputError, match="inside the input directory"):
        predict(qa, [{"question": "Who?"}], tmp_path / "answers", context=tmp_path)
    assert predict(qa, [{"question": "Who?"}], tmp_path / "out.csv", context=tmp_path).total == 1
