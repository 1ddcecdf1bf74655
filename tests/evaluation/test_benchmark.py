import csv

import pytest

from qa_pipeline import benchmark, register_feature
from qa_pipeline.io.squad import Example, GoldAnswer
from qa_pipeline.presets import get_selector_factories
from qa_pipeline.training.selector import FeatureSet, train_selector


def score_equally(question, sentences):
    return [0] * len(sentences)


def test_worked_measures():
    context = "Ann ran. Bob sat. Cy hid. Di sang."
    golds = [["Ann"], ["Bob"], ["Di"], ["Di", "Cy"], []]
    examples = [Example(str(g), "", "Who?", context, tuple(map(GoldAnswer, g))) for g in golds]
    row, again = benchmark(examples, [score_equally, score_equally])
    assert again.selector == "score_equally 2"
    assert (row.selector, row.top1, row.top3) == ("score_equally", 25, 75)
    assert row.mrr == pytest.approx(100 * (1 + 1 / 2 + 1 / 4 + 1 / 3) / 4)
    assert row.top1_low < row.top1 < row.top1_high


def test_selectors_share_their_features(sample):
    asked = []

    def measure_lengths(question, sentences):
        asked.append(question)
        return [len(sentence) for sentence in sentences]

    register_feature("lengths", measure_lengths)
    features = FeatureSet("own", {"lengths": ""})
    selectors = {name: train_selector(sample, features, name) for name in ("logistic", "forest")}
    asked.clear()
    table = benchmark(sample, selectors).to_pandas()
    assert table["selector"].tolist() == ["logistic", "forest"]
    assert asked.count(sample[0].question) == 1


def test_the_command_lists_every_selector_beside_the_published_figures(cli):
    rows = {row["selector"]: row for row in cli("benchmark", "--json").json}
    assert list(rows) == list(get_selector_factories())
    assert rows["slots-xgboost"]["published_top1"] == 69
    assert all(
        row["top1"] <= row["top3"] and row["questions_per_second"] > 0 for row in rows.values()
    )
    assert rows["default"]["top1"] > rows["euclidean-nli"]["top1"]


def test_a_users_selector_joins_the_table_and_its_name_stays_text(cli, tmp_path):
    (code := tmp_path / "mine.py").write_text(
        "from qa_pipeline import register_selector\n"
        "register_selector('=short', lambda question, sentences: [-len(s) for s in sentences])\n"
    )
    arguments = "benchmark", "--code", code, "--selector", "=short", "--selector", "overlap"
    rows = list(csv.DictReader(cli(*arguments, "--csv").out.splitlines()))
    assert [row["selector"] for row in rows] == ["'=short", "overlap"]
    assert f"{float(rows[0]['top1']):.1f}" in cli(*arguments).out
