"""The contract that every shipped selector keeps."""

import numpy as np
import pytest

from qa_pipeline import Pipeline
from qa_pipeline.presets import get_selector_factories
from qa_pipeline.selection.batching import iterate_batches
from qa_pipeline.selection.catalog import load_selector
from qa_pipeline.selection.labels import (
    LabelledQuestion,
    iterate_labelled_batches,
    label_answer_sentences,
)

FILLER = [
    f"{subject} {predicate}."
    for subject in ("Wheat", "The price of steel", "Rainfall", "Tourism", "Inflation")
    for predicate in ("fell", "rose last spring", "is hard to measure", "varies", "was debated")
]


@pytest.fixture(scope="module", params=get_selector_factories())
def selector(request):
    return load_selector(request.param, get_selector_factories())


def score_pairs(selector, pairs):
    (batch,) = iterate_batches(pairs)
    return batch.split_by_question(selector.score(batch))


def test_beats_chance_on_the_sample(selector, sample):
    ((batch, questions),) = iterate_labelled_batches(
        map(LabelledQuestion.from_example, sample[::2])
    )
    best_rows = batch.sort_rows(selector.score(batch))[batch.starts]
    assert label_answer_sentences(batch, questions)[best_rows].mean() > 2 * np.mean(1 / batch.sizes)


@pytest.mark.parametrize(("index", "size"), [(0, 25), (9, 25), (10, 25), (25, 25), (177, 199)])
def test_no_sentence_is_out_of_reach(selector, index, size):
    sentences = (FILLER * 40)[:size]
    sentences.insert(index, "The captain Noor Haddad painted the old ferry green.")
    (scores,) = score_pairs(
        selector, [("Which captain painted the old ferry green?", " ".join(sentences))]
    )
    assert (len(scores), scores.argmax()) == (len(sentences), index)


def test_scores_do_not_depend_on_the_batch(selector, sample):
    pairs = [(example.question, example.context) for example in sample[::5]]
    for pair, together in zip(pairs, score_pairs(selector, pairs), strict=True):
        np.testing.assert_allclose(score_pairs(selector, [pair])[0], together, atol=1e-3)


@pytest.mark.parametrize(
    ("question", "context", "count"),
    [
        ("Zvorl qwx?", "Blorf gnik. Vrix\ud83d plom.", 2),
        ("Who ran?", "Ann ran.", 1),
        ("?", "One. Two.", 2),
        ("Who?", "!!!", 1),
        ("…", "--", 1),
        ("why " * 600, "好。\n\n😀", 2),
    ],
)
def test_odd_input_gets_finite_scores(selector, question, context, count):
    (scores,) = score_pairs(selector, [(question, context)])
    assert np.isfinite(scores).sum() == len(scores) == count


def test_repeated_sentences_are_each_ranked_and_always_alike(selector):
    qa = Pipeline(selector, [])
    ranked = qa.rank("Who stands back?", "Stand back. " * 12)
    assert sorted(sentence.start for sentence in ranked) == list(range(0, 144, 12))
    assert ranked == sorted(ranked, key=lambda sentence: (-sentence.score, sentence.start))
    assert ranked == Pipeline(selector, []).rank("Who stands back?", "Stand back. " * 12)


def test_a_saved_selector_scores_the_same(selector, sample, tmp_path):
    selector.save(tmp_path / "saved")
    pairs = [(sample[0].question, sample[0].context)]
    assert np.array_equal(
        score_pairs(load_selector(tmp_path / "saved", get_selector_factories()), pairs),
        score_pairs(selector, pairs),
    )
