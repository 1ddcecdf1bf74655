"""The report on extracted answers."""

from collections import defaultdict
from collections.abc import Sequence

from ...storage import PathLike
from ...text.sentences import SentenceTokenizer
from ..answers import Evaluation, ScoredPrediction
from ..formatting import format_group_rows, format_headline, format_prediction
from ..groups import get_question_word, group_scores
from .excerpts import EXCERPT_MARGIN, build_excerpt, build_gold_segment, find_predicted_span
from .page import Panel, QuestionEntry, QuestionList, Segment, write_page
from .plots import plot_calibration

MAX_SENTENCE_LENGTH = 1000
# By exclusive upper bound, in characters.
_LENGTH_GROUPS = {
    500: "under 500",
    1000: "500 to 999",
    2000: "1,000 to 1,999",
    6000: "2,000 to 5,999",
    float("inf"): "6,000 or more",
}


def _is_same_sentence(context: str, *offsets: int) -> bool:
    low, high = sorted(offsets)
    if high - low >= MAX_SENTENCE_LENGTH:
        return False
    excerpt_start = max(low - EXCERPT_MARGIN, 0)
    spans = SentenceTokenizer().span_tokenize(context[excerpt_start : high + EXCERPT_MARGIN])
    return not any(low < excerpt_start + start <= high for start, _ in spans)


def _classify_error(prediction: ScoredPrediction) -> str:
    example = prediction.example
    if prediction.text is None:
        return "Missing prediction"
    if not example.answers:
        return "Should have abstained"
    if not prediction.text:
        return "Abstained wrongly"
    span = find_predicted_span(prediction)
    if not (span and example.answer_starts):
        return "Not found in the text"
    if any(start < span[1] and span[0] < end for start, end in example.answer_spans):
        return "Right sentence, span too long or short"
    if any(_is_same_sentence(example.context, start, span[0]) for start in example.answer_starts):
        return "Right sentence, wrong span"
    return "Wrong sentence"


def _build_entry(prediction: ScoredPrediction) -> QuestionEntry:
    example = prediction.example
    predicted = Segment(format_prediction(prediction.text), "predicted")
    return QuestionEntry(
        example.id,
        _classify_error(prediction),
        example.question,
        {"Gold": build_gold_segment(example), "Predicted": predicted},
        None if prediction.answer is None else prediction.answer.score,
        build_excerpt(prediction),
    )


def _build_cause_panel(
    errors: Sequence[ScoredPrediction], entries: Sequence[QuestionEntry], question_count: int
) -> Panel:
    losses_by_cause = defaultdict(list)
    for error, entry in zip(errors, entries, strict=True):
        losses_by_cause[entry.category].append(100 * (1 - error.f1) / question_count)
    rows = [
        (cause, f"{len(losses):,}", f"{sum(losses):.2f}")
        for cause, losses in sorted(losses_by_cause.items(), key=lambda item: -sum(item[1]))
    ]
    return Panel("Where errors come from", ("Cause", "Questions", "F1 points lost"), rows)


def _get_length_group(context: str) -> str:
    return next(name for bound, name in _LENGTH_GROUPS.items() if len(context) < bound)


def _build_group_panels(predictions: Sequence[ScoredPrediction]) -> list[Panel]:
    f1_scores = [prediction.f1 for prediction in predictions]
    examples = [prediction.example for prediction in predictions]
    words = [get_question_word(example.question) for example in examples]
    lengths = [_get_length_group(example.context) for example in examples]
    by_word = group_scores(words, f1_scores)
    by_length = group_scores(lengths, f1_scores)
    by_length = {name: by_length[name] for name in _LENGTH_GROUPS.values() if name in by_length}
    return [
        Panel("By context length", ("Characters", "Questions", "F1"), format_group_rows(by_length)),
        Panel("By question word", ("Word", "Questions", "F1"), format_group_rows(by_word)),
    ]


def report_answers(path: PathLike, title: str, evaluation: Evaluation) -> None:
    """Write the scores, their breakdowns and the errors of `evaluation` to `path`."""
    scores, predictions = evaluation
    errors = [prediction for prediction in predictions if not prediction.exact_match]
    errors.sort(key=lambda prediction: prediction.f1)
    entries = list(map(_build_entry, errors))
    panels = [_build_cause_panel(errors, entries, scores.total), *_build_group_panels(predictions)]
    answers = [prediction.answer for prediction in predictions]
    if confidences := [answer.score for answer in answers if answer is not None]:
        correctness = [prediction.exact_match for prediction in predictions]
        panels.append(plot_calibration(confidences, correctness))
    questions = QuestionList("Errors", "Cause", entries)
    write_page(path, title, format_headline(scores), panels, questions)
