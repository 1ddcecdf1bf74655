import json

import pytest

from qa_pipeline import predict

ROW_COUNT = 540


@pytest.fixture(scope="session")
def questions_file(tmp_path_factory):
    lines = [f"When did it open?,The mill opened in {1000 + row}." for row in range(ROW_COUNT)]
    lines[5] = ",A row without a question."
    path = tmp_path_factory.mktemp("job") / "in.csv"
    path.write_text("\n".join(["question,context", *lines]))
    return path


@pytest.fixture(scope="session")
def expected_output(qa, questions_file):
    """The JSON Lines output of an uninterrupted job on `questions_file`."""
    predict(qa, questions_file, output := questions_file.with_name("expected.jsonl"))
    answers = [json.loads(line)["answer"] for line in output.read_text().splitlines()]
    assert answers == [None if row == 5 else str(1000 + row) for row in range(ROW_COUNT)]
    return output.read_text()
