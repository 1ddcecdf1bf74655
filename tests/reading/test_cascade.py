import numpy as np
import pytest

from qa_pipeline.reading.cascade import Cascade, Step, run_cascade
from qa_pipeline.reading.confidence import Feature, build_weights, choose_views
from qa_pipeline.reading.views import SentenceRanking
from qa_pipeline.selection.batching import iterate_batches


def build_views(context, probabilities, step):
    (batch,) = iterate_batches([("Who?", context)] * 2)
    ranking = SentenceRanking(batch, np.log(probabilities * 2), np.full(len(batch), 10))
    return [rows for _, rows in ranking.build_views(step, np.array([0]))]


@pytest.mark.parametrize(
    ("step", "rows"),
    [
        (Step(0.0, 100), (1,)),
        (Step(0.8, 100), (1, 2)),
        (Step(1.0, 100), (0, 1, 2)),
        (Step(1.0, 25), (1, 2)),
        (Step(1.0, 5), (1,)),
    ],
)
def test_a_step_reads_the_best_sentences_within_its_limits(ferry, step, rows):
    assert build_views(ferry, [0.1, 0.6, 0.3], step) == [rows]


@pytest.mark.parametrize("best", [1, 2, 3])
def test_a_list_is_read_whole_with_its_introduction(best):
    probabilities = [0.9 if row == best else 0.025 for row in range(5)]
    context = "It is cold. Bring these:\n\n- a coat\n- a hat\n\nThen go."
    assert build_views(context, probabilities, Step(0.0, 100)) == [(1, 2, 3)]


def test_each_section_is_a_view_of_its_own():
    context = "## Port\n\nIt is 22.\n\n## Retries\n\nIt is 3."
    assert build_views(context, [0.01, 0.5, 0.01, 0.48], Step(0.9, 100)) == [(1,), (3,)]


def test_only_unsure_questions_with_more_to_read_take_a_wider_step():
    steps = Step(0.0, 100), Step(1.0, 100, 0.5)
    features = np.zeros((4, len(Feature)))
    features[:, Feature.SPAN_LOG_ODDS] = [3, -3, -3, -3]
    last_steps = run_cascade(
        Cascade(steps),
        np.arange(3),
        lambda step: np.array([4, 4, 1, 4] if step.coverage else [1, 1, 1, 1]),
        lambda step, indices: features[indices],
    )
    assert last_steps.tolist() == [0, 1, 0]


def test_the_best_view_wins_with_its_lead():
    features = np.zeros((4, len(Feature)))
    features[:, Feature.MARGIN] = [1, 4, 2, -5]
    best, chosen = choose_views(features, np.array([0, 0, 0, 3]), build_weights(margin=1))
    assert best.tolist() == [1, 3]
    assert chosen[:, Feature.LEAD].tolist() == [2, 8]
