"""Predict and evaluate on MCScript-format data."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ..io.mcscript import ChoiceQuestion, read_mcscript, require_labels
from ..io.tables.output import OutputTable
from ..io.tables.writing import WRITERS, get_output_format, write_predictions_json
from ..progress import Progress, ignore_progress
from ..storage import PathLike, check_output, write_atomically
from .groups import Group, get_question_word, group_scores
lazy from ..commonsense.scorer import ChoiceScorer


@dataclass(frozen=True)
class ChoiceScores:
    """Accuracy from 0 to 100, overall and by group. `by_type` uses the file's question types."""

    accuracy: float
    total: int
    missing: int
    by_type: dict[str, Group]
    by_question_word: dict[str, Group]
    questions_per_second: float | None = None


class ChoiceEvaluation(NamedTuple):
    """The scores, and the chosen index and its probability by question id."""

    scores: ChoiceScores
    questions: list[ChoiceQuestion]
    chosen: Mapping[str, int]
    confidence: Mapping[str, float]


def evaluate_choice_predictions(
    data: PathLike | Sequence[ChoiceQuestion], chosen: Mapping[str, int]
) -> ChoiceEvaluation:
    """Score the indexes in `chosen`, by question id. A missing question counts as wrong."""
    questions = require_labels(read_mcscript(data))
    correctness = [float(chosen.get(question.id) == question.correct) for question in questions]
    scores = ChoiceScores(
        100 * sum(correctness) / len(questions),
        len(questions),
        sum(question.id not in chosen for question in questions),
        group_scores([question.kind for question in questions], correctness),
        group_scores([get_question_word(question.question) for question in questions], correctness),
    )
    return ChoiceEvaluation(scores, questions, chosen, {})


def evaluate_scorer(
    scorer: ChoiceScorer, data: PathLike, progress: Progress = ignore_progress
) -> ChoiceEvaluation:
    """Run `scorer` on the file `data`, and return its scores with each question's result."""
    start_time = time.perf_counter()
    questions = require_labels(read_mcscript(data))
    choices = scorer.choose_many(questions, progress)
    questions_per_second = len(questions) / (time.perf_counter() - start_time)
    pairs = list(zip(questions, choices, strict=True))
    evaluation = evaluate_choice_predictions(
        questions, {question.id: choice.index for question, choice in pairs}
    )
    return evaluation._replace(
        scores=replace(evaluation.scores, questions_per_second=questions_per_second),
        confidence={question.id: max(choice.probabilities) for question, choice in pairs},
    )


def evaluate_choices(
    scorer: ChoiceScorer, data: PathLike, progress: Progress = ignore_progress
) -> ChoiceScores:
    """Score a choice model on labelled questions.

    Args:
        scorer: The model.
        data: An MCScript-format file.
        progress: A function that is called with the task, the questions finished and their count.

    Returns:
        The accuracy, overall and by group. The speed includes parsing the XML.

    Raises:
        InputError: The file is invalid, or a question has no choice marked correct.
    """
    return evaluate_scorer(scorer, data, progress).scores


def predict_choices(
    scorer: ChoiceScorer, data: PathLike, output: PathLike, progress: Progress = ignore_progress
) -> int:
    """Write the choices for `data` to `output`, as `.json` or a table, and return their count."""
    check_output(output, data)
    output_format = get_output_format(Path(output))
    questions = read_mcscript(data)
    pairs = list(zip(questions, scorer.choose_many(questions, progress), strict=True))
    with write_atomically(output) as temporary_path:
        if output_format in WRITERS:
            columns = ["id", "question", "index", "answer", "score"]
            rows = [
                [
                    question.id,
                    question.question,
                    choice.index,
                    choice.text,
                    max(choice.probabilities),
                ]
                for question, choice in pairs
            ]
            WRITERS[output_format](OutputTable(columns, rows.__iter__, {}), temporary_path)
        else:
            indexes = {question.id: choice.index for question, choice in pairs}
            write_predictions_json(indexes, temporary_path)
    return len(questions)
