import json

import pandas
import pytest

from qa_pipeline import InputError
from qa_pipeline.io.squad import Example, GoldAnswer
from qa_pipeline.io.tables.examples import read_examples

CONTEXT = "Ida met Ida Roth in 1961."
WHO = {"question": "Whom did Ida meet?", "answers": [{"text": "Ida", "answer_start": 8}]}
WHY = {"question": "Why?", "answers": []}
PARAGRAPH = {"context": CONTEXT, "qas": [{"id": 1, **WHO}, {"id": 2, **WHY}]}
ARTICLE = {"title": "Visits", "paragraphs": [PARAGRAPH]}
FLAT_RECORDS = [{"id": 1, "context": CONTEXT, **WHO}, {"id": 2, "context": CONTEXT, **WHY}]
MRQA_QUESTIONS = [
    {
        "qid": "1",
        "id": "original",
        "question": WHO["question"],
        "answers": ["Ida"],
        "detected_answers": [{"text": "Ida", "char_spans": [[8, 10]], "token_spans": [[2, 2]]}],
    },
    {"qid": "2", **WHY},
]
LABEL_STUDIO_TASKS = [
    {
        "id": 1,
        "data": {"question": WHO["question"], "text": CONTEXT},
        "annotations": [
            {"result": [{"value": {"start": 8, "end": 11, "text": "Ida", "labels": ["Answer"]}}]},
            {"result": [{"value": {"start": 20, "end": 24}}], "was_cancelled": True},
        ],
    },
    {"id": 2, "data": {"question": "Why?", "text": CONTEXT}, "annotations": [{"result": []}]},
]
NULL_ANSWER = {"question": "Why?", "answers": [{"text": "", "answer_start": None}]}
LAYOUTS = {
    "SQuAD": [{"version": "1.1", "data": [ARTICLE]}],
    "SQuAD articles": [ARTICLE],
    "SQuAD export": [{"data": [{"paragraphs": [{"context": CONTEXT, "qas": [WHO, NULL_ANSWER]}]}]}],
    "simpletransformers": [PARAGRAPH],
    "MRQA": [{"header": {"dataset": "Visits"}}, {"context": CONTEXT, "qas": MRQA_QUESTIONS}],
    "Label Studio": LABEL_STUDIO_TASKS,
    "flat": FLAT_RECORDS,
    "flat under data": [{"data": FLAT_RECORDS}],
}
EXPECTED = [("1", WHO["question"], CONTEXT, [(8, 11)]), ("2", "Why?", CONTEXT, [])]


def summarize_examples(examples):
    return [(item.id, item.question, item.context, item.answer_spans) for item in examples]


def list_gold_texts(data):
    return [[gold.text for gold in example.answers] for example in read_examples(data)]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["in.json", "in.jsonl"])
@pytest.mark.parametrize("style", ["lines", "compact", "indented"])
def test_every_layout_gives_the_same_examples(tmp_path, layout, name, style):
    values = LAYOUTS[layout]
    if style == "lines":
        content = "".join(json.dumps(value) + "\n" for value in values)
    else:
        document = values[0] if "version" in values[0] else values
        content = json.dumps(document, indent=1 if style == "indented" else None)
    (tmp_path / name).write_text(content)
    assert summarize_examples(read_examples(tmp_path / name)) == EXPECTED


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_iterable_of_mappings_is_accepted(layout):
    class Dataset:
        def __iter__(self):
            return iter(LAYOUTS[layout])

    for data in LAYOUTS[layout], iter(LAYOUTS[layout]), Dataset():
        assert summarize_examples(read_examples(data)) == EXPECTED


def test_examples_pass_through_and_a_context_is_optional(sample):
    assert read_examples(tuple(sample)) == read_examples(iter(sample)) == sample
    assert {example.context for example in read_examples(needs_context=False)} == {""}
    assert read_examples([{"question": "Who?", "gold": "Ida"}], needs_context=False) == [
        Example("1", "", "Who?", "", (GoldAnswer("Ida"),))
    ]


