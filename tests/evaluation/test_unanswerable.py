import pytest

from qa_pipeline import evaluate
from qa_pipeline.evaluation.answers import score_predictions
from qa_pipeline.io.squad import Example, GoldAnswer

CONTEXT = "The mill opened in 1820. It closed in 1961. Its owner was Ida Berg."
GOLD_ANSWERS = [
    ("When did the mill open?", "1820"),
    ("Who was the owner?", "owner was Ida Berg"),
    ("What is the boiling point of mercury?", None),
    ("When did the mill close?", None),
    ("When did the mill close?", "1961"),
    ("When did the bakery open?", None),
]
EXAMPLES = [
    Example(str(index), "", question, CONTEXT, (GoldAnswer(text),) if text else (), not text)
    for index, (question, text) in enumerate(GOLD_ANSWERS)
]


def test_measures_are_split_by_answerability():
    scores = score_predictions(EXAMPLES, {"0": "1820", "1": "Berg", "2": "", "3": "1961", "4": ""})
    assert (scores.HasAns_total, scores.NoAns_total) == (3, 3)
    assert (scores.HasAns_exact, scores.HasAns_f1) == pytest.approx((100 / 3, 140 / 3))
    assert (scores.NoAns_exact, scores.NoAns_f1) == pytest.approx((100 / 3, 100 / 3))
    assert scores.best_f1 is None


def test_measures_without_questions_are_none():
    assert score_predictions(EXAMPLES[:2], {}).HasAns_f1 is None
    scores = score_predictions(EXAMPLES[2:3], {"2": ""})
    assert (scores.HasAns_f1, scores.NoAns_f1) == (None, 100)


def test_best_threshold_is_the_best_that_a_user_can_apply(qa):
    scores = evaluate(qa, EXAMPLES)
    answers = qa.answer_many([(example.question, CONTEXT) for example in EXAMPLES], abstain=True)

    def score_at_threshold(threshold):
        texts = {
            example.id: ""
            if answer.no_answer_score > threshold
            else (answer.closest or answer).text
            for example, answer in zip(EXAMPLES, answers, strict=True)
        }
        return score_predictions(EXAMPLES, texts)

    candidates = [score_at_threshold(0), *(score_at_threshold(a.no_answer_score) for a in answers)]
    assert score_at_threshold(0.5).f1 == scores.f1
    assert scores.best_f1 == pytest.approx(max(candidate.f1 for candidate in candidates))
    assert scores.best_f1 == pytest.approx(score_at_threshold(scores.best_f1_thresh).f1)
    best_exact = score_at_threshold(scores.best_exact_thresh).exact_match
    assert scores.best_exact == pytest.approx(best_exact)
    assert best_exact == max(candidate.exact_match for candidate in candidates)
