import io
import json
import shutil
import subprocess
import sys
from importlib.metadata import version

import pandas
import pytest

QUESTION = "Who was the first captain?"


def test_answer_prints_the_span_and_its_sentence(cli, ferry):
    lines = cli("answer", QUESTION, "--context", ferry).out.splitlines()
    assert lines[:2] == ["Noor Haddad", "Its first captain was Noor Haddad."]


def test_answer_names_the_file_and_line(cli, tmp_path, ferry):
    (other := tmp_path / "a.txt").write_text("The bridge was painted by Ida Roth.")
    (relevant := tmp_path / "b.txt").write_text("Ferries\r\n\r\n" + ferry, encoding="utf-16")
    answer = cli("answer", QUESTION, other, relevant, "--json").json
    assert (answer["text"], answer["source"], answer["line"]) == ("Noor Haddad", str(relevant), 3)


def test_answer_reads_standard_input_and_prints_it_as_text(cli, monkeypatch):
    content = b"[red]Its\x1b[2J first captain was Noor Haddad."
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    out = cli("answer", QUESTION).out
    assert "[red]Its" in out
    assert "\x1b" not in out


def test_answer_says_when_there_is_none_unless_told_to_guess(cli, ferry):
    arguments = "answer", "What is the capital of Peru?", "--context", ferry
    assert cli(*arguments).out.startswith("No answer")
    assert cli(*arguments, "--json").json["text"] == ""
    assert all(answer["text"] for answer in cli(*arguments, "--guess", "--top-k", 2, "--json").json)


def test_answer_explains_the_ranking(cli, ferry):
    arguments = "answer", QUESTION, "--context", ferry, "--explain"
    assert "1. Its first captain was Noor Haddad." in cli(*arguments).out
    best, *others = cli(*arguments, "--json").json["sentences"]
    assert len(others) == 2
    other_scores = [sentence["features"]["overlap.bm25"] for sentence in others]
    assert best["features"]["overlap.bm25"] > max(other_scores)


def test_predictions_score_as_the_model_does(cli, tmp_path, sample_file, sample):
    assert cli("predict", sample_file, "-o", tmp_path / "out.json", "--json").json["total"] == 57
    assert list(json.loads((tmp_path / "out.json").read_text())) == [
        example.id for example in sample
    ]
    stored = cli("evaluate", "--predictions", tmp_path / "out.json", "--json").json
    computed = cli("evaluate", "--json").json
    assert (stored["f1"], stored["total"], stored["missing"]) == (computed["f1"], 57, 0)
    assert computed["sentence_accuracy"] > 80
    assert computed["questions_per_second"] > 0


def test_evaluate_prints_a_table(cli):
    out = cli("evaluate").out
    assert all(label in out for label in ("Exact match", "F1", "Sentence accuracy", "per second"))


def test_missing_predictions_score_zero_and_are_counted(cli, tmp_path, sample):
    (path := tmp_path / "one.json").write_text(json.dumps({sample[0].id: "herring fishermen"}))
    scores = cli("evaluate", "--predictions", path, "--json").json
    assert (scores["missing"], scores["f1"]) == (56, pytest.approx(100 / 57))


def test_features_export_to_parquet(cli, tmp_path):
    assert cli("features", "--features", "published", "-o", tmp_path / "f.parquet").status == 0
    table = pandas.read_parquet(tmp_path / "f.parquet")
    assert list(table) == [
        "id",
        "sentence",
        "holds_answer",
        "distances.cosine",
        "syntax.root_match",
    ]
    assert table.groupby("id")["holds_answer"].any().tolist() == [True] * 57


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("answer Who? missing.txt", "missing.txt: No such file"),
        ("answer Who? empty.txt", "empty.txt is empty"),
        ("answer Who? picture.png", "picture.png is not text"),
        ("answer _ --context Text.", "question is blank"),
        ("answer Who? empty.txt --context Text.", "not both"),
        ("answer Who? --context Text. --model ./typo", "unknown model"),
        ("predict data.json -o data.json", "also the input"),
        ("predict data.json -o no/out.json", "no directory"),
        ("predict empty.txt -o out.json", "is empty"),
        ("evaluate data.json --report data.json", "also the input"),
        ("evaluate --conceptnet empty.txt", "does not apply"),
        ("evaluate --predictions data.json", "not a predictions file"),
        ("evaluate data.json --document . --report out.html", "inside the input directory"),
        ("evaluate data.json --sheet One", "only in an xlsx file"),
        ("predict data.json --document . -o out", "inside the input directory"),
        ("features data.json -o data.json", "also the input"),
        ("benchmark --selector typo", "unknown selector"),
        ("benchmark --code typo.py", "no such file"),
        ("train selector data.json -o .", "not an empty directory"),
        ("train selector data.json -o new --learner svm", "logistic, forest, xgboost"),
        ("train encoder data.json -o new --width 7", "even number"),
        ("train reader data.json -o new --keep 2", "keep must be"),
    ],
)
def test_bad_input_is_one_line_and_changes_nothing(
    cli, tmp_path, monkeypatch, sample_file, command, cause
):
    monkeypatch.chdir(tmp_path)
    shutil.copy(sample_file, "data.json")
    (tmp_path / "empty.txt").touch()
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x81")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    cli(*(" " if word == "_" else word for word in command.split())).fails_with(cause)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.fixture
def notes(tmp_path, ferry):
    (directory := tmp_path / "notes").mkdir()
    (directory / "a.md").write_text("The mill closed in 1961")
    (directory / "b.md").write_text(ferry)
    return directory


