import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_pipeline.evaluation.comparison import compare_systems, estimate_difference, format_verdict

CONTEXT = "The mill opened in 1820. It closed in 1961. Its owner was Ida Berg."
GOLD_ANSWERS = {
    "When did the mill open?": "1820",
    "When did the mill close?": "1961",
    "Who was the owner?": "Ida Berg",
}
ROWS = [
    {"id": f"q{index}", "question": question, "context": CONTEXT, "answer": answer}
    for index, (question, answer) in enumerate(GOLD_ANSWERS.items())
]


@pytest.fixture
def data_file(tmp_path):
    (path := tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, ROWS)))
    return path


@pytest.fixture
def predictions_file(tmp_path):
    (path := tmp_path / "old.json").write_text(json.dumps({"q0": "1820", "q2": "Berg"}))
    return path


def test_interval_matches_the_normal_approximation_of_paired_differences():
    generator = np.random.default_rng(1)
    a = generator.choice([0, 0.5, 1], 2000)
    b = np.where(generator.random(2000) < 0.1, generator.random(2000), a)
    mean = 100 * (b - a).mean()
    radius = 196 * (b - a).std() / np.sqrt(2000)
    difference = estimate_difference(a, b)
    assert difference.value == pytest.approx(mean)
    expected = pytest.approx((mean - radius, mean + radius), abs=0.1 * radius)
    assert (difference.low, difference.high) == expected
    assert estimate_difference(a, b) == difference


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=1, max_size=20))
def test_interval_contains_the_difference(pairs):
    difference = estimate_difference(*zip(*pairs, strict=True))
    assert difference.low - 1e-9 <= difference.value <= difference.high + 1e-9


def test_disagreements_are_the_exact_matches_of_one_side():
    a = {"q0": "1820", "q1": "1961.", "q2": "Berg"}
    b = {"q0": "1820", "q2": "Ida Berg"}
    comparison = compare_systems(a, b, ROWS)
    assert [(entry.id, entry.a, entry.b) for entry in comparison.only_a] == [("q1", "1961.", None)]
    assert [(entry.id, entry.gold) for entry in comparison.only_b] == [("q2", ["Ida Berg"])]
    assert comparison.f1_difference.value == pytest.approx(100 * (-1 + 1 / 3) / 3)
    assert comparison.exact_match_difference.value == 0
    assert format_verdict(comparison).startswith("No significant difference")
    assert format_verdict(compare_systems({}, a, ROWS)).startswith("B has a higher F1")
    assert format_verdict(compare_systems(a, {}, ROWS)).startswith("A has a higher F1")


def test_pipeline_does_not_differ_from_itself(qa):
    rows = [{"question": question, "answer": answer} for question, answer in GOLD_ANSWERS.items()]
    comparison = compare_systems(qa, qa, rows, context=CONTEXT)
    assert (comparison.a.scores.f1, comparison.b.scores.f1) == (100, 100)
    assert (comparison.f1_difference.low, comparison.f1_difference.high) == (0, 0)
    assert comparison.only_a == comparison.only_b == []


def test_sides_follow_the_command_line_order(cli, data_file, predictions_file):
    result = cli("compare", data_file, "--predictions", predictions_file, "--model=fast", "--json")
    a, b = result.json["a"], result.json["b"]
    assert (a["name"], a["missing"], a["questions_per_second"]) == (str(predictions_file), 1, None)
    assert (b["name"], b["f1"]) == ("fast", 100)
    assert b["questions_per_second"] > 0
    assert [entry["id"] for entry in result.json["only_b"]] == ["q1", "q2"]
    output = cli("compare", data_file, "--model=fast", "--predictions", predictions_file).out
    assert output.startswith("A: fast\n")
    assert "-44.44" in output
    assert "A: 1961 | B: (missing)" in output


def test_invalid_arguments_name_their_cause(cli, data_file, predictions_file, stories_file):
    sides = ["--predictions", predictions_file] * 2
    cli("compare", data_file, "--model", "fast").fails_with("give two sides")
    cli("compare", data_file, "--model", "fast", *sides).fails_with("got 3")
    cli("compare", data_file, *sides, "--guess").fails_with("--abstain does not apply")
    cli("compare", stories_file, *sides).fails_with("is MCScript")
    cli("compare", data_file, *sides, "--report", predictions_file).fails_with("old.json")
