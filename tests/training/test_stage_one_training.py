import shutil
from itertools import product

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier

from qa_pipeline import benchmark
from qa_pipeline.encoders.infersent import InferSent
from qa_pipeline.io.splits import compute_fingerprint, split_examples
from qa_pipeline.selection.selectors import DistanceSelector
from qa_pipeline.selection.table import build_feature_table
from qa_pipeline.training import selector as training
from qa_pipeline.training.encoder import create_encoder, tune_on_questions


@pytest.mark.parametrize("learner", ["logistic", "forest", "xgboost"])
@pytest.mark.parametrize("features", ["default", "published-no-root"])
def test_a_trained_selector_opens_and_has_learned(cli, tmp_path, sample_file, features, learner):
    options = "--features", features, "--learner", learner, "--json"
    assert "top1" in cli("train", "selector", sample_file, "-o", tmp_path / "own", *options).json
    (row,) = benchmark(sample_file, [tmp_path / "own"])
    assert row.features == features
    assert row.top1 > 45


def test_the_stored_forest_votes_as_scikit_learn_does(sample, monkeypatch):
    forests = []
    monkeypatch.setattr(
        training,
        "RandomForestClassifier",
        lambda *given, **named: (
            forests.append(RandomForestClassifier(*given, **named)) or forests[0]
        ),
    )
    learner = training.train_selector(sample, "lexical", "forest").learner
    rows = build_feature_table(sample, "lexical").iloc[:, 3:].to_numpy(np.float32)
    shares = 1 / (1 + np.exp(-learner.predict(rows)[:, 0]))
    np.testing.assert_allclose(shares, forests[0].predict_proba(rows)[:, 1], atol=1e-3)


def test_an_encoder_learns_pairs_and_repeats_with_its_seed(cli, tmp_path):
    verbs = {"entailment": "moves", "neutral": "is late", "contradiction": "sleeps"}
    subjects = "dog", "man", "girl", "horse", "cat"
    locations = ("road", "beach", "hill", "farm")
    rows = [
        f"A {subject} runs on the {location}.\tThe {subject} {verb}.\t{label}"
        for subject, location, (label, verb) in product(subjects, locations, verbs.items())
    ]
    (pairs := tmp_path / "pairs.tsv").write_text("\n".join(["premise\thypothesis\tlabel", *rows]))
    for name in "ab":
        options = "--width", 16, "--epochs", 40, "--json"
        assert (
            cli("train", "encoder", pairs, "-o", tmp_path / name, *options).json["accuracy"] == 100
        )
    first, second = (InferSent.load(tmp_path / name).encode(["A dog."]) for name in "ab")
    assert first.shape == (1, 16)
    assert np.array_equal(first, second)


def test_tuning_draws_questions_to_their_sentences_and_each_paragraph_has_a_blind_fold(sample):
    start = create_encoder(32)
    fit = split_examples(sample).fit
    tuned, _ = tune_on_questions(start, sample, epochs=20)
    before, after = benchmark(
        fit, {"a": DistanceSelector("cosine", start), "b": DistanceSelector("cosine", tuned)}
    )
    assert after.top1 > max(90, before.top1)
    assert {
        tuned.get_out_of_fold_encoder(compute_fingerprint(example.context)) for example in fit
    } == set(tuned.folds)


def test_a_selector_carries_a_users_encoder(cli, tmp_path, sample_file):
    encoder = tmp_path / "encoder"
    selector = tmp_path / "selector"
    assert cli("train", "encoder", sample_file, "-o", encoder, "--epochs", 1).status == 0
    assert cli("train", "selector", sample_file, "-o", selector, "--encoder", encoder).status == 0
    shutil.rmtree(encoder)
    assert benchmark(sample_file, [selector])[0].top1 > 60


def test_a_users_directory_wins_over_a_shipped_name(cli, tmp_path, sample_file, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (
        cli("train", "selector", sample_file, "-o", "forest", "--features", "lexical").status == 0
    )
    assert cli("benchmark", "--selector", "forest", "--json").json[0]["features"] == "lexical"
