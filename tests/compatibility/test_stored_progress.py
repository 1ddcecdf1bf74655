"""A `predict` job that commit 0c15bfc interrupted after 3 of its 15 rows."""

import json
import shutil
from pathlib import Path

from qa_pipeline import Pipeline, predict
from qa_pipeline.storage import get_resource_path


def run_job():
    """Return the number of resumed rows, and all the answers."""
    qa = Pipeline.load("reader", selector="selector", precision="fp32")
    summary = predict(qa, "questions.tsv", "answers.jsonl")
    assert not Path("answers.jsonl.progress").exists()
    lines = Path("answers.jsonl").read_text().splitlines()
    return summary.resumed, [json.loads(line)["answer"] for line in lines]


def test_job_resumes_for_unchanged_models():
    expected = [text for text, _ in json.loads(Path("scores.json").read_text())["pipeline"]]
    assert run_job() == (3, expected)


def test_job_restarts_when_a_model_changed_under_its_name():
    shutil.rmtree("selector")
    shutil.copytree(get_resource_path("models", "selector-default"), "selector")
    resumed_count, answers = run_job()
    assert (resumed_count, len(answers)) == (0, 15)


def test_job_restarts_when_the_questions_changed():
    header, *rows = Path("questions.tsv").read_text("utf-8").splitlines()
    Path("questions.tsv").write_text("\n".join([header, *rows[1:]]), "utf-8")
    resumed_count, answers = run_job()
    assert (resumed_count, answers[:2]) == (0, ["Edith Marlow", "A storm"])
