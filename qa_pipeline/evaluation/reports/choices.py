"""The report on chosen answers."""

from ...io.mcscript import ChoiceQuestion
from ...storage import PathLike
from ..choices import ChoiceEvaluation
from ..formatting import format_group_rows, format_headline
from .page import Panel, QuestionEntry, QuestionList, Segment, write_page
from .plots import plot_calibration


def _build_entry(question: ChoiceQuestion, chosen_index: int, score: float | None) -> QuestionEntry:
    choices = dict(enumerate(question.choices))
    answers = {
        "Gold": Segment(choices[question.correct or 0], "gold"),
        "Predicted": Segment(choices.get(chosen_index, "(no choice)"), "predicted"),
    }
    category = f"Type: {question.kind or 'not given'}"
    excerpt = [Segment(question.passage)]
    return QuestionEntry(question.id, category, question.question, answers, score, excerpt)


def report_choices(path: PathLike, title: str, evaluation: ChoiceEvaluation) -> None:
    """Write the accuracy, its breakdowns and the errors of `evaluation` to `path`."""
    scores, questions, chosen, confidence = evaluation
    entries = [
        _build_entry(question, chosen.get(question.id, -1), confidence.get(question.id))
        for question in questions
        if chosen.get(question.id) != question.correct
    ]
    header = "Questions", "Accuracy"
    panels = [
        Panel("By question type", ("Type", *header), format_group_rows(scores.by_type)),
        Panel("By question word", ("Word", *header), format_group_rows(scores.by_question_word)),
    ]
    if confidence:
        confidences = [confidence[question.id] for question in questions]
        correctness = [float(chosen[question.id] == question.correct) for question in questions]
        panels.append(plot_calibration(confidences, correctness))
    errors = QuestionList("Errors", "Cause", entries)
    write_page(path, title, format_headline(scores), panels, errors)
