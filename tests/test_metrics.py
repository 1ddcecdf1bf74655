import pytest

from qa_pipeline.metrics import compute_wilson_interval, score_answer


@pytest.mark.parametrize(
    ("prediction", "golds", "squad2", "expected"),
    [
        ("The  Ferry!", ["ferry"], False, (1, 1)),
        ("red ferry boat", ["bridge", "a ferry"], False, (0, 0.5)),
        ("go go go", ["go"], False, (0, 0.5)),
        ("", ["."], False, (1, 0)),
        ("", [], True, (1, 1)),
        ("ferry", [], True, (0, 0)),
        ("", [".", "ferry"], True, (0, 0)),
    ],
)
def test_exact_match_and_f1(prediction, golds, squad2, expected):
    assert score_answer(prediction, golds, squad2) == pytest.approx(expected)


def test_wilson_interval():
    assert compute_wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(
    ("system", "data", "exact_match", "f1"),
    [
        ("bert-ensemble-v1.1", "dev-v1.1", 86.206244, 92.195580),
        ("r-net-ensemble-v1.1", "dev-v1.1", 82.469253, 88.477860),
        ("bert-single-v2.0", "dev-v2.0", 78.741683, 81.775281),
    ],
)
def test_agrees_with_the_official_scorer(cli, squad_directory, system, data, exact_match, f1):
    predictions = squad_directory / "published-predictions" / f"{system}.json"
    scores = cli(
        "evaluate", squad_directory / f"{data}.json", "--predictions", predictions, "--json"
    ).json
    assert (scores["exact_match"], scores["f1"]) == pytest.approx((exact_match, f1), abs=1e-6)
