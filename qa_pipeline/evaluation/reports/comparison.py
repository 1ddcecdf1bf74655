"""The report on a comparison of two systems."""

from collections.abc import Sequence

from ...storage import PathLike
from ..answers import ScoredPrediction
from ..comparison import COMPARISON_HEADER, Comparison, format_comparison_rows, format_verdict
from ..formatting import format_prediction
from ..groups import get_question_word, group_scores
from .excerpts import build_excerpt, build_gold_segment
from .page import Panel, QuestionEntry, QuestionList, Segment, write_page
from .plots import plot_differences


def _build_entry(a: ScoredPrediction, b: ScoredPrediction) -> QuestionEntry:
    """The excerpt marks the gold answer and the wrong prediction."""
    correct_side, error = ("A", b) if a.exact_match else ("B", a)
    answers = {"Gold": build_gold_segment(a.example)} | {
        side: Segment(
            format_prediction(prediction.text), "" if prediction.exact_match else "predicted"
        )
        for side, prediction in (("A", a), ("B", b))
    }
    category = f"Only {correct_side} is right"
    excerpt = build_excerpt(error)
    return QuestionEntry(a.example.id, category, a.example.question, answers, None, excerpt)


def _build_question_word_panel(comparison: Comparison) -> Panel:
    words = [get_question_word(entry.example.question) for entry in comparison.a.predictions]
    a, b = (
        group_scores(words, [prediction.f1 for prediction in side.predictions])
        for side in (comparison.a, comparison.b)
    )
    rows = [
        (
            word,
            f"{a[word].total:,}",
            f"{a[word].score:.1f}",
            f"{b[word].score:.1f}",
            f"{b[word].score - a[word].score:+.1f}",
        )
        for word in a
    ]
    return Panel("F1 by question word", ("Word", "Questions", "A", "B", "B - A"), rows)


def report_comparison(
    path: PathLike, data_name: str, names: Sequence[str], comparison: Comparison
) -> None:
    """Write `comparison` to `path`. `names` are those of A and B."""
    difference = comparison.f1_difference
    metrics = [
        (f"F1 of A: {names[0]}", f"{comparison.a.scores.f1:.2f}"),
        (f"F1 of B: {names[1]}", f"{comparison.b.scores.f1:.2f}"),
        ("B - A", f"{difference.value:+.2f}"),
        ("95% interval", f"{difference.low:+.2f} to {difference.high:+.2f}"),
    ]
    panels = [
        Panel("Scores", COMPARISON_HEADER, format_comparison_rows(comparison), is_wide=True),
        plot_differences({"F1": difference, "Exact match": comparison.exact_match_difference}),
        _build_question_word_panel(comparison),
    ]
    pairs = zip(comparison.a.predictions, comparison.b.predictions, strict=True)
    entries = [_build_entry(a, b) for a, b in pairs if a.exact_match != b.exact_match]
    questions = QuestionList("Questions that only one side gets right", "Side", entries)
    title = f"{data_name}: {names[0]} against {names[1]}"
    write_page(path, title, metrics, panels, questions, format_verdict(comparison))
