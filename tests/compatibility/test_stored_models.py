"""Models that commit 0c15bfc saved still open, and give the scores that they gave there."""

import json
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

from qa_pipeline import ChoiceScorer, Pipeline
from qa_pipeline.encoders.infersent import InferSent
from qa_pipeline.io.mcscript import read_mcscript


@pytest.fixture
def expected():
    return json.loads(Path("scores.json").read_text())


@pytest.fixture
def pairs():
    return [(item.question, item.passage) for item in read_mcscript("stories.xml")]


def test_encoder_gives_the_same_vectors(pairs, expected):
    vectors = InferSent.load("encoder").encode([question for question, _ in pairs])
    assert_allclose(vectors, expected["encoder"], atol=1e-5)


def test_selector_gives_the_same_sentence_scores(pairs, expected):
    qa = Pipeline.load("reader", selector="selector", precision="fp32")
    for pair, expected_scores in zip(pairs, expected["selector"], strict=True):
        scores = {sentence.start: sentence.score for sentence in qa.rank(*pair)}
        assert scores == pytest.approx(dict(expected_scores), abs=1e-4), pair


@pytest.mark.parametrize(("selector", "key"), [("none", "reader"), ("selector", "pipeline")])
def test_reader_gives_the_same_answers_and_scores(pairs, expected, selector, key):
    answers = Pipeline.load("reader", selector=selector, precision="fp32").answer_many(pairs)
    texts, scores = zip(*expected[key], strict=True)
    assert [answer.text for answer in answers] == list(texts)
    assert_allclose([answer.score for answer in answers], scores, atol=1e-3)


def test_mpfn_gives_the_same_probabilities(expected):
    choices = ChoiceScorer.load("mpfn").choose_many(read_mcscript("stories.xml"))
    assert_allclose([choice.probabilities for choice in choices], expected["mpfn"], atol=1e-4)