def test_an_answer_without_text_marks_a_question_as_impossible():
    examples = read_examples(LAYOUTS["SQuAD export"])
    assert [example.impossible for example in examples] == [False, True]


@pytest.mark.parametrize("offset", [None, float("nan"), "N/A", -5])
def test_an_invalid_offset_is_unknown(offset):
    question = {"question": "When?", "answers": [{"text": "1961", "answer_start": offset}]}
    (example,) = read_examples([{"context": CONTEXT, "qas": [question]}])
    assert (example.answers, example.answer_spans) == ((GoldAnswer("1961"),), [(20, 24)])


def test_a_task_without_annotations_is_not_taken_as_unanswerable(caplog):
    unlabelled = {"data": {"question": "When?", "text": CONTEXT}, "annotations": []}
    assert summarize_examples(read_examples([*LABEL_STUDIO_TASKS, unlabelled])) == EXPECTED
    assert "row 3: the task has no annotation" in caplog.text


@pytest.mark.parametrize("cell", ["['Ann Lee' \"O'Neil\"]", '["Ann Lee", "O\'Neil"]'])
def test_a_list_of_answers_saved_as_text(cell):
    frame = pandas.DataFrame({"question": ["Who?"], "context": ["Ann."], "answers": [cell]})
    assert list_gold_texts(frame) == [["Ann Lee", "O'Neil"]]


def test_hugging_face_arrays_are_read_from_every_format(tmp_path):
    answers = {"text": ["Ida Roth", "Roth"], "answer_start": [8, 12]}
    record = {"question": "Who?", "context": CONTEXT, "answers": answers}
    pandas.DataFrame([record]).to_parquet(tmp_path / "in.parquet")
    frame = pandas.read_parquet(tmp_path / "in.parquet")
    frame.to_csv(tmp_path / "in.csv", index=False)
    frame.to_json(tmp_path / "in.json", orient="records", lines=True)
    for data in frame, *tmp_path.iterdir():
        assert read_examples(data)[0].answers == (GoldAnswer("Ida Roth", 8), GoldAnswer("Roth", 12))


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        ("answer,answer", ["Roth,Ida Roth"], [["Roth", "Ida Roth"]]),
        ("answer,answer.1", ["Roth,Ida Roth"], [["Roth", "Ida Roth"]]),
        ("answer,answers", ["Roth,", ",1961"], [["Roth"], ["1961"]]),
        ("gold,answer", ["Roth,", ",1961"], [["Roth"], ["1961"]]),
        ("gold,answer,score,start,end,sentence,error", ["Roth,Ida,1,0,3,Ida,"], [["Roth"]]),
    ],
)
def test_every_gold_column_is_used(tmp_path, header, rows, expected):
    lines = [f"question,context,{header}", *(f"Who?,{CONTEXT},{row}" for row in rows)]
    (path := tmp_path / "in.csv").write_text("\n".join(lines))
    assert list_gold_texts(path) == expected


def test_gold_columns_that_disagree_are_named():
    record = {"question": "Who?", "context": CONTEXT, "answer": "Ida", "expected_answer": "Roth"}
    with pytest.raises(InputError, match="row 1: the columns answer and expected_answer"):
        read_examples([record])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ('{"data": [', "not valid JSON"),
        ('[{"question": "Who?", "count": ' + "7" * 4400 + "}]", "not valid JSON.*4400 digits$"),
        ("[" * 1_000_000, "not valid JSON"),
        ("[1]", "no column named question"),
        ('{"data": []}', "holds no questions"),
        ('{"data": [1]}', "not a SQuAD file"),
        ('{"data": [{"paragraphs": [{"context": "A.", "qas": [{}]}]}]}', r"`question`.*qas\[0\]"),
        ('[{"context": " ", "qas": [{"question": "Who?"}]}]', "row 1: the context is blank"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_json_names_the_cause(tmp_path, content, cause):
    (path := tmp_path / "in.json").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_examples(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"train": FLAT_RECORDS}, "one split.*keys train"),
        ([("Who?", CONTEXT)], "got list of tuple"),
        (7, "got int"),
    ],
)
def test_other_objects_are_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        read_examples(data)
