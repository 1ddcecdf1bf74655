import os
import signal
import subprocess
import sys

import pytest

from qa_pipeline import InputError, predict
from qa_pipeline.io.tables import sources
from qa_pipeline.io.tables.table import Table

KILL_AFTER_FIRST_WRITE = """
import os, signal, sys
from qa_pipeline import Pipeline, predict
predict(Pipeline.load(), *sys.argv[1:], progress=lambda *_: os.kill(os.getpid(), signal.SIGKILL))
"""
RUN_WITH_FILE_SIZE_LIMIT = """
import resource, sys
from qa_pipeline.cli.app import main
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
main(sys.argv[2:])
"""


def run_program(program, *arguments):
    command = [sys.executable, "-B", "-c", program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def interrupt_job(qa, questions, output, **options):
    def raise_interrupt(task, done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        predict(qa, questions, output, progress=raise_interrupt, **options)


def test_a_killed_run_resumes(qa, questions_file, expected_output, tmp_path):
    output = tmp_path / "out.jsonl"
    assert run_program(KILL_AFTER_FIRST_WRITE, questions_file, output).returncode == -signal.SIGKILL
    assert not output.exists()
    assert predict(qa, questions_file, output).resumed == 256
    assert output.read_text() == expected_output
    assert list(tmp_path.iterdir()) == [output]


@pytest.mark.parametrize(
    ("name", "max_bytes"),
    [("out.jsonl", 20_001), ("out.jsonl", 60_000), ("out.xlsx", 60_000)],
    ids=["answering", "writing", "writing xlsx"],
)
def test_a_run_resumes_after_a_full_disk(qa, questions_file, tmp_path, name, max_bytes):
    (output := tmp_path / name).write_text("earlier results")
    run = run_program(RUN_WITH_FILE_SIZE_LIMIT, max_bytes, "predict", questions_file, "-o", output)
    assert (run.returncode, output.read_text()) == (2, "earlier results")
    _, error_line = run.stderr.splitlines()  # The first line reports the bad row.
    assert error_line.startswith("Error: ")
    assert predict(qa, questions_file, output).resumed > 0
    table = Table(output)
    answered_rows = [row for row in table if not row.error]
    assert len(answered_rows) == Table(questions_file).row_count - 1
    assert all(row.cells[1] == f"The mill opened in {row.cells[2]}." for row in answered_rows)


@pytest.mark.parametrize("is_in_place", [False, True])
def test_saving_the_input_during_a_job_changes_nothing(
    qa, questions_file, expected_output, tmp_path, is_in_place
):
    header, *lines = questions_file.read_text().splitlines()
    questions = questions_file.copy(tmp_path / "in.csv")

    def save_reversed_copy(task, done, total):
        if not is_in_place:
            questions.unlink()
        questions.write_text("\n".join([header, *reversed(lines)]))

    predict(qa, questions, output := tmp_path / "out.jsonl", progress=save_reversed_copy)
    assert output.read_text() == expected_output


def test_saving_the_input_while_it_is_read_is_an_error(questions_file, tmp_path, monkeypatch):
    questions = questions_file.copy(tmp_path / "in.csv")
    read_delimited = sources.read_delimited

    def read_and_truncate(path, needs_context):
        table = read_delimited(path, needs_context)
        os.truncate(path, 100)
        return table

    monkeypatch.setattr(sources, "read_delimited", read_and_truncate)
    with pytest.raises(InputError, match="changed while it was being read"):
        Table(questions)


@pytest.mark.parametrize(
    ("context", "options", "expected"),
    [
        ("Ann came.", {}, 1),
        ("Ann came. Bo left.", {}, 0),
        ("Ann came.", {"abstain": True}, 0),
        ("Ann came.", {"context": "Ann came."}, 0),
    ],
)
def test_only_the_same_input_and_settings_resume(qa, tmp_path, context, options, expected):
    (questions := tmp_path / "in.csv").write_text("question,context\nWho came?,Ann came.")
    interrupt_job(qa, questions, output := tmp_path / "out.csv")
    questions.write_text(f"question,context\nWho came?,{context}")
    assert predict(qa, questions, output, **options).resumed == expected


def test_results_that_belong_to_other_rows_are_discarded(qa, tmp_path):
    questions = tmp_path / "in.csv"
    questions.write_text("question,context\nWho came?,Ann came.\nWho came?,Bob came.")
    interrupt_job(qa, questions, output := tmp_path / "out.json")
    progress_file = tmp_path / "out.json.progress"
    header, _, second_result = progress_file.read_text().splitlines(keepends=True)
    progress_file.write_text(header + second_result)
    assert predict(qa, questions, output).resumed == 0
    assert output.read_text().split() == ["{", '"2":', '"Ann",', '"3":', '"Bob"', "}"]


def test_a_second_run_or_a_foreign_file_is_refused(qa, tmp_path):
    records = [{"question": "Who came?", "context": "Ann came."}]
    output = tmp_path / "out.csv"
    with pytest.raises(InputError, match="another run"):
        predict(qa, records, output, progress=lambda *_: predict(qa, records, output))
    progress_file = tmp_path / "out.csv.progress"
    newer_header = '{"format": "predictions-journal", "version": 2}\n'
    for content, cause in ("my notes", "not a progress file"), (newer_header, "upgrade"):
        progress_file.write_text(content)
        with pytest.raises(InputError, match=cause):
            predict(qa, records, output)
        assert progress_file.read_text() == content
