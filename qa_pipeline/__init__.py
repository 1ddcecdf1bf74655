"""Fast extractive question answering on ordinary CPUs."""

import os

lazy from .answering import Pipeline
lazy from .answers import Answer, RankedSentence, SearchResult
lazy from .commonsense.scorer import Choice, ChoiceScorer
lazy from .drop_in.question_answering import QuestionAnsweringPipeline, pipeline
lazy from .errors import InputError, MissingExtraError, ModelError, QAPipelineError
lazy from .evaluation.answers import evaluate
lazy from .evaluation.choices import evaluate_choices
lazy from .evaluation.explanation import explain
lazy from .evaluation.selectors import benchmark
lazy from .jobs.predicting import answer_table, predict
lazy from .retrieval.collection import Collection
lazy from .selection.catalog import register_selector
lazy from .selection.features import register_feature

__all__ = [
    "Answer",
    "Choice",
    "ChoiceScorer",
    "Collection",
    "InputError",
    "MissingExtraError",
    "ModelError",
    "Pipeline",
    "QAPipelineError",
    "QuestionAnsweringPipeline",
    "RankedSentence",
    "SearchResult",
    "answer_table",
    "benchmark",
    "evaluate",
    "evaluate_choices",
    "explain",
    "pipeline",
    "predict",
    "register_feature",
    "register_selector",
]

# These libraries read their telemetry settings at import. Child processes inherit them.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1", HF_HUB_DISABLE_TELEMETRY="1")