@pytest.fixture
def labelled_file(tmp_path):
    rows = f"{QUESTION},Noor Haddad\n\nWhen did the mill close?,1961\n"
    (path := tmp_path / "questions.csv").write_text(f"Quiz\nquestion,answer\n{rows}")
    return path


def test_questions_are_evaluated_on_documents(cli, tmp_path, notes, labelled_file):
    cli("evaluate", labelled_file).fails_with("give --document")
    arguments = "evaluate", labelled_file, "--document", notes, "--threads", 1, "--json"
    assert cli(*arguments, "--report", tmp_path / "report.html").json["exact_match"] == 100
    cli(*arguments, "--report", notes / "a.md").fails_with("inside the input directory")
    assert (notes / "a.md").read_text() == "The mill closed in 1961"


def test_a_report_cannot_replace_the_target_of_a_linked_document(
    cli, tmp_path, notes, labelled_file
):
    (target := tmp_path / "target.md").write_text("The quay is old.")
    (notes / "link.md").symlink_to(target)
    for report in target, notes / "link.md":
        result = cli("evaluate", labelled_file, "--document", notes, "--report", report)
        result.fails_with("cannot write")
    assert target.read_text() == "The quay is old."


@pytest.mark.parametrize("suffix", ["json", "jsonl", "csv", "tsv", "parquet", "xlsx"])
def test_every_output_of_predict_can_be_scored(cli, tmp_path, notes, labelled_file, suffix):
    arguments = labelled_file, "--document", notes
    output = tmp_path / f"out.{suffix}"
    assert cli("predict", *arguments, "-o", output).status == 0
    scores = cli("evaluate", *arguments, "--predictions", output, "--json").json
    assert (scores["exact_match"], scores["missing"]) == (100, 0)


def test_every_command_reads_the_chosen_sheet(cli, tmp_path, sample):
    frame = pandas.DataFrame(
        {"question": example.question, "context": example.context, "gold": example.answers[0].text}
        for example in sample
    )
    with pandas.ExcelWriter(workbook := tmp_path / "in.xlsx") as writer:
        frame.to_excel(writer, sheet_name="All", index=False)
        frame[:2].to_excel(writer, sheet_name="Two", index=False)
    cli("evaluate", workbook).fails_with("--sheet")
    arguments = workbook, "--sheet", "Two", "--json"
    assert cli("evaluate", *arguments).json["total"] == 2
    assert cli("predict", *arguments, "-o", tmp_path / "out.csv").json["total"] == 2
    assert cli("benchmark", *arguments, "--selector", "default").json[0]["top3"] == 100
    assert cli("features", *arguments, "-o", tmp_path / "out.parquet").status == 0
    assert set(pandas.read_parquet(tmp_path / "out.parquet")["id"]) == {"2", "3"}
    for model in "selector", "encoder":
        cli("train", model, *arguments, "-o", tmp_path / model).fails_with("at least 3 paragraphs")


@pytest.mark.parametrize("name", ["manual.md", "C:\\notes\\Guide.PDF", "https://example.org/faq"])
def test_a_file_name_is_not_read_as_the_context(cli, tmp_path, name):
    (path := tmp_path / "questions.csv").write_text(f"Question,Document\n{QUESTION},{name}\n")
    cli("predict", path, "-o", tmp_path / "out.csv").fails_with("only the name of a file")


def test_control_codes_and_markup_are_shown_as_text(tmp_path):
    path = tmp_path / "[bold]\x1b[2J.csv"
    path.write_text("question,context,answer\nWho?,Ann came.,Ann\n,Bo came.,Bo\n")
    (predictions := tmp_path / "out.json").write_text('{"2": "Ann"}')
    program = "from qa_pipeline.cli.app import main; main()"
    command = [sys.executable, "-c", program, "evaluate", path, "--predictions", predictions]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout.startswith("[bold]\\x1b[2J.csv")
    assert result.stderr.endswith("[bold]\\x1b[2J.csv, row 3: the question is blank\n")


def test_control_codes_in_an_error_are_shown_as_text(cli, tmp_path):
    (path := tmp_path / "in.csv").write_text("name\x1b]0;title\x07,size\n1,2\n")
    cli("evaluate", path).fails_with("found name\\x1b]0;title\\x07, size")


def test_help_imports_no_numerical_library():
    program = (
        "import atexit, sys; from qa_pipeline.cli.app import main; "
        "atexit.register(lambda: print('numpy' in sys.modules)); main(['--help'])"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout.endswith("\nFalse\n")


def test_version(cli):
    assert cli("--version").out == version("qa-pipeline") + "\n"
